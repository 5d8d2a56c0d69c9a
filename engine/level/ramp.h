#pragma once

#include "engine/level/level.h"

#include <set>

// How hard a level's rounds are, as far as its table tells.
namespace mw {

/// The columns that make the ghosts more or less of a threat. Elroy's speed follows the ghosts', so it comes later.
inline constexpr std::array threatColumns{Column::GhostSpeed,    Column::GhostFrightSpeed, Column::GhostTunnelSpeed,
                                          Column::FrightSeconds, Column::ElroyDots,        Column::ElroySpeed,
                                          Column::ReleaseDots};

/// One round's values of those columns that matter on a level.
using Threat = std::map<Column, Values>;
using ColumnSet = std::set<Column>;

/// It leaves out what the level has no use for, such as a tunnel speed without a tunnel.
Threat threatInRound(const Level& level, TableRound round);

/// The level with `threat` in `round`. Of `others`, later rounds move in proportion, and none is easier than the one
/// before it; earlier ones change only where they would be harder. `locked` columns stay in every round.
Level withThreat(Level level, const Threat& threat, TableRound round, std::set<TableRound> others = {},
                 const ColumnSet& locked = {});

struct EasierRound {
    TableRound round;
    /// The earlier, harder one.
    TableRound than;
    Column column;

    bool operator==(const EasierRound&) const = default;
};

/// The first round after `firstPlayed` that the level's own values make easier than an earlier one. Speeds count in
/// proportion to the player's. The presets' own rests, such as round 6, do not count.
std::optional<EasierRound> findEasierRound(const Level& level, TableRound firstPlayed);

/// Keeps `firstPlayed` as it is, and leaves nothing for findEasierRound() to find.
Level withRisingRounds(const Level& level, TableRound firstPlayed);

/// The campaign as Hard plays it: in every round the ghosts are a tenth faster, and fright lasts half as long. Only the
/// tables change, and the proofs go, so the result plays and replays like any other campaign.
Campaign hardened(Campaign campaign);

/// As hardened(), for Relaxed. The ghosts are a fifth slower, and half as fast in a fright, which lasts twice as long
/// and two seconds more. They scatter twice as long, the hunter never sprints, and a time limit is half as long again.
Campaign relaxed(Campaign campaign);

} // namespace mw
