#pragma once

#include "engine/scene/sprites.h"

#include <QString>

#include <variant>
#include <vector>

namespace mw {

/// A piece or a rule that a player should be told of, in plain words.
struct Novelty {
    /// Nothing, a plain tile, or a sprite that the level's page has.
    using Picture = std::variant<std::monostate, Tile, Sprite>;

    QString title;
    QString text;
    Picture picture{};
};

/// What is new in `round`, for a run that began at `firstRound`: the pieces and kinds of ghost that it has not met yet,
/// and the rules that differ from the maze before. The first maze is compared with the usual rules.
std::vector<Novelty> noveltiesOf(const Campaign& campaign, Round firstRound, Round round);

/// What clears that round.
Novelty goalLessonOf(const Campaign& campaign, Round round);

/// The level's ghosts in their order, each with its name as the title.
std::vector<Novelty> ghostsOf(const Level& level);
/// Who takes a bow at the ending: a ghost from each maze in turn, each name once.
std::vector<Novelty> castOf(const Campaign& campaign);

} // namespace mw
