#pragma once

#include "editor/document/document.h"
#include "editor/ui/background_job.h"
#include "engine/bots/prover.h"

#include <compare>
#include <map>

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
    int round() const { return m_subject.round; }
    /// The round of the level's own proof, while that is ForAnotherRound.
    int savedRound() const { return m_savedProof->round; }
    /// Of the search that is running, or that last failed.
    SearchProgress progress() const;

    void prove();
    /// Stops a search, or the making of a replay.
    void cancel();
    void watch();
    /// Writes the proof that was found into the level, as one undo step.
    void save();
    /// Does so for each level with a proof that was never saved. A lone level keeps a proof of another round.
    void saveNewProofs();

signals:
    void changed();
    void replayReady(const mw::Timeline& timeline);

private:
    /// All that a proof depends on.
    struct Subject {
        std::uint64_t fingerprint = 0;
        int round = 1;

        auto operator<=>(const Subject&) const = default;
    };

    struct Outcome {
        ProofSearch search;
        bool isNewProof = false;
    };

    const ProofSearch& lastSearch() const { return m_outcomes.at(m_subject).search; }

    void follow();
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
    Seed m_nextSeed = 1;

    BackgroundJob<bool> m_checking;
    BackgroundJob<ProofSearch> m_searching;
    BackgroundJob<Timeline> m_recording;
};

} // namespace mw
