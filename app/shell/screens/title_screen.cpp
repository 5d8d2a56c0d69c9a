#include "app/play/plate.h"
#include "app/shell/arcade_page.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/menus.h"
#include "editor/ui/controls.h"
#include "editor/ui/share_clipboard.h"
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

/// The four personalities in a row, each introduced in turn or when pointed at.
class CastList : public QWidget {
public:
    explicit CastList(const Profile& profile) : m_profile(profile) {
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

    QSize sizeHint() const override {
        return QSize(castSize * castPitch, castPitch + castCaptionHeight) * scaleOf(*this);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme theme = themeOrDefault(m_profile.settings().theme);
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

    const Profile& m_profile;
    int m_introduced = 0;
    QTimer m_timer;
};

Screen* allScoresScreen(const Arcade& arcade) {
    const auto watch = [&arcade](const QString& path) { arcade.screens.push(replayScreen(arcade, path)); };
    return scoresScreen(arcade.profile, watch, boardOf(arcade.builtIn->campaign(), 1), -1, builtInBoards(arcade), {});
}

class TitleScreen : public Screen {
public:
    explicit TitleScreen(const Arcade& arcade)
        : Screen("titleScreen"), m_arcade(arcade), m_cast(new CastList(arcade.profile)) {
        // Esc does nothing here.
        setBack([] {});
        QLabel* motto = centeredLabel(mw::tr("Run the maze. Then build a better one."), "muted");
        layOutBesideGame(titlePanelWidth)
            ->addLayout(makeColumn(nullptr,
                                   {Spring{2}, new Wordmark, motto, Spring{1}, makeGameButtons(), makeOtherButtons(),
                                    Spring{1}, m_cast, Spring{2}, makeHints()},
                                   {12, 0, 12, 0}, 6));
        // However a button was pressed, it is the one to come back to.
        for (QPushButton* button : findChildren<QPushButton*>())
            if (button->focusPolicy() != Qt::NoFocus)
                connect(button, &QPushButton::pressed, button, qOverload<>(&QWidget::setFocus));
        connect(this, &Screen::cameToTop, this, [this] {
            offerKeptRuns();
            m_arcade.page.showNotices();
        });
    }

    QString returnText() const override { return mw::tr("Quit to title"); }

protected:
    void resizeEvent(QResizeEvent*) override { m_cast->setVisible(height() >= leastHeightForCast); }

private:
    std::function<void()> opening(Screen* (*make)(const Arcade&)) const {
        return [this, make] { m_arcade.screens.push(make(m_arcade)); };
    }

    QBoxLayout* makeGameButtons() {
        QBoxLayout* menu = makeColumn(nullptr, {}, noMargins, 2);
        m_continue = addMenuButton(*this, *menu, "continue", mw::tr("Continue"), opening(continueScreen));
        m_keptRun->setObjectName("keptRun");
        m_keptRun->setContentsMargins(18, 0, 0, 4);
        menu->addWidget(m_keptRun);
        m_play = addMenuButton(*this, *menu, "play", mw::tr("Play"), opening(campaignGallery));
        addMenuButton(*this, *menu, "rush", mw::tr("Rush"), opening(rushGallery));
        addMenuButton(*this, *menu, "daily", mw::tr("Daily maze"), opening(dailyScreen));
        addMenuButton(*this, *menu, "endless", mw::tr("Endless run"), opening(endlessScreen));
        addMenuButton(*this, *menu, "together", mw::tr("Together"),
                      [this] { m_arcade.screens.push(joinScreen(m_arcade, {})); });
        addMenuButton(*this, *menu, "versus", mw::tr("Versus"),
                      [this] { m_arcade.screens.push(joinScreen(m_arcade, {.isVersus = true})); });
        addMenuButton(*this, *menu, "levels", mw::tr("Levels"), opening(levelsScreen));
        return menu;
    }

    QBoxLayout* makeOtherButtons() {
        QBoxLayout* row = makeRow(nullptr, {}, {0, 6, 0, 0}, 6);
        addActionButton(*this, *row, "editor", mw::tr("Editor"), [this] { emit m_arcade.page.editorRequested({}); });
        addActionButton(*this, *row, "scores", mw::tr("Scores"), opening(allScoresScreen));
        addActionButton(*this, *row, "settings", mw::tr("Settings"),
                        [this] { m_arcade.screens.push(settingsScreen(m_arcade.profile)); });
        addActionButton(*this, *row, "quit", mw::tr("Quit"), [this] { window()->close(); });
        return row;
    }

    QBoxLayout* makeHints() {
        auto* manual = makeNamed<QPushButton>("manualHint", mw::tr("F1: manual"));
        auto* paste = makeNamed<QPushButton>("pasteHint");
        for (QPushButton* hint : {manual, paste}) {
            hint->setFocusPolicy(Qt::NoFocus);
            hint->setCursor(Qt::PointingHandCursor);
        }
        followKeyboard(paste,
                       [paste] { paste->setText(mw::tr("%1: paste a share code").arg(keyName(QKeySequence::Paste))); });
        connect(manual, &QPushButton::clicked, &m_arcade.page, &ArcadePage::manualRequested);
        connect(paste, &QPushButton::clicked, this,
                [this] { m_arcade.screens.push(screenForFile(m_arcade, identifyClipboard())); });
        connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, paste, &QPushButton::click);
        return makeRow(nullptr, {manual, paste});
    }

    /// Shows Continue if a run is kept, and chooses it if that run is new.
    void offerKeptRuns() {
        const std::vector<RunSummary> runs = keptRuns(m_arcade.profile);
        const bool hasRun = !runs.empty();
        QString line = hasRun ? lineAbout(runs.front()) : QString();
        if (runs.size() > 1)
            line = mw::tr("%1 runs to choose from").arg(runs.size());
        const bool takesFocus =
            focusWidget() == nullptr || focusWidget() == m_continue || (hasRun && line != m_keptRun->text());
        m_keptRun->setText(line);
        m_keptRun->setVisible(hasRun);
        m_continue->setVisible(hasRun);
        m_continue->setAccessibleDescription(line);
        setFocusProxy(hasRun ? m_continue : m_play);
        if (isVisible() && takesFocus)
            setFocus();
    }

    const Arcade& m_arcade;
    CastList* m_cast;
    QPushButton* m_continue = nullptr;
    QPushButton* m_play = nullptr;
    QLabel* m_keptRun = plainLabel({}, "muted");
};

} // namespace

Screen* titleScreen(const Arcade& arcade) {
    return new TitleScreen(arcade);
}

} // namespace mw
