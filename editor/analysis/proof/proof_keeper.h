#pragma once

#include "editor/document/document.h"
#include "editor/ui/background_job.h"
#include "engine/bots/prover.h"
#include "engine/bots/recorded_clear.h"

#include <atomic>
#include <compare>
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

/// Knows whether the open level is proven. Every search and every replay runs on another thread.
class ProofKeeper : public QObject {
    Q_OBJECT

public:
    ProofKeeper(Document& document, QObject* parent);

    ProofState state() const;
    /// The chosen one; in a campaign, the level's place.
    TableRound round() const { return m_subject.round; }
    /// The round of the level's own proof, if that is not round().
    std::optional<TableRound> otherSavedRound() const;
    /// The author's time: that of the level's own proof, once it is known to hold.
    std::optional<Ticks> savedTime() const;
    /// Of the search's proof, while the state is Found.
    Ticks foundTime() const { return timeOf(*lastSearch().proof); }
    /// Of the last clean playtest of this level and round, unless that is the saved proof already.
    std::optional<Ticks> playtestTime() const;
    Goal goal() const { return goalOf(m_level.rules); }
    /// The scores that go with those three times.
    Score savedScore() const { return m_checking.result().value_or(0); }
    Score foundScore() const { return lastSearch().score; }
    Score playtestScore() const { return m_playtests.at(m_subject).score; }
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
    /// Writes that clear into the level, as one undo step. Returns its time, if there was one to save.
    std::optional<Ticks> savePlaytest();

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

    static Ticks timeOf(const Proof& proof) { return static_cast<Ticks>(proof.moves.size()); }

    void follow();
    void write(const Proof& proof, const QString& stepName);
    void checkSaved();

    Document& m_document;

    Level m_level;
    Subject m_subject;
    bool m_hasErrors = false;

    std::optional<Proof> m_savedProof;
    ProofState m_savedState = ProofState::Untried;
    /// Searching or PreparingReplay.
    std::optional<ProofState> m_busy;
    /// The last search of each subject, which undo or the choice of a level may bring back.
    std::map<Subject, Outcome> m_outcomes;
    std::map<Subject, PlayedProof> m_playtests;
    Seed m_nextSeed = 1;
    /// Written by the search that is running. A future's progress has room for only one number.
    std::shared_ptr<std::atomic<int>> m_shortfall;

    BackgroundJob<std::optional<Score>> m_checking;
    BackgroundJob<ProofSearch> m_searching;
    BackgroundJob<Timeline> m_recording;
};

} // namespace mw
