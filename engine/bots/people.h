#pragma once

#include "engine/bots/tally.h"
#include "engine/sim/timeline.h"

#include <functional>

// What recorded games say about a level, in the same terms as the bots' games.
namespace mw {

struct Death {
    Cell cell;
    Ticks tick = 0;
    /// Its place in People::games().
    std::size_t game = 0;
    /// It happened on an earlier version of the level.
    bool isOlder = false;
};

/// Where players went, over any number of attempts.
struct Trail {
    struct Steps {
        /// Those that a player came in or went out by.
        Exits sides;
        /// The attempts that came here.
        int visits = 0;
    };

    Grid<Steps> walked;
    std::vector<Death> deaths{};
    int attempts = 0;

    /// Leaves out what lies outside this trail's grid.
    Trail& operator+=(const Trail& more);
};

/// One go at one maze. One that was broken off is no game of the tally, unless it cost a life.
struct Attempt {
    Round round;
    Tally tally;
    Trail trail;
};

/// Up to the timeline's present tick, or until `keepGoing` says no.
std::vector<Attempt> attemptsIn(const Timeline& game, const std::function<bool()>& keepGoing = {});

struct PlayedGame {
    std::string file;
    /// At its end.
    Timeline timeline;
    std::vector<Attempt> attempts;
};

using PlayedGames = std::vector<std::shared_ptr<const PlayedGame>>;

PlayedGames playedGames(const std::string& file, std::vector<Timeline> timelines,
                        const std::function<bool()>& keepGoing = {});

/// How people fared in one round of one level.
struct PeopleResults {
    Tally current;
    /// On earlier versions of the level.
    Tally older;
    /// Attempts in the trail but in neither tally, since the bots play nothing like them: Together, Versus, Relaxed,
    /// Hard, invulnerable, or in another round.
    int uncounted = 0;
    Trail trail;
};

/// The games that people sent.
class People {
public:
    /// A game counts once. Of one that was saved twice as it went on, the longer stays.
    void add(const PlayedGames& games);
    const PlayedGames& games() const { return m_games; }

    PeopleResults resultsOn(const Campaign& campaign, Slot slot, TableRound round) const;
    /// The files in which no game was played on any version of any of these levels.
    std::vector<std::string> strangersTo(const Campaign& campaign) const;

private:
    PlayedGames m_games;
};

} // namespace mw
