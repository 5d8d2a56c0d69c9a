#include "editor/document/ghost_preview.h"

#include "editor/document/ghost_edits.h"
#include "engine/level/aim_rule.h"
#include "engine/sim/step.h"

#include <algorithm>
#include <numeric>

namespace mw {
namespace {

/// Ghosts walk gates as they do floor, so this ends every error about the player and changes no route.
void confinePlayer(Level& level) {
    Maze& maze = level.maze;
    const std::vector<Cell> open = maze.cellsWhere([&](Cell cell) {
        const Tile tile = maze[cell];
        const bool steersGhosts = arrowOf(tile) || gateOf(tile) || (portalOf(tile) && countOf(maze, tile) == 2);
        return canWalk(Walker::Ghost, tile) && !steersGhosts;
    });
    setTiles(maze, open, Tile::Gate);
    const auto gateBeside = [&](Cell cell) -> std::optional<Cell> {
        for (const Direction side : allDirections)
            if (maze[maze.neighbor(cell, side)] == Tile::Gate)
                return maze.neighbor(cell, side);
        return std::nullopt;
    };
    const auto start = std::ranges::find_if(open, [&](Cell cell) {
        const auto startsHere = [&](const GhostSpec& ghost) { return ghost.start && ghost.start->cell() == cell; };
        return gateBeside(cell) && std::ranges::none_of(*level.ghosts, startsHere);
    });
    if (start == open.end())
        return;
    maze[gateBeside(*start).value_or(*start)] = Tile::Dot;
    maze[*start] = Tile::Start;
}

void replaceBrokenRules(std::vector<GhostSpec>& ghosts, const std::vector<GhostSpec>& earlier) {
    for (GhostIndex place = 0; place < ghosts.size(); ++place)
        for (const auto key : {&GhostSpec::chase, &GhostSpec::scatter})
            if (std::optional<std::string>& rule = ghosts[place].*key; rule && !AimRule::parse(*rule))
                rule = earlier.size() == ghosts.size() ? earlier[place].*key : std::nullopt;
}

/// A ghost without a start would be placed again each time the house changes.
void removeGhostsWithoutStart(std::vector<GhostSpec>& ghosts, std::vector<GhostIndex>& places) {
    for (auto ghost = std::ssize(ghosts) - 1; ghost >= 0; --ghost) {
        if (ghosts[ghost].start)
            continue;
        ghosts.erase(ghosts.begin() + ghost);
        places.erase(places.begin() + ghost);
    }
}

/// Takes the start from the ghosts at fault, and walls up the tiles at fault.
void removeFaults(Level& level, const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        if (!isError(problem.code))
            continue;
        if (const std::optional<GhostIndex> ghost = ghostWith(problem))
            (*level.ghosts)[*ghost].start.reset();
        else
            setTiles(level.maze, problem.tiles, Tile::Wall);
    }
}

/// `places` loses the ghosts that the board does not have.
std::shared_ptr<const Board> boardForGhosts(Level level, std::vector<GhostIndex>& places) {
    level.table.clear();
    // A goal would miss its exit or its time limit here, and steers no ghost.
    level.rules.overrides.erase(Option::Goal);
    std::erase_if(level.noUp, [&](Cell mark) { return !level.maze.contains(mark); });
    std::erase_if(level.rules.overrides, [](const auto& entry) { return !fieldOf(entry.first).allows(entry.second); });
    removeGhostsWithoutStart(*level.ghosts, places);
    // A scatter rule may ask where the player is and how many dots are left, so the true maze is tried first.
    if (std::ranges::any_of(*level.ghosts, [](const GhostSpec& ghost) { return ghost.scatter.has_value(); }))
        if (const auto board = Board::from(level))
            return *board;
    confinePlayer(level);
    // A removal can bring new errors: a ghost in a house that was walled up, and then the floor that only it reached.
    for (;;) {
        const auto board = Board::from(level);
        if (board)
            return *board;
        const Level before = level;
        removeFaults(level, board.error());
        removeGhostsWithoutStart(*level.ghosts, places);
        if (level == before)
            return nullptr;
    }
}

} // namespace

std::vector<Aim> GhostPreview::aimsAt(Cell player, Direction facing) const {
    if (!stage)
        return {};
    const Board& board = *stage->board;
    const GameState state = newGame(*stage, 1, Countdown::Skip);
    TargetInputs inputs = targetInputsOf(board, state);
    inputs.player = player;
    inputs.facing = facing;
    inputs.dotsLeft = dots;
    std::vector<Aim> aims;
    aims.reserve(board.ghosts().size());
    for (int ghost = 0; ghost < state.ghostCount; ++ghost)
        aims.push_back(chaseAim(*stage, ghost, board.square(state.ghostSlots[ghost].tile).cell, inputs));
    return aims;
}

GhostPreview previewGhosts(const Level& level, const std::vector<GhostSpec>& earlier) {
    GhostPreview preview;
    preview.dots = countOf(level.maze, Tile::Dot) + countOf(level.maze, Tile::Energizer);
    preview.ghosts = placeGhosts(level);
    replaceBrokenRules(preview.ghosts, earlier);
    preview.places.resize(preview.ghosts.size());
    std::iota(preview.places.begin(), preview.places.end(), 0);

    Level placed = level;
    placed.ghosts = preview.ghosts;
    const std::shared_ptr<const Board> board = boardForGhosts(std::move(placed), preview.places);
    if (!board)
        return {};
    const Stage& stage = preview.stage.emplace(board, TableRound(1));
    for (int ghost = 0; ghost < std::ssize(board->ghosts()); ++ghost)
        preview.routes.push_back(scatterRoute(stage, ghost));
    return preview;
}

GhostForecaster::GhostForecaster(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_work.onResult([this](const GhostPreview& preview) {
        m_isWorking = false;
        if (m_asked) {
            m_preview = preview;
            emit changed();
        }
        schedule();
    });
    connect(&document, &Document::changed, this, &GhostForecaster::schedule);
    connect(&document, &Document::replaced, this, &GhostForecaster::forget);
    connect(&document.choice(), &Choice::levelChanged, this, &GhostForecaster::forget);
    schedule();
}

void GhostForecaster::schedule() {
    if (!m_pause.isActive())
        m_pause.start();
}

void GhostForecaster::start() {
    if (m_isWorking || isCurrent())
        return;
    m_asked = m_document.level();
    m_isWorking = true;
    m_work.start([level = *m_asked, earlier = m_preview.ghosts](QPromise<GhostPreview>& promise) {
        promise.addResult(previewGhosts(level, earlier));
    });
}

void GhostForecaster::forget() {
    m_asked.reset();
    m_preview = {};
    emit changed();
}

} // namespace mw
