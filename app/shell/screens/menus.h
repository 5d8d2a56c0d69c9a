#pragma once
// The screens that the title leads to. Each opens its games and further screens itself.
#include "app/play/input/seats.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"
#include "engine/formats/identify.h"

#include <QDate>

#include <functional>

class QWidget;

namespace mw {

/// The name and the main menu, beside the game playing itself.
Screen* titleScreen(const Arcade& arcade);

// gallery.cpp
/// Play: the built-in campaigns as large pictures, and the ways to Daily and Endless.
Screen* campaignGallery(const Arcade& arcade);
/// The score attacks, each with its top ten.
Screen* rushGallery(const Arcade& arcade);
/// The top tens of all the games that these two offer.
std::vector<ScoreBoard> builtInBoards(const Arcade& arcade);

// start_screen.cpp: the screens before a run of generated mazes, each beside a picture of its first.
Screen* dailyScreen(const Arcade& arcade);
Screen* endlessScreen(const Arcade& arcade);
/// The days in a row up to today, or up to yesterday while today's maze is still to play.
int dailyStreak(const Profile& profile, QDate today);
/// The day's best score and the streak, as plain text to send. Empty without a score.
QString dailyResultOf(const Profile& profile, QDate day);

// level_picker.cpp and file_screens.cpp
Screen* levelsScreen(const Arcade& arcade);
/// A file playing, a pasted level on offer, or a card that says why not. Null for what goes to the editor.
Screen* screenForFile(const Arcade& arcade, const Identified& file, Round round = 1, std::optional<Seed> seed = {});
/// A replay file playing, or a card that says why not. Null if the user canceled its loading.
Screen* replayScreen(const Arcade& arcade, const QString& path);

// scores_screen.cpp
using WatchReplay = std::function<void(const QString& path)>;
struct ScreenButton {
    const char* name;
    QString text;
    std::function<void()> action;
};
/// The list of boards, beside the top ten of the chosen one. `highlightedPlace` is what Profile::addScore returned for
/// `first`. `offered` are listed even while empty. `buttons` go before Back, and the first gets the focus.
Screen* scoresScreen(const Profile& profile, const WatchReplay& watch, const ScoreBoard& first, int highlightedPlace,
                     const std::vector<ScoreBoard>& offered, const std::vector<ScreenButton>& buttons);
/// A board's names and scores, read anew whenever the screen comes to the top.
QWidget* makeBriefScores(Screen& screen, const Profile& profile, const ScoreBoard& board);

// settings_screen.cpp and key_grid.cpp
/// Three pages beside the game, which shows each change: the options, the keys, and the fish's looks.
Screen* settingsScreen(Profile& profile);
/// The profile's bindings as a grid of buttons. Press one, then the key or gamepad button that it should hold.
QWidget* makeKeyGrid(Screen& screen, Profile& profile);
/// A line about the look that these medals, which the profile already has, have earned. Empty if there is none.
QString outfitNews(const Profile& profile, Medals won);

// seats/join_screen.cpp

/// All that people settle before they play Together or Versus.
struct SeatPlan {
    bool isVersus = false;
    /// It has no path until one is chosen.
    LevelChoice maze{};
    Score goal = 5000;
    Seating seating{};
};

/// Where people take their seats or give them to bots, and choose what to play. The game opens in its place.
Screen* joinScreen(const Arcade& arcade, const SeatPlan& plan);
/// For a kept run, whose seats and bots are settled. It closes once everyone is seated.
Screen* rejoinScreen(const Arcade& arcade, const RunSpec& kept);

} // namespace mw
