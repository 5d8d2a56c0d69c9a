#include "engine/bots/people.h"

#include "engine/level/level.h"
#include "engine/level/ramp.h"

#include <algorithm>
#include <set>

namespace mw {
namespace {

void noteStep(const Board& board, TileIndex from, TileIndex to, Trail& trail) {
    const Square& left = board.square(from);
    const auto mark = [&](Cell cell, Direction side) { trail.walked[cell] = {trail.walked[cell].sides.with(side), 1}; };
    for (const Direction way : left.playerExits) {
        if (left.neighbor(way) == to) {
            mark(left.cell, way);
            mark(board.square(to).cell, opposite(way));
        }
    }
}

/// From the start of play in a maze to its clear, or to the end of the inputs.
Attempt playAttempt(Game& game, std::span<const Input> inputs, const std::function<bool()>& keepGoing) {
    const GameState& state = game.state();
    const Board& board = *game.stage().board;
    Attempt attempt{state.round, {}, {.walked = {board.maze().width(), board.maze().height()}, .attempts = 1}};
    Tally& tally = attempt.tally;
    const Ticks firstTick = state.tick;
    const Score firstScore = state.score;
    while (!hasEnded(state) && state.tick < std::ssize(inputs) && (!keepGoing || keepGoing())) {
        const auto before = state.playerSlots;
        // Between lives the players are put back, and walk nowhere.
        const bool walks = state.phase == Phase::Play;
        const Events events = game.advance(inputs[state.tick]);
        for (int seat = 0; walks && seat < state.playerCount; ++seat)
            if (!before[seat].isDown())
                noteStep(board, before[seat].tile, state.playerSlots[seat].tile, attempt.trail);
        if (events.has(Event::Caught)) {
            attempt.trail.deaths.push_back({board.square(state.playerSlots[state.playerMet].tile).cell, state.tick});
            tally.countDeath(state);
        }
    }
    tally.games = hasEnded(state) || tally.deaths > 0 ? 1 : 0;
    tally.score = tally.games * (state.score - firstScore);
    tally.clears = state.phase == Phase::Cleared ? 1 : 0;
    tally.clearTicks = tally.clears > 0 ? state.tick - firstTick : 0;
    return attempt;
}

/// Whether nine tiles in ten are the same.
bool looksLike(const Maze& one, const Maze& other) {
    return one.width() == other.width() && one.height() == other.height() &&
           10 * std::inner_product(one.values().begin(), one.values().end(), other.values().begin(), 0, std::plus(),
                                   std::equal_to()) >=
               9 * one.size();
}

/// Finds the level of a campaign that a recorded one is a version of.
class LevelMatcher {
public:
    enum class Version : std::uint8_t { Same, OtherDifficulty, Older };
    struct Match {
        Slot slot;
        Version version;
    };

    explicit LevelMatcher(const Campaign& campaign) : m_campaign(campaign) {}

    /// By fingerprint, or else by name, or else by place.
    std::optional<Match> matchOf(const Campaign& recorded, Slot place) {
        const Level& level = recorded.levels[place];
        const std::uint64_t print = fingerprintOf(withLivesOf(level, recorded.levels.front()));
        if (const auto slot = slotWhere(place, [&](Slot each) { return printsOf(each)[0] == print; }))
            return Match{*slot, Version::Same};
        const auto hasSameName = [&](Slot each) { return m_campaign.levels[each].name == level.name; };
        if (const auto slot = level.name.empty() ? std::nullopt : slotWhere(place, hasSameName))
            return Match{*slot,
                         std::ranges::count(printsOf(*slot), print) > 0 ? Version::OtherDifficulty : Version::Older};
        if (place >= m_campaign.levels.size())
            return std::nullopt;
        // A level that moved up into this place is not the one that was there.
        const Level& successor = m_campaign.levels[place];
        const bool hasMoved =
            !successor.name.empty() && std::ranges::count(recorded.levels, successor.name, &Level::name) > 0;
        const bool isRelated =
            (!recorded.name.empty() && recorded.name == m_campaign.name) || looksLike(level.maze, successor.maze);
        return isRelated && !hasMoved ? std::optional(Match{place, Version::Older}) : std::nullopt;
    }

private:
    /// Of several, the one in the same place.
    std::optional<Slot> slotWhere(Slot place, const std::function<bool(Slot)>& fits) const {
        if (place < m_campaign.levels.size() && fits(place))
            return place;
        for (Slot slot = 0; slot < m_campaign.levels.size(); ++slot)
            if (fits(slot))
                return slot;
        return std::nullopt;
    }

    /// As written, Relaxed and Hard. All have the campaign's lives, which a continue writes into every level.
    const std::array<std::uint64_t, 3>& printsOf(Slot slot) {
        const auto [prints, isNew] = m_prints.try_emplace(slot);
        if (isNew) {
            const Campaign alone = Campaign::of(withLivesOf(m_campaign.levels[slot], m_campaign.levels.front()));
            prints->second = {fingerprintOf(alone.levels[0]), fingerprintOf(relaxed(alone).levels[0]),
                              fingerprintOf(hardened(alone).levels[0])};
        }
        return prints->second;
    }

    const Campaign& m_campaign;
    std::map<Slot, std::array<std::uint64_t, 3>> m_prints;
};

/// Whether one is the other, or its beginning.
bool isSameGame(const Timeline& one, const Timeline& other) {
    const auto [left, right] = std::ranges::mismatch(one.inputs(), other.inputs());
    return one.hashes().front() == other.hashes().front() && one.setup().seed == other.setup().seed &&
           (left == one.inputs().end() || right == other.inputs().end()) &&
           fingerprintOf(one.setup().course->campaign().levelFor(one.setup().round)) ==
               fingerprintOf(other.setup().course->campaign().levelFor(other.setup().round));
}

} // namespace

Trail& Trail::operator+=(const Trail& more) {
    more.walked.forEachCell([&](Cell cell) {
        if (walked.contains(cell))
            walked[cell] = {walked[cell].sides.with(more.walked[cell].sides),
                            walked[cell].visits + more.walked[cell].visits};
    });
    std::ranges::copy_if(more.deaths, std::back_inserter(deaths),
                         [&](const Death& death) { return walked.contains(death.cell); });
    attempts += more.attempts;
    return *this;
}

std::vector<Attempt> attemptsIn(const Timeline& game, const std::function<bool()>& keepGoing) {
    const auto inputs = std::span(game.inputs()).first(static_cast<std::size_t>(game.now()));
    std::vector<Attempt> attempts;
    for (Game played(game.setup()); played.state().tick < game.now() && (!keepGoing || keepGoing());) {
        if (played.state().phase == Phase::Play)
            attempts.push_back(playAttempt(played, inputs, keepGoing));
        else
            played.advance(inputs[played.state().tick]);
    }
    return attempts;
}

PlayedGames playedGames(const std::string& file, std::vector<Timeline> timelines,
                        const std::function<bool()>& keepGoing) {
    PlayedGames games;
    for (Timeline& timeline : timelines) {
        timeline.seek(timeline.length());
        std::vector<Attempt> attempts = attemptsIn(timeline, keepGoing);
        games.push_back(std::make_shared<PlayedGame>(PlayedGame{file, std::move(timeline), std::move(attempts)}));
    }
    return games;
}

void People::add(const PlayedGames& games) {
    for (const auto& game : games) {
        const auto twin = std::ranges::find_if(
            m_games, [&](const auto& known) { return isSameGame(known->timeline, game->timeline); });
        if (twin == m_games.end())
            m_games.push_back(game);
        else if (game->timeline.length() > (*twin)->timeline.length())
            *twin = game;
    }
}

PeopleResults People::resultsOn(const Campaign& campaign, Slot slot, TableRound round) const {
    using enum LevelMatcher::Version;
    const Maze& maze = campaign.levels[slot].maze;
    PeopleResults results;
    results.trail.walked = {maze.width(), maze.height()};
    LevelMatcher matcher(campaign);
    for (std::size_t game = 0; game < m_games.size(); ++game) {
        const Timeline& timeline = m_games[game]->timeline;
        const Campaign& recorded = timeline.setup().course->campaign();
        const bool isPlain =
            timeline.setup().seats() == 0 && std::ranges::none_of(timeline.inputs(), &Input::invulnerable);
        for (const Attempt& played : m_games[game]->attempts) {
            const Slot place = recorded.slotFor(played.round);
            const auto match = matcher.matchOf(recorded, place);
            if (!match || match->slot != slot)
                continue;
            Attempt attempt = played;
            for (Death& death : attempt.trail.deaths)
                death = {death.cell, death.tick, game, match->version == Older};
            results.trail += attempt.trail;
            // A level that has moved keeps its first lap, though it may now begin with another round.
            const bool isSameRound =
                recorded.tableRoundFor(played.round) == round ||
                (played.round == roundOf(place) && round == firstRoundInSlot(campaign.levels[slot], slot));
            if (isPlain && isSameRound && match->version != OtherDifficulty)
                (match->version == Older ? results.older : results.current) += attempt.tally;
            else
                ++results.uncounted;
        }
    }
    return results;
}

std::vector<std::string> People::strangersTo(const Campaign& campaign) const {
    LevelMatcher matcher(campaign);
    std::set<std::string> known;
    std::set<std::string> strangers;
    for (const auto& game : m_games) {
        const GameSetup& setup = game->timeline.setup();
        const Campaign& recorded = setup.course->campaign();
        bool belongs = false;
        for (Round round = setup.round; !belongs && round <= game->timeline.game().state().round; ++round)
            belongs = matcher.matchOf(recorded, recorded.slotFor(round)).has_value();
        (belongs ? known : strangers).insert(game->file);
    }
    std::erase_if(strangers, [&](const std::string& file) { return known.contains(file); });
    return {strangers.begin(), strangers.end()};
}

} // namespace mw
