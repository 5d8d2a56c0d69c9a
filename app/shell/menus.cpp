#include "app/shell/menus.h"

#include "app/shell/playable.h"
#include "app/shell/replay_dialogs.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_picker.h"
#include "app/shell/screens/pasted_screen.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/screen_stack.h"
#include "app/shell/screens/settings_screen.h"
#include "app/shell/screens/title_screen.h"
#include "app/shell/store/profile.h"
#include "app/shell/versus/versus_screen.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/share_clipboard.h"

namespace mw {

Menus::Menus(const Arcade& arcade, QWidget& page) : QObject(&page), m_arcade(arcade), m_page(page) {}

Screen* Menus::makeTitle() {
    auto* title = new TitleScreen;
    const auto add = [this, title](const char* name, const QString& text, const std::function<Screen*()>& make) {
        title->addButton(name, text, [this, make] { m_arcade.screens.push(make()); });
    };
    add("play", tr("Play"), [this] { return makeGame(m_arcade.builtIn); });
    add("endless", tr("Endless run"), [this] { return new PlayScreen(m_arcade, Run::endless()); });
    add("versus", tr("Versus"), [this] { return joinScreenFor(m_arcade, {}); });
    add("levels", tr("Levels"), [this] { return makeLevels(); });
    title->addButton("editor", tr("Editor"), [this] { emit editorRequested({}); });
    add("scores", tr("Scores"), [this] { return makeScores(); });
    add("settings", tr("Settings"), [this] { return settingsScreenFor(m_arcade.profile); });
    title->addButton("quit", tr("Quit"), [this] { m_page.window()->close(); });
    connect(title, &TitleScreen::manualRequested, this, &Menus::manualRequested);
    connect(title, &TitleScreen::pasteRequested, this, [this] { m_arcade.screens.push(makePasted()); });
    connect(title, &Screen::cameToTop, this, [this, title] {
        title->setTheme(m_arcade.profile.settings().theme);
        if (const QStringList notices = m_arcade.profile.takeNotices(); !notices.isEmpty())
            m_arcade.screens.push(errorCard(tr("About your saved files"), notices.join("\n\n")));
    });
    return title;
}

Screen* Menus::makeGame(const std::shared_ptr<const Course>& course, int round, std::optional<Seed> seed) {
    return new PlayScreen(m_arcade, Run::of({course, round, seed.value_or(freshSeed())}, Purpose::Play));
}

Screen* Menus::makePasted() {
    if (const QString path = fileOnClipboard(); !path.isEmpty())
        return makeScreenFor(path);
    const auto level = levelOnClipboard();
    if (!level)
        return errorCard(tr("No level was pasted"), level.error().text());
    if (level->isCampaign()) {
        emit copyEditRequested(level->text());
        return nullptr;
    }
    const Theme theme = themeOrDefault(m_arcade.profile.settings().theme);
    auto* screen = new PastedScreen(*level, theme, Profile::levelFolder());
    connect(screen, &PastedScreen::playRequested, this,
            [this](const std::shared_ptr<const Course>& course) { m_arcade.screens.push(makeGame(course)); });
    connect(screen, &PastedScreen::editRequested, this, &Menus::copyEditRequested);
    return screen;
}

Screen* Menus::makeLevels() {
    auto* picker = new LevelPicker(m_arcade.profile, m_arcade.builtIn);
    connect(picker, &LevelPicker::playRequested, this,
            [this, picker](const std::shared_ptr<const Course>& course, int round) {
                m_arcade.screens.close(*picker, makeGame(course, round));
            });
    connect(picker, &LevelPicker::fileRequested, this,
            [this, picker](const QString& path) { m_arcade.screens.close(*picker, makeScreenFor(path)); });
    connect(picker, &LevelPicker::versusRequested, this,
            [this](const LevelChoice& maze) { m_arcade.screens.push(joinScreenFor(m_arcade, {maze})); });
    connect(picker, &LevelPicker::editRequested, this, &Menus::editorRequested);
    return picker;
}

Screen* Menus::makeScores() {
    auto* screen = new ScoresScreen(m_arcade.profile, boardOf(m_arcade.builtIn->campaign(), 1));
    connect(screen, &ScoresScreen::watchRequested, this,
            [this](const QString& path) { m_arcade.screens.push(replayScreen(m_arcade, path, &m_page)); });
    return screen;
}

Screen* Menus::makeScreenFor(const QString& path, int round, std::optional<Seed> seed) {
    if (isReplayFile(path))
        return replayScreen(m_arcade, path, &m_page);
    if (foreignFormatOf(path)) {
        emit editorRequested(path);
        return nullptr;
    }
    const auto file = loadFile(path);
    if (!file)
        return errorCard(tr("That file cannot be read"), file.error().text());
    noteRecentFile(path);
    const auto course = courseOf(*file);
    if (!course)
        return errorCard(tr("That level cannot be played yet"), course.error().text(),
                         [this, faulty = course.error().file] { emit editorRequested(faulty); });
    return makeGame(*course, round, seed);
}

} // namespace mw
