#include "app/shell/screens/card_screen.h"

#include "editor/ui/controls.h"
#include "editor/ui/look.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

#include <chrono>

namespace mw {
namespace {

constexpr std::chrono::milliseconds guardTime{800};

/// As high as its content, while there is room.
class FittedScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override { return {0, widget()->heightForWidth(viewport()->width())}; }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        updateGeometry();
    }
};

} // namespace

CardScreen::CardScreen(const char* name, const QString& heading, int width) : Screen(name, heading) {
    auto* card = makeNamed<QFrame>("card");
    card->setMaximumWidth(width);
    m_body = makeColumn(card, {}, {28, 22, 28, 22}, 6);
    makeColumn(this, {Spring(), makeRow(nullptr, {Spring(), {card, 1}, Spring()}), Spring()}, {8, 2, 8, 2});
    addText(heading, "heading");
}

QLabel* CardScreen::addText(const QString& text, const char* role) {
    QLabel* label = centeredLabel(text, role);
    label->setContentsMargins(0, 0, 0, 8);
    m_body->addWidget(label);
    return label;
}

QPushButton* CardScreen::addButton(const char* name, const QString& text, const std::function<void()>& action) {
    return addMenuButton(*this, *m_body, name, text, action);
}

QBoxLayout& CardScreen::addStage(const Theme& theme, QSize shape) {
    m_theme = theme;
    m_shape = shape;
    setAttribute(Qt::WA_OpaquePaintEvent);
    delete layout();
    m_panel = new QFrame;
    m_panel->setObjectName("stagePanel");
    m_panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_panel->setMinimumWidth(m_body->parentWidget()->maximumWidth());
    m_body->setContentsMargins(18, 10, 18, 10);
    m_body->parentWidget()->setMaximumWidth(QWIDGETSIZE_MAX);
    makeColumn(m_panel, {Spring(), m_body->parentWidget(), Spring()}, noMargins, 0);
    auto* stage = new QWidget;
    stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    makeRow(this, {{m_panel, 1}, {stage, 2}}, noMargins, 0);
    return *makeColumn(stage, {}, {12, 12, 12, 12}, 8);
}

void CardScreen::resizeEvent(QResizeEvent*) {
    if (m_panel == nullptr)
        return;
    const auto widthIn = [this](int across, int down) {
        return m_shape.scaled(across, down, Qt::KeepAspectRatio).width();
    };
    const int beside = width() - std::max(m_panel->minimumWidth(), width() / 3);
    const bool isBelow = m_shape.isValid() && widthIn(width(), height() / 2) > 1.3 * widthIn(beside, height());
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(isBelow ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    box->setStretch(0, isBelow ? 2 : 1);
}

void CardScreen::addScrollArea(QScrollArea* area, QWidget* content) {
    area->setObjectName("cardScroll");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    content->setAutoFillBackground(false);
    body().addWidget(area);
}

void CardScreen::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient shade(0, 0, 0, height());
    shade.setStops({{0, mixed(look::desk, m_theme.wall, 0.3)}, {1, mixed(look::desk, m_theme.wall, 0.04)}});
    if (m_theme.hasBackdrop()) {
        m_backdrop.paint(painter, m_theme, rect());
        // A backdrop is busiest at its foot, where the figures are.
        shade.setStops({{0.3, withAlpha(look::desk, 0)}, {1, withAlpha(look::desk, 0.6)}});
    }
    painter.fillRect(rect(), m_panel != nullptr ? QBrush(shade) : QColor(5, 6, 14, 170));
}

WaitingCard::WaitingCard(const char* name, const QString& above, const QString& heading) : CardScreen(name, heading) {
    setFocusPolicy(Qt::StrongFocus);
    body().insertWidget(0, centeredLabel(above, "term"));
}

void WaitingCard::addScrolling(QWidget* content) {
    m_scroll = new FittedScrollArea;
    addScrollArea(m_scroll, content);
}

void WaitingCard::addPrompt(const QString& text) {
    QLabel* prompt = centeredLabel(text, "prompt");
    prompt->setContentsMargins(0, 10, 0, 0);
    body().addWidget(prompt);
    setPrompt(prompt);
}

void WaitingCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    // Shift, Alt, the function keys and the like are on their way to something else.
    const bool isCommand = key >= Qt::Key_Shift || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (m_scroll != nullptr && m_scroll->verticalScrollBar()->maximum() > 0 &&
        (key == Qt::Key_Up || key == Qt::Key_Down))
        m_scroll->verticalScrollBar()->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderPageStepSub
                                                                       : QScrollBar::SliderPageStepAdd);
    else if (key == Qt::Key_Escape || isCommand)
        CardScreen::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit passed();
}

void WaitingCard::mousePressEvent(QMouseEvent*) {
    if (const auto* guard = findChild<KeyGuard*>(); guard == nullptr || !guard->isActive())
        emit passed();
}

CardScreen* errorCard(const QString& heading, const QString& text, const std::function<void()>& openEditor) {
    auto* card = new CardScreen("errorScreen", heading, 600);
    card->addText(text, "");
    if (openEditor)
        card->addButton("mend", CardScreen::tr("Mend it in the editor"), openEditor);
    card->addBackButton(CardScreen::tr("OK"));
    return card;
}

CardScreen* messageCard(const QString& heading, const QString& text) {
    CardScreen* card = errorCard(heading, text);
    card->setObjectName("messageScreen");
    return card;
}

KeyGuard::KeyGuard(QWidget& screen, QWidget* prompt) : QObject(&screen) {
    screen.installEventFilter(this);
    for (QWidget* widget : screen.findChildren<QWidget*>())
        widget->installEventFilter(this);
    if (prompt != nullptr) {
        QSizePolicy policy = prompt->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        prompt->setSizePolicy(policy);
        prompt->hide();
        connect(&m_timer, &QTimer::timeout, prompt, &QWidget::show);
    }
    m_timer.setSingleShot(true);
    m_timer.start(guardTime);
}

bool KeyGuard::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    if (const int key = static_cast<QKeyEvent*>(event)->key(); isEnterKey(key) || key == Qt::Key_Space)
        return isActive();
    if (isActive() || !m_quiet.hasExpired())
        m_quiet.setRemainingTime(guardTime);
    return !m_quiet.hasExpired();
}

} // namespace mw
