#include "editor/document/run_trail.h"

#include "engine/sim/timeline.h"

#include <span>

namespace mw {

RunTrail trailOf(const Timeline& timeline, std::size_t level) {
    const Campaign& campaign = timeline.setup().course->campaign();
    const Maze& maze = campaign.levels[level].maze;
    RunTrail trail{Grid<Exits>(maze.width(), maze.height()), {}};
    Game game(timeline.setup());
    for (const Input input : std::span(timeline.inputs()).first(static_cast<std::size_t>(timeline.now()))) {
        const TileIndex from = game.state().player.tile;
        // Between lives and rounds the player is put back, and walks nowhere.
        const bool walks = game.state().phase == Phase::Play;
        const Events events = game.advance(input);
        if (!walks || campaign.indexForRound(game.state().round) != level)
            continue;
        const Square& left = game.stage().board->square(from);
        const TileIndex to = game.state().player.tile;
        const Cell cell = game.stage().board->square(to).cell;
        for (const Direction way : left.playerExits) {
            if (left.neighbor(way) != to)
                continue;
            trail.walked[left.cell] = trail.walked[left.cell].with(way);
            trail.walked[cell] = trail.walked[cell].with(opposite(way));
        }
        if (events.has(Event::Caught))
            trail.deaths.push_back(cell);
    }
    return trail;
}

} // namespace mw
