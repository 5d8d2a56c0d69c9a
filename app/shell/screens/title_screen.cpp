#include "app/shell/screens/title_screen.h"

#include "app/play/plate.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/boxes.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QSvgRenderer>
#include <QTimer>

namespace mw {
namespace {

constexpr int castSize = personalityKeys.size();
constexpr int castPitch = 64;
constexpr int castCaptionHeight = 42;

std::array<std::array<QString, 2>, castSize> introductions() {
    return {{{tr("The hunter"), tr("goes straight for you")},
             {tr("The ambusher"), tr("aims at where you are heading")},
             {tr("The flanker"), tr("closes in opposite the hunter")},
             {tr("The wanderer"), tr("comes near, then loses its nerve")}}};
}

constexpr int titlePanelWidth = 400;
/// In a lower window, the menu needs the ghosts' room.
constexpr int leastHeightForCast = 620;

class Wordmark : public QWidget {
public:
    Wordmark() {
        m_art.setAspectRatioMode(Qt::KeepAspectRatio);
        setFixedHeight(56);
        setAccessibleName("Mazewright");
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_art.render(&painter, rect());
    }

private:
    QSvgRenderer m_art{QStringLiteral(":/art/wordmark.svg")};
};

} // namespace

/// The four personalities in a row, each introduced in turn or when pointed at.
class CastList : public QWidget {
public:
    CastList() {
        allowShrinking(*this, castPitch / 2 + castCaptionHeight);
        setMouseTracking(true);
        QStringList spoken;
        for (const auto& [name, description] : introductions())
            spoken << name + ' ' + description;
        setAccessibleName(mw::tr("The ghosts"));
        setAccessibleDescription(spoken.join(". "));
        connect(&m_timer, &QTimer::timeout, this, [this] { introduce((m_introduced + 1) % castSize); });
        introduce(0);
    }

    void setTheme(const QString& themeId) {
        m_themeId = themeId;
        update();
    }

    QSize sizeHint() const override {
        return QSize(castSize * castPitch, castPitch + castCaptionHeight) * scaleOf(*this);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme theme = themeOrDefault(m_themeId);
        ScaledPainter painter(*this);
        for (int member = 0; member < castSize; ++member) {
            const qreal inset = member == m_introduced ? 0 : boxOf(member).width() * 10 / castPitch;
            const Direction gaze = member == m_introduced  ? Direction::None
                                   : member < m_introduced ? Direction::Right
                                                           : Direction::Left;
            drawSprite(painter, boxOf(member).adjusted(inset, inset, -inset, -inset),
                       GhostSprite{static_cast<Personality>(member), gaze}, theme);
        }
        const auto [name, description] = introductions()[m_introduced];
        const QRectF caption = painter.room().adjusted(0, painter.room().height() - castCaptionHeight, 0, 0);
        painter.setFont(plateFont(17, QFont::Bold));
        painter.setPen(theme.ghosts[m_introduced]);
        painter.drawText(caption, Qt::AlignHCenter | Qt::AlignTop, name);
        painter.setFont(plateFont(14));
        painter.setPen(look::text);
        painter.drawText(caption, Qt::AlignHCenter | Qt::AlignBottom, description);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        for (int member = 0; member < castSize; ++member)
            if (boxOf(member).contains(event->position() / scaleOf(*this)))
                introduce(member);
    }

private:
    void introduce(int member) {
        m_introduced = member;
        m_timer.start(std::chrono::seconds(3));
        update();
    }

    QRectF boxOf(int member) const {
        const QSizeF room = QSizeF(size()) / scaleOf(*this);
        const qreal side = room.height() - castCaptionHeight;
        return {room.width() / 2 + (member - castSize / 2.0) * side, 0, side, side};
    }

    QString m_themeId;
    int m_introduced = 0;
    QTimer m_timer;
};

TitleScreen::TitleScreen()
    : m_menu(makeColumn(nullptr, {}, noMargins, 2)), m_rest(makeRow(nullptr, {}, {0, 6, 0, 0}, 6)),
      m_cast(new CastList), m_keptRun(plainLabel({}, "muted")) {
    setObjectName("titleScreen");
    // Esc does nothing here.
    setBack([] {});
    QLabel* motto = centeredLabel(tr("Run the maze. Then build a better one."), "muted");
    m_continue = addMenuButton(*this, *m_menu, "continue", tr("Continue"), [this] { emit continueRequested(); });
    m_keptRun->setObjectName("keptRun");
    m_keptRun->setContentsMargins(18, 0, 0, 4);
    m_menu->addWidget(m_keptRun);
    QPushButton* paste = makeHint("pasteHint", {}, &TitleScreen::pasteRequested);
    followKeyboard(paste, [paste] { paste->setText(tr("%1: paste a share code").arg(keyName(QKeySequence::Paste))); });
    QBoxLayout* hints =
        makeRow(nullptr, {makeHint("manualHint", tr("F1: manual"), &TitleScreen::manualRequested), paste});
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &TitleScreen::pasteRequested);

    layOutBesideGame(titlePanelWidth)
        ->addLayout(makeColumn(
            nullptr, {Spring{2}, new Wordmark, motto, Spring{1}, m_menu, m_rest, Spring{1}, m_cast, Spring{2}, hints},
            {12, 0, 12, 0}, 6));
}

QPushButton* TitleScreen::makeHint(const char* name, const QString& text, void (TitleScreen::*request)()) {
    auto* hint = new QPushButton(text);
    hint->setObjectName(name);
    hint->setFocusPolicy(Qt::NoFocus);
    hint->setCursor(Qt::PointingHandCursor);
    connect(hint, &QPushButton::clicked, this, request);
    return hint;
}

void TitleScreen::addButton(const char* name, const QString& text, Place place, const std::function<void()>& action) {
    QPushButton* button = place == Place::Games ? addMenuButton(*this, *m_menu, name, text, [] {})
                                                : addActionButton(*this, *m_rest, name, text, [] {});
    connect(button, &QPushButton::clicked, this, [button, action] {
        // However it was pressed, this is the entry to come back to.
        button->setFocus();
        action();
    });
    if (m_firstButton == nullptr)
        m_firstButton = button;
}

void TitleScreen::offerRun(const QString& description) {
    const QString before = m_keptRun->text();
    const bool wasChosen = focusWidget() == nullptr || focusWidget() == m_continue;
    const bool hasRun = !description.isEmpty();
    m_keptRun->setText(description);
    m_keptRun->setVisible(hasRun);
    m_continue->setVisible(hasRun);
    m_continue->setAccessibleDescription(description);
    setFocusProxy(hasRun ? m_continue : m_firstButton);
    if (isVisible() && (wasChosen || (hasRun && description != before)))
        setFocus();
}

void TitleScreen::resizeEvent(QResizeEvent*) {
    m_cast->setVisible(height() >= leastHeightForCast);
}

void TitleScreen::setTheme(const QString& themeId) {
    m_cast->setTheme(themeId);
}

} // namespace mw
