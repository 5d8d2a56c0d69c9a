#pragma once

#include "editor/document/document.h"
#include "editor/ui/slow_work.h"
#include "engine/bots/prover.h"
#include "engine/bots/recorded_clear.h"

#include <atomic>
#include <compare>
#include <deque>
#include <map>
#include <memory>

namespace mw {

enum class ProofState : std::uint8_t {
    HasErrors,
    Untried,
    ForAnotherRound,
    Stale,
    Checking,
    Saved,
    Searching,
    NotProven,
    Found,
    PreparingReplay,
};

/// How a level's saved proof stands.
struct SavedStatus {
    /// A proof of another round than the level plays is Missing.
    enum class Kind : std::uint8_t { Missing, Checking, Stale, Holds };

    Kind kind = Kind::Missing;
    /// Set only while the proof holds.
    Mark mark{};
    ProofMaker maker = ProofMaker::Unknown;
};

/// As in "level 2" or "levels 2, 3 and 5".
QString levelsText(const std::vector<Slot>& levels);

/// Knows whether the open levels are proven. Every search and every replay runs on another thread.
class ProofKeeper : public QObject {
    Q_OBJECT

public:
    ProofKeeper(Document& document, QObject* parent);

    /// For the round in which the campaign first plays that level. Never waits: after Checking, changed() follows.
    SavedStatus statusOf(Slot slot) const;
    std::vector<Slot> levelsWhere(SavedStatus::Kind kind) const;

    /// Of the chosen level.
    ProofState state() const;
    /// The chosen round.
    TableRound round() const { return m_subject.round; }
    /// The level's own proof, of whatever round, once it is known to hold.
    const HeldProof* saved() const;
    /// The search's proof, while the state is Found.
    HeldProof found() const { return withMark(*lastSearch().proof, lastSearch().score); }
    /// The last clean playtest of this level and round, unless that is the saved proof already.
    std::optional<HeldProof> playtest() const;
    Goal goal() const { return goalOf(m_level.rules); }
    /// The saved proof if it holds, or else the one that was found.
    std::optional<Proof> proof() const;
    /// Of the search that is running, or that last failed.
    SearchProgress progress() const;

    void prove();
    /// Stops a search, or the making of a replay.
    void cancel();
    void watch();
    /// Writes the proof that was found into the level, as one undo step.
    void save();
    /// Saves for each level with a proof that was never saved, unless its own still holds, for whatever round.
    void saveNewProofs();
    /// Keeps the clean clears of a playtest, for savePlaytest(). `assisted` marks the autopilot's ticks.
    void notePlaytest(const Timeline& run, const std::vector<bool>& assisted);
    /// Writes that clear into the level, as one undo step. Returns it, if there was one to save.
    std::optional<HeldProof> savePlaytest();

signals:
    void changed();
    /// A playtest has brought a clean clear. changed() follows.
    void playtestOffered();
    void replayReady(const mw::Timeline& timeline);

private:
    /// All that a proof depends on.
    struct Subject {
        std::uint64_t fingerprint = 0;
        TableRound round = 1;

        auto operator<=>(const Subject&) const = default;
    };

    struct Outcome {
        ProofSearch search;
        bool isNewProof = false;
    };

    const ProofSearch& lastSearch() const { return m_outcomes.at(m_subject).search; }

    /// A level's fingerprint, and the hash of its proof's text.
    using CheckKey = std::pair<std::uint64_t, std::size_t>;
    using Check = std::optional<HeldProof>;

    static CheckKey keyOf(const Level& level);

    const std::vector<Level>& levels() const;
    HeldProof withMark(const Proof& proof, Score score) const;
    void follow();
    void write(const Proof& proof, const QString& stepName);
    /// Null until the level's proof has been replayed, which this sets going.
    const Check* checkOf(const Level& level) const;
    void checkNext() const;

    Document& m_document;

    Level m_level;
    Subject m_subject;
    bool m_hasErrors = false;

    /// Worked out only when asked for, so that a stroke costs nothing for levels out of sight.
    mutable std::optional<Campaign> m_campaign;
    mutable std::map<CheckKey, Check> m_checks;
    /// The first is being replayed.
    mutable std::deque<std::pair<CheckKey, Level>> m_unchecked;
    /// Searching or PreparingReplay.
    std::optional<ProofState> m_busy;
    /// The last search of each subject, which undo or the choice of a level may bring back.
    std::map<Subject, Outcome> m_outcomes;
    std::map<Subject, PlayedProof> m_playtests;
    Seed m_nextSeed = 1;
    /// Written by the search that is running. A future's progress has room for only one number.
    std::shared_ptr<std::atomic<int>> m_shortfall;

    mutable BackgroundJob<Check> m_checking;
    BackgroundJob<ProofSearch> m_searching;
    BackgroundJob<Timeline> m_recording;
};

} // namespace mw
