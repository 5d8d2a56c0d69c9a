#pragma once

#include "engine/bots/people.h"
#include "engine/bots/tuner.h"

#include <QString>
#include <QStringList>

#include <array>

// The bots' and the tuner's results in words, for the window and the command line alike.
namespace mw {

/// By Skill.
using Tallies = std::array<Tally, allSkills.size()>;

/// "Regular".
QString skillName(Skill skill);
/// "regular bot".
QString botName(Skill skill);
/// Never "0%" or "100%" for a share that is only near them.
QString percentText(double share);
/// The clear rate, or "timed out" if the time cap ended every game.
QString clearsText(const Tally& tally);
/// The clear rate, and the games that the time cap ended if there are any: "62%", "40% (35% timed out)", "timed out".
QString rateText(const Tally& tally);
/// A sentence about the games that the time cap ended. Empty if there are none.
QString timeoutText(const Tallies& tallies);
/// The clear rate's interval, rounded outward: "57–66%".
QString intervalText(const Tally& tally);
/// A sentence on how near a search for a proof has come. See SearchProgress::shortfall.
QString shortfallText(Goal goal, int shortfall);
/// "1:07", or a dash without a clear.
QString clearTimeText(const Tally& tally);
/// "62% → 48%".
QString changeText(const Tally& before, const Tally& after);
/// "regular bot: 62% → 48%", for each bot whose clear rate moved by more than chance.
QStringList changeTexts(const Tallies& before, const Tallies& after);
/// Those changes as one sentence, or that there are none.
QString verdictText(const Tallies& before, const Tallies& after);
/// A sentence on a bot's games through a whole campaign.
QString finishText(Skill skill, const Tally& tally);
/// A few sentences on people's tries at a level.
QString peopleText(const PeopleResults& people);

/// "75%", "4.5 s" or "20, 10".
QString figuresText(Column column, const Values& values);
/// A sentence on the value that matters most.
QString leverText(const Tuned& tuned);
/// A sentence on the nearest rate, for a goal that is out of reach.
QString outOfReachText(const Tuned& tuned, const TuneGoal& goal);
QString easierRoundText(const EasierRound& easier);

} // namespace mw
