#pragma once

#include "app/shell/store/profile.h"

// How the player stands with the daily mazes, as their top tens tell it.
namespace mw {

/// The plain mazes of earlier releases count too.
bool hasPlayedDaily(const Profile& profile, QDate day);
/// The days in a row up to today, or up to yesterday while today's maze is still to play.
int dailyStreak(const Profile& profile, QDate today);
QString streakInWords(int days);
/// The day's best score and the streak, as plain text to send. Empty without a score.
QString dailyResultOf(const Profile& profile, QDate day);

} // namespace mw
