#include "app/shell/run/race_keeper.h"

#include "app/shell/run/run.h"
#include "app/shell/screens/option_row.h"
#include "engine/bots/proof.h"
#include "engine/formats/translate.h"
#include "engine/words/time_text.h"

#include <utility>

namespace mw {
namespace {

/// Not in playtests and replays, since a race cannot be rewound.
bool canRace(const Run& run) {
    return run.kind != RunKind::Replay && run.match.purpose() == Purpose::Play && !run.match.isVersus();
}

std::shared_ptr<Race> raceAgainst(Rival who, const Run& run, const Profile& profile) {
    if (who == Rival::Nobody || !canRace(run))
        return nullptr;
    const Stage& stage = run.match.stage();
    if (who == Rival::Best) {
        std::optional<RecordedClear> clear = profile.bestClear(run.match.setup().course->campaign(), stage.round);
        if (!clear)
            return nullptr;
        GameState start = startOf(stage, *clear);
        return std::make_shared<Race>(who, stage.under(clear->rules), std::move(start), std::move(clear->moves));
    }
    std::optional<Proof> proof = savedProof(stage.board->level());
    if (!proof || proof->round != stage.tableRound || !replaysToAClear(stage, *proof))
        return nullptr;
    return std::make_shared<Race>(who, stage.under(proof->rules), newGame(stage, proof->seed, Countdown::Skip),
                                  std::move(proof->moves));
}

} // namespace

std::shared_ptr<const Race> RaceKeeper::follow(const Run& run, const Profile& profile) {
    const Matchup matchup{profile.settings().rival, run.match.state().round};
    const bool startsOver = std::exchange(m_time, run.current.time) > run.current.time;
    if (std::exchange(m_matchup, matchup) != matchup || startsOver)
        m_race = raceAgainst(matchup.who, run, profile);
    if (m_race)
        m_race->advanceTo(m_time);
    return m_race;
}

OptionRow* makeRivalRow(const Run& run, Profile& profile) {
    const std::shared_ptr<Race> best = raceAgainst(Rival::Best, run, profile);
    const std::shared_ptr<Race> author = raceAgainst(Rival::Author, run, profile);
    if (!best && !author)
        return nullptr;
    const QStringList choices{
        mw::tr("Nobody"), best ? mw::tr("Best, %1").arg(formatTime(best->finishTime())) : mw::tr("Best (none)"),
        author ? mw::tr("Author, %1").arg(formatTime(author->finishTime())) : mw::tr("Author (none)")};
    auto* row = new OptionRow(mw::tr("Race"), choices, static_cast<int>(profile.settings().rival));
    row->setObjectName("rival");
    QObject::connect(row, &OptionRow::chosen, &profile,
                     [&profile](int index) { profile.setSetting(&Settings::rival, static_cast<Rival>(index)); });
    return row;
}

} // namespace mw
