#pragma once

#include "app/play/race.h"

#include <memory>

namespace mw {

class OptionRow;
class Profile;
struct Run;

/// Gives each maze of a run the rival that the settings ask for, and keeps it in step. It only reads the run.
class RaceKeeper {
public:
    /// Call after every tick, and when the settings change. Null while there is nobody to race.
    std::shared_ptr<const Race> follow(const Run& run, const Profile& profile);

private:
    /// What a rival is picked for.
    struct Matchup {
        Rival who = Rival::Nobody;
        Round round = 0;

        bool operator==(const Matchup&) const = default;
    };

    Matchup m_matchup;
    Ticks m_time = 0;
    std::shared_ptr<Race> m_race;
};

/// The choice of rival, with the time of each in the run's present maze. Null if that has none.
OptionRow* makeRivalRow(const Run& run, Profile& profile);

} // namespace mw
