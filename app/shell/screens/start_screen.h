#pragma once

#include "app/shell/arcade.h"

#include <QDate>
#include <QString>

// The screens before a run of generated mazes, each beside a picture of its first. They start the run themselves.
namespace mw {

/// The days in a row up to today, or up to yesterday while today's maze is still to play.
int dailyStreak(const Profile& profile, QDate today);
/// The day's best score and the streak, as plain text to send. Empty without a score.
QString dailyResultOf(const Profile& profile, QDate day);

Screen* dailyScreen(const Arcade& arcade);
Screen* endlessScreen(const Arcade& arcade);

} // namespace mw
