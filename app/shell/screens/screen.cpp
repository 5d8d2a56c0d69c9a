#include "app/shell/screens/screen.h"

#include "editor/ui/controls.h"
#include "engine/render/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyle>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw {
namespace {

QString scaledStyleSheet(qreal scale) {
    static const QRegularExpression pixels(R"(\d+(?=px))");
    const QString usual = qApp->styleSheet();
    QString scaled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pixels.globalMatch(usual)) {
        scaled += usual.mid(done, match.capturedStart() - done);
        scaled += QString::number(qRound(match.captured().toInt() * scale));
        done = match.capturedEnd();
    }
    return scaled + usual.mid(done);
}

/// The owner remembers the length before and after the last scaling. If it is now neither, it was set since, unscaled.
int scaledLength(QObject& owner, const QByteArray& name, int length, qreal scale) {
    if (length <= 0 || length == QWIDGETSIZE_MAX)
        return length;
    const QPoint last = owner.property("scaled" + name).toPoint();
    const int usual = length == last.y() ? last.x() : length;
    const int scaled = qRound(usual * scale);
    owner.setProperty("scaled" + name, QPoint(usual, scaled));
    return scaled;
}

template <typename Owner>
void scaleMargins(Owner& owner, qreal scale) {
    const QMargins old = owner.contentsMargins();
    owner.setContentsMargins(
        scaledLength(owner, "Left", old.left(), scale), scaledLength(owner, "Top", old.top(), scale),
        scaledLength(owner, "Right", old.right(), scale), scaledLength(owner, "Bottom", old.bottom(), scale));
}

/// Children come first, since a layout may take its spacing from its parent.
void scaleChildren(const QObject& parent, qreal scale) {
    for (QObject* child : parent.children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (widget != nullptr && widget->isWindow())
            continue;
        scaleChildren(*child, scale);
        if (widget != nullptr) {
            const QSize least(scaledLength(*widget, "LeastWidth", widget->minimumWidth(), scale),
                              scaledLength(*widget, "LeastHeight", widget->minimumHeight(), scale));
            const QSize most(scaledLength(*widget, "MostWidth", widget->maximumWidth(), scale),
                             scaledLength(*widget, "MostHeight", widget->maximumHeight(), scale));
            if (least != widget->minimumSize() || most != widget->maximumSize()) {
                widget->setMinimumSize(least);
                widget->setMaximumSize(most);
            }
            // A frame's margins are its border, which the style sheet sets.
            if (widget->inherits("QLabel"))
                scaleMargins(*widget, scale);
        } else if (auto* layout = qobject_cast<QLayout*>(child)) {
            scaleMargins(*layout, scale);
            if (const int spacing = scaledLength(*layout, "Spacing", layout->spacing(), scale);
                spacing != layout->spacing())
                layout->setSpacing(spacing);
        }
    }
}

QBoxLayout* addSidePanel(Screen& screen, int width, BoxPart beside) {
    auto* panel = makeNamed<QFrame>("titlePanel");
    panel->setFixedWidth(width);
    makeRow(&screen, {panel, beside}, noMargins, 0);
    return makeColumn(panel, {}, {20, 8, 20, 8}, 2);
}

} // namespace

qreal scaleOf(const QWidget& widget) {
    if (qobject_cast<const Screen*>(&widget) == nullptr)
        return widget.parentWidget() != nullptr ? scaleOf(*widget.parentWidget()) : 1;
    // In steps, since each costs a new style sheet.
    return std::max(1.0, std::round(8 * std::min(widget.width() / 1200.0, widget.height() / 720.0)) / 8);
}

ScaledPainter::ScaledPainter(QWidget& widget) : QPainter(&widget), m_room({}, QSizeF(widget.size()) / scaleOf(widget)) {
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    scale(scaleOf(widget), scaleOf(widget));
}

Screen::Screen(const char* name, const QString& spokenName) {
    setObjectName(name);
    setAccessibleName(spokenName);
}

void Screen::goBack() {
    if (m_back)
        m_back();
    else
        emit backRequested();
}

void Screen::coverGame() {
    setProperty("role", "page");
    setAttribute(Qt::WA_StyledBackground);
}

int Screen::coveredWidth() const {
    return qRound(m_panelWidth * scaleOf(*this));
}

QBoxLayout* Screen::layOutBesideGame(int panelWidth) {
    m_panelWidth = panelWidth;
    return addSidePanel(*this, panelWidth, Spring());
}

QBoxLayout* Screen::layOutAsPage(int panelWidth, QBoxLayout* beside) {
    coverGame();
    return addSidePanel(*this, panelWidth, {beside, 1});
}

bool Screen::event(QEvent* event) {
    const bool isHandled = QWidget::event(event);
    if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
        return isHandled;
    const qreal scale = scaleOf(*this);
    if (scale == 1 && m_scale == 0)
        return isHandled;
    if (std::exchange(m_scale, scale) != scale)
        setStyleSheet(scaledStyleSheet(scale));
    scaleChildren(*this, scale);
    return isHandled;
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        goBack();
    else
        QWidget::keyPressEvent(event);
}

QString wrappable(const QString& text) {
    // Each eight letters of a word that has sixteen or more. \G goes on from the last eight.
    static const QRegularExpression piece(R"((?:\G(?!^)|(?=\w{16}))((?:\w\p{M}*){8})(?=\w))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return legible(text).replace(piece, QStringLiteral("\\1") + QChar(0x200b));
}

QLabel* plainLabel(const QString& text, const char* role) {
    QLabel* label = makeParagraph({});
    label->setText(wrappable(text));
    label->setProperty("role", role);
    return label;
}

QLabel* centeredLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLabel* oneLineLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(false);
    return label;
}

QString numberText(qint64 number) {
    return QLocale().toString(number);
}

QString excerptOf(const std::string& text, int length, const QString& otherwise) {
    const QString whole = legible(QString::fromStdString(text)).simplified();
    return whole.isEmpty() ? otherwise : isolated(whole.size() > length ? whole.left(length) + QChar(u'…') : whole);
}

void setRole(QLabel& label, const char* role) {
    label.setProperty("role", role);
    label.style()->polish(&label);
}

void allowShrinking(QWidget& widget, int leastHeight) {
    widget.setMinimumHeight(leastHeight);
    widget.setSizePolicy(widget.sizePolicy().horizontalPolicy(), QSizePolicy::Maximum);
}

QPushButton* addMenuButton(Screen& screen, QBoxLayout& layout, const char* name, const QString& text,
                           const std::function<void()>& action) {
    auto* button = makeNamed<QPushButton>(name, text);
    button->setProperty("role", "menu");
    allowShrinking(*button, 26);
    // Makes Enter press it, as Space does.
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    layout.addWidget(button);
    QObject::connect(button, &QPushButton::clicked, &screen, action);
    if (screen.focusProxy() == nullptr)
        screen.setFocusProxy(button);
    return button;
}

QPushButton* addActionButton(Screen& screen, QBoxLayout& row, const char* name, const QString& text,
                             const std::function<void()>& action) {
    QPushButton* button = addMenuButton(screen, row, name, text, action);
    button->setProperty("role", "action");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

ScreenStack::ScreenStack(QWidget& page) : QObject(&page), m_page(page) {}

void ScreenStack::push(Screen* screen) {
    if (screen != nullptr)
        change(m_entries.size(), {screen});
}

void ScreenStack::close(const Screen& screen, Screen* next) {
    const auto entry = std::ranges::find(m_entries, &screen, &Entry::screen);
    if (entry != m_entries.end())
        change(static_cast<std::size_t>(entry - m_entries.begin()), {next});
    else
        delete next;
}

const Screen* ScreenStack::below(const Screen& screen) const {
    const auto entry = std::ranges::find(m_entries, &screen, &Entry::screen);
    return entry == m_entries.begin() || entry == m_entries.end() ? nullptr : std::prev(entry)->screen;
}

void ScreenStack::reset(const std::vector<Screen*>& screens) {
    change(0, screens);
}

void ScreenStack::change(std::size_t kept, const std::vector<Screen*>& added) {
    if (Screen* covered = top()) {
        m_entries.back().focus = covered->focusWidget();
        covered->hide();
    }
    while (m_entries.size() > kept) {
        Screen* closed = top();
        m_entries.pop_back();
        emit closed->closed();
        closed->deleteLater();
    }
    for (Screen* screen : added) {
        if (screen == nullptr)
            continue;
        screen->setParent(&m_page);
        screen->hide();
        connect(screen, &Screen::backRequested, this, [this, screen] { close(*screen); });
        m_entries.push_back({screen, {}});
    }
    emit changed();
    if (m_entries.empty())
        return;
    const Entry entry = m_entries.back();
    // A hidden page must leave the keyboard with the editor.
    if (!entry.screen->isGame() && !m_page.isHidden()) {
        entry.screen->show();
        (entry.focus && entry.focus->isVisible() ? entry.focus.data() : entry.screen)->setFocus();
    }
    emit entry.screen->cameToTop();
}

} // namespace mw
