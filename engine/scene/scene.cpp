#include "engine/scene/scene.h"

#include "engine/sim/progress.h"

#include <algorithm>
#include <utility>

namespace mw {

SceneFrame Scene::show(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                       const Rect& inSight, const Race* race) {
    const Board& board = *stage.board;
    if (std::exchange(m_board, stage.board) != stage.board)
        m_pieces = PieceFigures(board);
    // A piece just out of sight may reach into it.
    const Rect nearSight = inSight.grownBy(2);
    SceneFrame frame{.tiles = m_pieces.tilesWithin(nearSight, current, m_flashing),
                     .rival = rivalFiguresOf(race, previous, current, blend),
                     .pieces = m_pieces.within(nearSight, stage, current, m_flashing),
                     .bursts = burstsOf(stage, current, blend, inSight, m_flashing),
                     .actors = figuresOf(stage, previous, current, blend, m_flashing),
                     .energizer = energizerAt(current.tick, m_flashing),
                     .arrowFrame = arrowFrameAt(current.tick, m_flashing),
                     .wallsLit = m_flashing.lightsWalls(current),
                     .isDark = stage.rules.light > 0 && !m_areLightsOn && current.phase != Phase::Cleared};
    std::vector<Point> players(current.playerCount);
    for (int seat = 0; seat < current.playerCount; ++seat)
        players[seat] = playerPlace(board, previous, current, blend, seat);
    if (players.size() > 1 && current.phase != Phase::GameOver)
        frame.tags = tagsOfPlayers(players, board.maze(), inSight);
    // An exit that has opened shines in the dark, and people must see the ghosts that they steer.
    const bool hasOpened = stage.rules.goal.needsEveryDot() && isExitOpen(stage, current);
    std::vector<Point> glows = hasOpened ? m_pieces.exits() : std::vector<Point>();
    for (const Figure& figure : frame.actors)
        if (const auto* seat = std::get_if<SeatSprite>(&figure.sprite); seat && seat->part == SeatSprite::Part::Ring)
            glows.push_back(figure.place);
    m_darkness.follow(stage, current, players, glows);
    if (frame.isDark)
        std::erase_if(frame.actors, [&](const Figure& figure) { return !m_darkness.isLit(figure.place); });
    addBeacons(frame.pieces, stage, current, m_flashing);
    if (m_flashing.pulses())
        m_pieces.addFlares(frame.actors);
    m_popUps.watch(stage, current, m_pieces.exits());
    m_popUps.addTo(frame.actors, board.maze(), m_flashing);
    // Last among the pieces, so that they lie under all that moves and shift no other figure's place in its layer.
    m_popUps.addRipplesTo(frame.pieces, inSight, m_flashing);
    addRipplesOf(frame.pieces, stage, current, inSight, m_flashing);
    m_popUps.addBurstsTo(frame.bursts, m_flashing);
    if (const std::optional<Ticks> age = m_popUps.nearMissAge())
        addStartle(frame.actors, playerPlace(board, previous, current, blend, m_popUps.nearMissSeat()), *age,
                   board.maze(), m_flashing);
    addPointers(frame.actors, inSight);
    return frame;
}

std::vector<Figure> Scene::mapMarks(const Stage& stage, const GameState& state) const {
    std::vector<Figure> marks = m_pieces.mapMarks(stage, state);
    std::erase_if(marks, [&](const Figure& mark) { return !m_darkness.isSeen(mark.place); });
    return marks;
}

SceneSound Scene::hear(const Stage& stage, const GameState& previous, const GameState& current, Events events) {
    std::vector<Sound> effects = effectsFor(stage, previous, current, events);
    m_nearMissCooldown = std::max(0, m_nearMissCooldown - 1);
    if (m_nearMissCooldown > 0)
        std::erase(effects, Sound::NearMiss);
    else if (std::ranges::count(effects, Sound::NearMiss) > 0)
        m_nearMissCooldown = nearMissCooldownTicks;
    return {effects, musicFor(stage, current)};
}

} // namespace mw
