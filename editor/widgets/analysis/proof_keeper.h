#pragma once

#include "editor/document/document.h"
#include "editor/widgets/analysis/proof_work.h"
#include "engine/bots/prover.h"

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

    void chooseRound(int round);
    void prove();
    /// Stops a search, or the making of a replay.
    void cancel();
    void watch();
    /// Writes the proof that was found into the level, as one undo step.
    void save();

signals:
    void changed();
    void replayReady(const mw::Timeline& timeline);

private:
    /// All that a proof depends on.
    struct Subject {
        std::uint64_t fingerprint = 0;
        int round = 1;

        bool operator==(const Subject&) const = default;
    };

    void follow();
    void checkSaved();

    Document& m_document;
    int m_chosenRound = 1;
    Level m_level;
    Subject m_subject;
    bool m_hasErrors = false;

    std::optional<Proof> m_savedProof;
    ProofState m_savedState = ProofState::Untried;
    /// Searching or PreparingReplay.
    std::optional<ProofState> m_busy;
    /// The last search that ended. It outlives an edit, since undo may bring its subject back.
    ProofSearch m_search;
    std::optional<Subject> m_searched;
    Seed m_nextSeed = 1;

    ProofWork<bool> m_checking;
    ProofWork<ProofSearch> m_searching;
    ProofWork<Timeline> m_recording;
};

} // namespace mw
