#include "app/shell/front_menus.h"

#include "app/play/game_loop.h"
#include "app/shell/arcade_page.h"
#include "app/shell/game_flow.h"
#include "app/shell/replay_dialogs.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_picker.h"
#include "app/shell/screens/pasted_screen.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/title_screen.h"
#include "app/shell/store/profile.h"
#include "app/shell/versus/versus_flow.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/share_clipboard.h"

namespace mw {

FrontMenus::FrontMenus(ArcadePage& page) : QObject(&page), m_page(page), m_builtIn(*loadCourse(builtInCampaignPath)) {
    connect(&page.loop(), &GameLoop::ticked, this, [this](Events events) {
        if (events.has(Event::GameOver) && m_page.loop().match()->purpose() == Purpose::Attract)
            startAttract();
    });
}

void FrontMenus::startAttract() {
    m_attractRound = m_attractRound % static_cast<int>(m_builtIn->campaign().levels.size()) + 1;
    m_page.loop().start({m_builtIn, m_attractRound, freshSeed(), Countdown::Skip}, Purpose::Attract);
}

void FrontMenus::present(Screen* screen) {
    if (screen->coveredWidth() == 0)
        screen->setBack([this] { showTitle(); });
    m_page.setScreen(screen);
    if (!m_page.loop().isRunning() || m_page.loop().match()->purpose() != Purpose::Attract)
        startAttract();
}

void FrontMenus::showTitle() {
    if (const QStringList notices = m_page.profile().takeNotices(); !notices.isEmpty()) {
        showMessage(tr("About your saved files"), notices.join("\n\n"));
        return;
    }
    auto* title = new TitleScreen(m_page.profile().settings().theme);
    title->addButton("play", tr("Play"), [this] { m_page.flow().play({m_builtIn, 1, freshSeed()}, Purpose::Play); });
    title->addButton("endless", tr("Endless run"), [this] { m_page.flow().playEndless(); });
    title->addButton("versus", tr("Versus"), [this] { m_page.versus().open({}, [this] { showTitle(); }); });
    title->addButton("levels", tr("Levels"), [this] { showLevels(); });
    title->addButton("editor", tr("Editor"), [this] { emit m_page.editorRequested({}); });
    title->addButton("scores", tr("Scores"), [this] { showScores(boardOf(m_builtIn->campaign(), 1)); });
    title->addButton("settings", tr("Settings"), [this] { m_page.showSettings([this] { showTitle(); }); });
    title->addButton("quit", tr("Quit"), [this] { m_page.window()->close(); });
    title->select(m_lastChoice);
    connect(title, &TitleScreen::chosen, this, [this](const QString& name) { m_lastChoice = name; });
    connect(title, &TitleScreen::manualRequested, &m_page, &ArcadePage::manualRequested);
    connect(title, &TitleScreen::pasteRequested, this, &FrontMenus::showPasted);
    present(title);
}

void FrontMenus::showPasted() {
    if (const QString path = fileOnClipboard(); !path.isEmpty()) {
        playFile(path);
        return;
    }
    const auto level = levelOnClipboard();
    if (!level) {
        showMessage(tr("No level was pasted"), level.error().text());
        return;
    }
    if (level->isCampaign()) {
        emit m_page.copyEditRequested(level->text());
        return;
    }
    const Theme theme = themeOrDefault(m_page.profile().settings().theme);
    auto* screen = new PastedScreen(*level, theme, Profile::levelFolder());
    connect(screen, &PastedScreen::playRequested, this, [this](const std::shared_ptr<const Course>& course) {
        m_page.flow().play({course, 1, freshSeed()}, Purpose::Play);
    });
    connect(screen, &PastedScreen::editRequested, &m_page, &ArcadePage::copyEditRequested);
    present(screen);
}

void FrontMenus::showLevels() {
    auto* picker = new LevelPicker(m_page.profile(), m_builtIn);
    connect(picker, &LevelPicker::playRequested, this, [this](const std::shared_ptr<const Course>& course, int round) {
        m_page.flow().play({course, round, freshSeed()}, Purpose::Play);
    });
    connect(picker, &LevelPicker::fileRequested, this, [this](const QString& path) { playFile(path); });
    connect(picker, &LevelPicker::versusRequested, this,
            [this](const LevelChoice& maze) { m_page.versus().open(maze, [this] { showLevels(); }); });
    connect(picker, &LevelPicker::editRequested, &m_page, &ArcadePage::editorRequested);
    present(picker);
}

ScoresScreen* FrontMenus::showScores(const ScoreBoard& board) {
    auto* screen = new ScoresScreen(m_page.profile(), board);
    connect(screen, &ScoresScreen::watchRequested, this,
            [this](const QString& path, const ScoreBoard& shown, int place) {
                watchFile(path, [this, shown, place] { showScores(shown)->focusPlace(place); });
            });
    present(screen);
    return screen;
}

void FrontMenus::watchFile(const QString& path, const std::function<void()>& back) {
    const auto replay = loadReplay(path);
    if (!replay) {
        CardScreen* card = messageCard(tr("That replay cannot be played"), replay.error().text(), back);
        card->setObjectName("errorScreen");
        present(card);
        card->setBack(back);
        return;
    }
    std::optional<Playback> playback = playBackWithProgress(*replay, &m_page);
    if (!playback) {
        back();
        return;
    }
    QString warning;
    if (playback->divergesAt)
        warning = tr("This replay diverges at tick %1. From there on, it is not the game that was recorded.")
                      .arg(*playback->divergesAt);
    m_page.flow().watch(std::move(playback->timeline), back, warning);
}

void FrontMenus::playFile(const QString& path, int round, std::optional<Seed> seed) {
    if (isReplayFile(path)) {
        watchFile(path, [this] { showTitle(); });
        return;
    }
    if (foreignFormatOf(path)) {
        emit m_page.editorRequested(path);
        return;
    }
    const auto file = loadFile(path);
    if (!file) {
        showMessage(tr("That file cannot be read"), file.error().text());
        return;
    }
    noteRecentFile(path);
    if (const auto course = courseOf(*file))
        m_page.flow().play({*course, round, seed.value_or(freshSeed())}, Purpose::Play);
    else
        showMessage(tr("That level cannot be played yet"), course.error().text(), course.error().file);
}

void FrontMenus::showMessage(const QString& heading, const QString& text, const QString& editable) {
    auto* card = new CardScreen(heading, 600);
    card->setObjectName("errorScreen");
    card->addText(text, "");
    if (!editable.isEmpty())
        card->addButton("mend", tr("Mend it in the editor"),
                        [this, editable] { emit m_page.editorRequested(editable); });
    card->addButton("back", tr("Continue"), [this] { showTitle(); });
    present(card);
}

} // namespace mw
