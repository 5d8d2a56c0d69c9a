#include "engine/bots/trials.h"

#include "engine/bots/autopilot.h"
#include "engine/sim/replay.h"

#include <algorithm>

namespace mw {
namespace {

/// Less than any ghost of the presets takes for a tile.
constexpr Ticks trafficSampleTicks = 4;

void countTraffic(const GameState& state, Tally& tally) {
    for (const Ghost& ghost : state.ghosts())
        if (ghost.status == GhostStatus::Roaming)
            ++tally.heat[ordinal(Heat::GhostTraffic)][ghost.tile];
}

void countLastDots(const Board& board, const GameState& state, Tally& tally) {
    for (int dot = 0; dot < std::ssize(board.dotTiles()); ++dot)
        if (state.dots.has(dot))
            ++tally.heat[ordinal(Heat::LastDots)][board.dotTiles()[dot]];
}

[[gnu::flatten]] bool playTrial(const Stage& stage, Seed seed, Autopilot& bot, Tally& tally,
                                const std::function<bool()>& keepGoing) {
    const Ticks cap = tickCapOf(stage);
    GameState state = newGame(stage, seed, Countdown::Skip);
    // Fewer than ten dots still have a last one. A goal that does not need them all has only those that are left over.
    const int dots = state.dots.left();
    const int lastDots = stage.rules.goal.needsEveryDot() ? std::max(dots / 10, std::min(dots - 1, 1)) : -1;
    while (!hasEnded(state) && state.tick < cap) {
        const Events events = step(stage, state, {bot.steer(stage, state)});
        if (events.has(Event::Caught)) {
            tally.countDeath(state);
            ++tally.heat[ordinal(Heat::Deaths)][state.player().tile];
        }
        if (state.dots.left() == lastDots && (events.has(Event::DotEaten) || events.has(Event::EnergizerEaten)))
            countLastDots(*stage.board, state, tally);
        if (state.tick % trafficSampleTicks != 0)
            continue;
        if (state.phase == Phase::Play)
            countTraffic(state, tally);
        if (keepGoing && !keepGoing())
            return false;
    }
    if (state.dots.left() > lastDots)
        countLastDots(*stage.board, state, tally);
    ++tally.games;
    tally.score += state.score;
    tally.ticks += state.tick;
    if (state.phase == Phase::Cleared) {
        ++tally.clears;
        tally.clearTicks += state.tick;
    } else if (state.phase != Phase::GameOver) {
        ++tally.timeouts;
    }
    return true;
}

/// One game through a campaign, between two of its mazes.
struct CampaignTrial {
    Random seeds;
    GameState state = GameState();
    int continues = 0;
};

/// Plays the next maze, with continues, and says whether the bot got past it.
[[gnu::flatten]] bool playOn(CampaignTrial& trial, const Stage& stage, Autopilot& bot, Skill skill, Tally& tally,
                             const std::function<bool()>& keepGoing) {
    const Ticks cap = tickCapOf(stage);
    GameState& state = trial.state;
    for (;; ++trial.continues) {
        bot.restart(trial.seeds.next(), habitsOf(skill));
        if (state.phase == Phase::Cleared)
            startRound(stage, state);
        else
            state = newGame(stage, trial.seeds.next(), Countdown::Skip);
        const Ticks end = state.tick + cap;
        while (!hasEnded(state) && state.tick < end) {
            if (keepGoing && state.tick % trafficSampleTicks == 0 && !keepGoing())
                return false;
            tally.deaths += step(stage, state, {bot.steer(stage, state)}).has(Event::Caught) ? 1 : 0;
        }
        if (state.phase == Phase::Cleared)
            return true;
        if (state.phase != Phase::GameOver)
            ++tally.timeouts;
        if (state.phase != Phase::GameOver || trial.continues == mostContinues)
            return false;
    }
}

std::uint64_t numberOfGame(const Batch& batch, int game) {
    return Random(batch.seed).next() + game;
}

} // namespace

int gameLengthOf(const Level& level) {
    const int thirdOfTiles = static_cast<int>(level.maze.size()) / 3;
    return std::max(goalOf(level.rules).needsEveryDot() ? edibleCount(level.maze) : thirdOfTiles, 1);
}

Ticks tickCapOf(const Stage& stage) {
    constexpr std::int64_t lapsAllowed = 12;
    const auto isWalkable = [](const Square& square) { return canWalk(Walker::Player, square.tile); };
    const std::int64_t lap =
        std::ranges::count_if(stage.board->squares(), isWalkable) * tileLength / stage.tuning.playerSpeed;
    const std::int64_t clock = stage.rules.goal.endsOnClock() ? stage.tuning.timeLimit : 0;
    const std::int64_t waits = 2 * (clock + std::ranges::max(stage.rules.pulse)) * stage.rules.lives;
    const std::int64_t walks = std::max<std::int64_t>(lapsAllowed * lap, 10 * 60 * ticksPerSecond);
    return static_cast<Ticks>(std::min<std::int64_t>(walks + waits, maxReplayTicks));
}

Tally playBatch(const Stage& stage, const Batch& batch, const std::function<bool()>& keepGoing) {
    Tally tally;
    tally.heat.fill(std::vector<std::int64_t>(stage.board->squares().size()));
    Autopilot bot(0);
    for (int game = batch.first; game < batch.first + batch.count; ++game) {
        const std::uint64_t number = numberOfGame(batch, game);
        const int clears = tally.clears;
        Random seeds(number);
        bot.restart(seeds.next(), habitsOf(batch.skill));
        if (!playTrial(stage, seeds.next(), bot, tally, keepGoing))
            break;
        tally.outcomes.push_back({number, tally.clears > clears});
    }
    tally.tilesSearched = bot.tilesSearched();
    // The numbers may wrap around.
    std::ranges::sort(tally.outcomes);
    return tally;
}

Tally playCampaignBatch(const Course& course, const Batch& batch, const std::function<bool()>& keepGoing) {
    Tally tally{.games = batch.count};
    std::vector<CampaignTrial> trials;
    trials.reserve(batch.count);
    for (int game = batch.first; game < batch.first + batch.count; ++game)
        trials.push_back({Random(numberOfGame(batch, game))});
    // The games go maze by maze together, so that only one board is in memory and is built once for them all.
    for (Slot slot = 0; slot < course.campaign().levels.size() && !trials.empty(); ++slot) {
        const Stage stage = course.stageFor(roundOf(slot));
        Autopilot bot(0);
        std::vector<CampaignTrial> goingOn;
        for (CampaignTrial& trial : trials)
            if (playOn(trial, stage, bot, batch.skill, tally, keepGoing))
                goingOn.push_back(trial);
        trials = std::move(goingOn);
    }
    for (const CampaignTrial& trial : trials) {
        ++tally.finishes[trial.continues];
        tally.clears += trial.continues == 0 ? 1 : 0;
    }
    return tally;
}

} // namespace mw
