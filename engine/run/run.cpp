#include "engine/run/run.h"

#include "engine/bots/tuner.h"
#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"

#include <algorithm>
#include <set>

namespace mw {
namespace {

GameSetup setupOfLeg(const RunSpec& spec, Round round) {
    GameSetup setup = spec.played();
    setup.round = round;
    // A continue refills the campaign's lives, not the maze's own. Release 2's retries must replay as they were.
    if (round != spec.game.round && spec.difficulty != Difficulty::Unscored)
        if (Campaign refilled = withFirstLives(setup.course->campaign()); refilled != setup.course->campaign())
            setup.course = *Course::ofRecording(std::move(refilled));
    return setup;
}

} // namespace

RunSpec RunSpec::endless(Seed seed, Difficulty difficulty, Generator generator) {
    Campaign mazes = generator == Generator::Varied ? generateVariedCampaign(seed) : generateCampaign(seed);
    return {{*Course::from(std::move(mazes)), 1, seed}, RunKind::Endless, difficulty, {}, generator};
}

std::optional<RunSpec> RunSpec::daily(Seed date, const std::function<bool()>& keepGoing) {
    const std::optional<Level> level = generateVaried(date, variedSizes.usual, keepGoing);
    if (!level)
        return std::nullopt;
    return RunSpec{
        {*Course::from(Campaign::of(*level)), 1, date}, RunKind::Daily, Difficulty::Normal, {}, Generator::Varied};
}

GameSetup RunSpec::played() const {
    GameSetup setup = game;
    if (difficulty == Difficulty::Hard)
        setup.course = *Course::ofRecording(hardened(campaign()));
    else if (difficulty == Difficulty::Relaxed)
        setup.course = *Course::ofRecording(relaxed(campaign()));
    return setup;
}

RunSpec RunSpec::again(Seed freshSeed) const {
    RunSpec next = *this;
    next.game.rules = newestRules;
    if (kind != RunKind::Endless && kind != RunKind::Daily)
        next.game.seed = freshSeed;
    if (difficulty == Difficulty::Unscored)
        next.difficulty = Difficulty::Relaxed;
    return next;
}

Run::Run(const RunSpec& spec, Records* records) : Run(spec, {.legRound = spec.game.round}, {}, records) {}

Run::Run(Timeline recorded)
    : m_spec{recorded.setup(), RunKind::Replay}, m_timeline(std::move(recorded)), m_autopilot(m_spec.game.seed) {
    seek(0);
}

Run::Run(RunSpec spec, RunProgress progress, const std::vector<Direction>& moves, Records* records)
    : m_spec(std::move(spec)), m_progress(std::move(progress)), m_records(records),
      m_timeline(setupOfLeg(m_spec, m_progress.legRound)), m_previous(state()), m_result{.round = state().round},
      m_autopilot(m_spec.game.seed), m_isOnAutopilot(kind() == RunKind::Attract) {
    const std::size_t players = m_spec.game.players;
    for (std::size_t first = 0; first + players <= moves.size(); first += players) {
        Input input;
        std::copy_n(&moves[first], players, players > 1 ? input.seats.data() : &input.held);
        advance(input);
    }
    beginMaze();
}

std::vector<Direction> Run::moves() const {
    const int players = m_spec.game.players;
    std::vector<Direction> moves;
    for (const Input& input : m_timeline.inputs())
        std::copy_n(players > 1 ? input.seats.data() : &input.held, players, std::back_inserter(moves));
    return moves;
}

Events Run::tick(Input input) {
    if (m_isOnAutopilot)
        input.held = m_autopilot.steer(stage(), state());
    input = m_seatBots.steer(stage(), state(), input);
    input.invulnerable = m_isInvulnerable;
    if (kind() == RunKind::Playtest) {
        m_autopilotTicks.resize(m_timeline.now());
        m_autopilotTicks.push_back(m_isOnAutopilot);
    }
    m_progress.speedPercent = std::min(m_progress.speedPercent, m_speedPercent);
    m_progress.isMazeSlowed |= m_speedPercent < 100 && isOnTheClock(state());

    const Events events = advance(input);
    if (events.has(Event::RoundStarted)) {
        m_progress.isMazeSlowed = false;
        beginMaze();
    }
    if (m_race)
        m_race->advanceTo(m_result, state());
    if (events.has(Event::Cleared) && m_spec.isOwnGame())
        noteClear();
    return events;
}

Events Run::advance(const Input& input) {
    m_previous = state();
    const Events events = kind() == RunKind::Replay ? m_timeline.replayTick() : m_timeline.play(input);
    m_result.follow(m_previous, state(), events);
    // A state of the last round's board must not be drawn on this one.
    if (events.has(Event::RoundStarted))
        m_previous = state();
    return events;
}

void Run::seek(Ticks tick) {
    m_timeline.seek(tick);
    m_previous = state();
    m_result = {.round = state().round};
    // The autopilot's plan was made for another moment.
    m_autopilot = Autopilot(m_spec.game.seed);
}

void Run::beginMaze() {
    const Campaign& campaign = m_spec.campaign();
    const bool hasStar =
        winsMedals() && m_spec.difficulty != Difficulty::Relaxed && isTimedRound(campaign, state().round);
    m_markToBeat = hasStar ? mw::markToBeat(level(), campaign.tableRoundFor(state().round)) : std::nullopt;
    m_outcome = {};
    m_passedCard.reset();
    m_race.reset();
    setRival(m_rival);
}

void Run::noteClear() {
    m_progress.cleared.push_back(m_result);
    if (!winsMedals())
        return;
    const Campaign& campaign = m_spec.campaign();
    const bool isRelaxed = m_spec.difficulty == Difficulty::Relaxed;
    MazeRecord made{isRelaxed ? Medals{.cleared = true} : medalsFor(m_result, markToBeat())};
    // A best mark is raced against, so its moves must play on the level itself.
    if (m_spec.isAsWritten() && !m_progress.isMazeSlowed && isTimedRound(campaign, m_result.round))
        made.best = mark();
    const MazeRecord before = m_records->recordOf(campaign, m_result.round);
    m_outcome = {before, made.medals, made.medals.without(before.medals), before.isBeatenBy(made.best)};
    m_records->improve(campaign, m_result.round, made, latestRoundOf(m_timeline));
}

std::optional<Card> Run::dueCard() const {
    if (state().phase == Phase::GameOver && !m_spec.canRewind())
        return Card::GameOver;
    if (!m_spec.isOwnGame())
        return std::nullopt;
    if (state().phase == Phase::Ready && m_result.time == 0 && !m_passedCard)
        return Card::Maze;
    // On the clear's last tick, so that the cleared maze still lies behind the cards.
    if (state().phase != Phase::Cleared || state().phaseLeft > 1 || m_passedCard > Card::Tally)
        return std::nullopt;
    return m_passedCard == Card::Tally ? cardAfterTally() : Card::Tally;
}

std::optional<Card> Run::cardAfterTally() const {
    if (kind() == RunKind::Rush)
        return Card::GameOver;
    const Campaign& campaign = m_spec.campaign();
    std::set<Slot> earlier;
    for (const RoundResult& maze : m_progress.cleared)
        if (maze.round != state().round)
            earlier.insert(campaign.slotFor(maze.round));
    const Slot slot = campaign.slotFor(state().round);
    if (kind() == RunKind::Endless || earlier.contains(slot))
        return std::nullopt;
    if (earlier.size() + 1 == campaign.levels.size())
        return Card::Ending;
    return slot.value() + 1 == campaign.levels.size() ? std::optional(Card::LastMaze) : std::nullopt;
}

void Run::passCard() {
    if (const std::optional<Card> card = dueCard(); card && card != Card::GameOver)
        m_passedCard = card;
}

bool Run::canContinue() const {
    // A scored level that is played alone has nothing to go on from, until it comes round again.
    const bool isOneMaze = m_spec.campaign().levels.size() == 1 && isOnFirstMaze() && m_spec.isScored();
    return m_spec.isOwnGame() && !m_progress.isGivenUp && !isOneMaze;
}

Run Run::continued(Seed freshSeed) const {
    RunSpec spec = m_spec.again(freshSeed);
    spec.difficulty = m_spec.difficulty;
    RunProgress progress{.leg = m_progress.leg + 1,
                         .legRound = std::min<Round>(state().round, maxRound),
                         .continues = m_progress.continues + 1,
                         .cleared = m_progress.cleared,
                         .deathsInRetries = m_progress.deathsInRetries + m_result.deaths,
                         .isForfeit = m_progress.isForfeit};
    std::erase_if(progress.cleared, [&](const RoundResult& maze) { return maze.round >= progress.legRound; });
    Run next(spec, std::move(progress), {}, m_records);
    next.setSpeedPercent(m_speedPercent);
    next.setRival(m_rival);
    return next;
}

void Run::setRival(Rival who) {
    m_rival = who;
    if (m_race && m_race->who() == who)
        return;
    m_race = raceAgainst(who);
    if (m_race)
        m_race->advanceTo(m_result, state());
}

std::optional<Race> Run::raceAgainst(Rival who) const {
    if (who == Rival::Nobody || !m_spec.isOwnGame() || m_spec.isTogether() || !m_spec.isAsWritten())
        return std::nullopt;
    // Not the leg's own stage: a continue may have changed the level's lives, and with them its fingerprint.
    const Stage written = m_spec.game.course->stageFor(state().round).under(m_spec.game.rules);
    if (who == Rival::Author)
        return Race::againstAuthor(written);
    std::optional<RecordedClear> best =
        m_records ? m_records->bestClear(m_spec.campaign(), state().round) : std::nullopt;
    return best ? std::optional(Race::againstBest(written, std::move(*best))) : std::nullopt;
}

void Run::setAutopilot(bool on) {
    m_isOnAutopilot = on;
    m_autopilot = Autopilot(m_spec.game.seed);
}

const Level& Run::level() const {
    return m_spec.campaign().levelFor(state().round);
}

RoundResult Run::total() const {
    RoundResult total{.deaths = m_progress.deathsInRetries};
    for (const RoundResult& maze : m_progress.cleared) {
        total.time += maze.time;
        total.score += maze.score;
        total.deaths += maze.deaths;
        total.ghostsEaten += maze.ghostsEaten;
        total.fruitEaten += maze.fruitEaten;
    }
    return total;
}

} // namespace mw
