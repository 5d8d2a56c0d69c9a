#include "app/shell/menus.h"

#include "app/shell/playable.h"
#include "app/shell/run/kept_run_cards.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/gallery.h"
#include "app/shell/screens/level_picker.h"
#include "app/shell/screens/pasted_screen.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/screen.h"
#include "app/shell/screens/settings_screen.h"
#include "app/shell/screens/start_screen.h"
#include "app/shell/screens/title_screen.h"
#include "app/shell/seats/join_screen.h"
#include "app/shell/store/profile.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/share_clipboard.h"
#include "engine/import/grid.h"

namespace mw {

Menus::Menus(const Arcade& arcade, QWidget& page) : QObject(&page), m_arcade(arcade), m_page(page) {}

Screen* Menus::makeTitle() {
    auto* title = new TitleScreen;
    using enum TitleScreen::Place;
    const auto add = [this, title](const char* name, const QString& text, TitleScreen::Place place,
                                   const std::function<Screen*()>& make) {
        title->addButton(name, text, place, [this, make] { m_arcade.screens.push(make()); });
    };
    add("play", tr("Play"), Games, [this] { return campaignGallery(m_arcade); });
    add("rush", tr("Rush"), Games, [this] { return rushGallery(m_arcade); });
    add("daily", tr("Daily maze"), Games, [this] { return dailyScreen(m_arcade); });
    add("endless", tr("Endless run"), Games, [this] { return endlessScreen(m_arcade); });
    add("together", tr("Together"), Games, [this] { return new JoinScreen(m_arcade, SeatPlan{}); });
    add("versus", tr("Versus"), Games, [this] { return new JoinScreen(m_arcade, SeatPlan{.isVersus = true}); });
    add("levels", tr("Levels"), Games, [this] { return makeLevels(); });
    title->addButton("editor", tr("Editor"), Rest, [this] { emit editorRequested({}); });
    add("scores", tr("Scores"), Rest, [this] { return makeScores(); });
    add("settings", tr("Settings"), Rest, [this] { return new SettingsScreen(m_arcade.profile); });
    title->addButton("quit", tr("Quit"), Rest, [this] { m_page.window()->close(); });
    connect(title, &TitleScreen::manualRequested, this, &Menus::manualRequested);
    connect(title, &TitleScreen::pasteRequested, this,
            [this] { m_arcade.screens.push(makeScreenFor(identifyClipboard())); });
    connect(title, &Screen::cameToTop, this, [this, title] { refresh(*title); });
    connect(title, &TitleScreen::continueRequested, this, [this] { m_arcade.screens.push(continueScreen(m_arcade)); });
    return title;
}

void Menus::refresh(TitleScreen& title) {
    title.setTheme(m_arcade.profile.settings().theme);
    const std::vector<RunSummary> runs = keptRuns(m_arcade.profile);
    if (runs.size() > 1)
        title.offerRun(tr("%1 runs to choose from").arg(runs.size()));
    else
        title.offerRun(runs.empty() ? QString() : lineAbout(runs.front()));
    showNotices();
}

void Menus::showNotices() {
    // More would not fit a small window.
    constexpr qsizetype noticesOnACard = 3;
    const bool isInGame = !m_arcade.screens.all<PlayScreen>().empty();
    const QStringList notices = m_arcade.profile.takeNotices();
    for (qsizetype first = 0; first < notices.size(); first += noticesOnACard) {
        CardScreen* card = errorCard(tr("About your saved files"), notices.mid(first, noticesOnACard).join("\n\n"));
        if (isInGame)
            card->guardKeys();
        m_arcade.screens.push(card);
    }
}

Screen* Menus::makePasted(const LevelText& level) {
    const auto edit = [this, text = level.text()] { emit copyEditRequested(text); };
    if (!level.isCampaign())
        return pastedScreen(m_arcade, level, edit);
    edit();
    return nullptr;
}

Screen* Menus::makeLevels() {
    auto* picker = new LevelPicker(m_arcade.profile, m_arcade.builtIn);
    connect(picker, &LevelPicker::playRequested, this,
            [this](const std::shared_ptr<const Course>& course, Round round) {
                m_arcade.screens.push(courseScreen(m_arcade, course, round));
            });
    connect(picker, &LevelPicker::fileRequested, this,
            [this](const QString& path, Round round) { m_arcade.screens.push(makeScreenFor(path, round)); });
    connect(picker, &LevelPicker::seatsRequested, this, [this](const LevelChoice& maze, bool isVersus) {
        m_arcade.screens.push(new JoinScreen(m_arcade, SeatPlan{isVersus, maze}));
    });
    connect(picker, &LevelPicker::editRequested, this, &Menus::editorRequested);
    return picker;
}

Screen* Menus::makeScores() {
    auto* screen =
        new ScoresScreen(m_arcade.profile, boardOf(m_arcade.builtIn->campaign(), 1), -1, builtInBoards(m_arcade));
    connect(screen, &ScoresScreen::watchRequested, this,
            [this](const QString& path) { m_arcade.screens.push(replayScreen(m_arcade, path, &m_page)); });
    return screen;
}

Screen* Menus::makeScreenFor(const QString& path, Round round, std::optional<Seed> seed) {
    return makeScreenFor(identifyFile(path), round, seed);
}

Screen* Menus::makeScreenFor(const Identified& file, Round round, std::optional<Seed> seed) {
    const bool isPasted = file.path.isEmpty();
    const QString failure = isPasted ? tr("No level was pasted") : tr("That file cannot be read");
    if (file.type == FileType::Replay && !isPasted)
        return replayScreen(m_arcade, file.path, &m_page);
    // Most pictures that are no maze are cards that lost their level, and a player wants no editor for that.
    if (file.type == FileType::Picture)
        if (const auto grids = gridsIn(file.content, file.path); !grids)
            return errorCard(failure, grids.error().text());
    if (file.isForImporter()) {
        if (isPasted)
            emit copyEditRequested(file.content);
        else
            emit editorRequested(file.path);
        return nullptr;
    }
    const auto levels = loadLevels(file);
    if (!levels)
        return errorCard(failure, levels.error().text());
    if (isPasted)
        return makePasted(*LevelText::readChoosing(levels->text, 0));
    noteRecentFile(file.path);
    const auto course = courseOf(*levels);
    if (!course)
        return errorCard(tr("That level cannot be played yet"), course.error().text(),
                         [this, faulty = course.error().file] { emit editorRequested(faulty); });
    return courseScreen(m_arcade, *course, round, seed);
}

} // namespace mw
