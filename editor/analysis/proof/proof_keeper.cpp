#include "editor/analysis/proof/proof_keeper.h"

#include "engine/level/fingerprint.h"
#include "engine/level/validate.h"

namespace mw {

namespace {

/// The same level stays chosen.
Result<LevelText, FileError> withLevelsChanged(const LevelText& original, const std::map<Slot, Level>& levels) {
    QByteArray text = original.text();
    for (const auto& [index, level] : levels) {
        const auto chosen = LevelText::readChoosing(text, index);
        const auto changed = chosen ? chosen->withLevel(level) : chosen;
        if (!changed)
            return changed.error();
        text = changed->text();
    }
    return original.withText(text);
}

} // namespace

ProofKeeper::ProofKeeper(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_checking, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_savedState = m_checking.result() ? ProofState::Saved : ProofState::Stale;
        emit changed();
    });
    connect(&m_searching, &QFutureWatcherBase::progressValueChanged, this, &ProofKeeper::changed);
    connect(&m_searching, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_busy.reset();
        const ProofSearch search = m_searching.result();
        m_outcomes[m_subject] = {search, search.proof.has_value()};
        emit changed();
    });
    connect(&m_recording, &QFutureWatcherBase::resultReadyAt, this, [this] {
        const Timeline timeline = m_recording.result();
        cancel();
        emit replayReady(timeline);
    });
    connect(&document, &Document::changed, this, &ProofKeeper::follow);
    connect(&document.choice(), &Choice::roundChanged, this, &ProofKeeper::follow);
    follow();
}

ProofState ProofKeeper::state() const {
    if (m_hasErrors)
        return ProofState::HasErrors;
    if (m_busy)
        return *m_busy;
    // While the saved proof may hold, no search can be saved over it.
    if (m_savedState == ProofState::Saved || m_savedState == ProofState::Checking || !m_outcomes.contains(m_subject))
        return m_savedState;
    return lastSearch().proof ? ProofState::Found : ProofState::NotProven;
}

SearchProgress ProofKeeper::progress() const {
    if (m_busy == ProofState::Searching)
        return {m_searching.progressValue(), m_shortfall->load()};
    if (!m_outcomes.contains(m_subject))
        return {};
    return {lastSearch().spent, lastSearch().shortfall};
}

std::optional<TableRound> ProofKeeper::otherSavedRound() const {
    return m_savedState == ProofState::ForAnotherRound ? std::optional(m_savedProof->round) : std::nullopt;
}

std::optional<Ticks> ProofKeeper::savedTime() const {
    return m_savedState == ProofState::Saved ? std::optional(timeOf(*m_savedProof)) : std::nullopt;
}

std::optional<Ticks> ProofKeeper::playtestTime() const {
    const auto played = m_playtests.find(m_subject);
    if (m_hasErrors || played == m_playtests.end() || played->second.proof == m_savedProof)
        return std::nullopt;
    return timeOf(played->second.proof);
}

void ProofKeeper::follow() {
    // Wait until the draft is committed.
    if (m_document.hasDraft())
        return;
    const Level& level = m_document.level();
    const TableRound round =
        m_document.isCampaign() ? firstRoundInSlot(level, m_document.chosenLevel()) : m_document.choice().round();
    const bool isFaulty = m_document.parseError() || hasErrors(m_document.problems());
    const Subject subject{fingerprintOf(level), round};
    const bool isNewSubject = subject != m_subject || isFaulty != m_hasErrors;
    const bool isNewProof = level.proof != m_level.proof;
    m_level = level;
    m_subject = subject;
    m_hasErrors = isFaulty;
    if (isNewSubject || isNewProof)
        checkSaved();
    if (isNewSubject)
        cancel();
    else if (isNewProof)
        emit changed();
}

void ProofKeeper::checkSaved() {
    m_checking.drop();
    m_savedProof = savedProof(m_level);
    if (m_level.proof.empty()) {
        m_savedState = ProofState::Untried;
    } else if (!m_savedProof) {
        m_savedState = ProofState::Stale;
    } else if (m_savedProof->round != round()) {
        m_savedState = ProofState::ForAnotherRound;
    } else {
        m_savedState = ProofState::Checking;
        m_checking.start([level = m_level, proof = *m_savedProof](QPromise<std::optional<Score>>& promise) {
            const auto board = Board::from(level);
            const auto keepGoing = [&] { return !promise.isCanceled(); };
            promise.addResult(board ? scoreOfProof({*board, proof.round}, proof, keepGoing) : std::nullopt);
        });
    }
}

void ProofKeeper::prove() {
    m_document.commitDraft();
    if (m_hasErrors)
        return;
    m_recording.drop();
    m_busy = ProofState::Searching;
    m_shortfall = std::make_shared<std::atomic<int>>(0);
    // A second search with the same seed would only fail in the same way.
    m_searching.start([level = m_level, round = round(), seed = m_nextSeed++,
                       shortfall = m_shortfall](QPromise<ProofSearch>& promise) {
        const auto keepGoing = [&](const SearchProgress& now) {
            shortfall->store(now.shortfall);
            promise.setProgressValue(static_cast<int>(now.spent));
            return !promise.isCanceled();
        };
        promise.addResult(searchForProof({*Board::from(level), round}, seed, defaultProofBudget, keepGoing));
    });
    emit changed();
}

void ProofKeeper::cancel() {
    m_searching.drop();
    m_recording.drop();
    m_busy.reset();
    emit changed();
}

std::optional<Proof> ProofKeeper::proof() const {
    if (state() == ProofState::Saved)
        return m_savedProof;
    return state() == ProofState::Found ? lastSearch().proof : std::nullopt;
}

void ProofKeeper::watch() {
    m_document.commitDraft();
    const std::optional<Proof> shown = proof();
    if (!shown)
        return;
    m_busy = ProofState::PreparingReplay;
    m_recording.start([level = m_level, proof = *shown](QPromise<Timeline>& promise) {
        promise.addResult(timelineOf(level, proof, [&] { return !promise.isCanceled(); }));
    });
    emit changed();
}

void ProofKeeper::save() {
    m_document.commitDraft();
    if (state() != ProofState::Found)
        return;
    m_outcomes.at(m_subject).isNewProof = false;
    write(*lastSearch().proof, tr("Save Proof"));
}

void ProofKeeper::notePlaytest(const Timeline& run, const std::vector<bool>& assisted) {
    for (PlayedProof& played : proofsPlayedIn(run, assisted)) {
        const Subject subject{played.fingerprint, played.proof.round};
        m_playtests[subject] = std::move(played);
        emit playtestOffered();
    }
    emit changed();
}

std::optional<Ticks> ProofKeeper::savePlaytest() {
    m_document.commitDraft();
    const std::optional<Ticks> time = playtestTime();
    if (time)
        write(m_playtests.at(m_subject).proof, tr("Save Playtest as Proof"));
    return time;
}

void ProofKeeper::write(const Proof& proof, const QString& stepName) {
    Level level = m_level;
    level.proof = proofText(level, proof);
    m_document.edit(std::move(level), stepName);
}

void ProofKeeper::saveNewProofs() {
    m_document.commitDraft();
    if (m_document.parseError())
        return;
    std::map<Slot, Level> proven;
    Campaign campaign = m_document.campaign();
    for (Slot index = 0; index < campaign.levels.size(); ++index) {
        Level& level = campaign.levels[index];
        const TableRound round = m_document.isCampaign() ? firstRoundInSlot(level, index) : m_subject.round;
        const auto outcome = m_outcomes.find({fingerprintOf(level), round});
        if (outcome != m_outcomes.end() && std::exchange(outcome->second.isNewProof, false) &&
            !hasProofThatHolds(level)) {
            level.proof = proofText(level, *outcome->second.search.proof);
            proven[index] = level;
        }
    }
    if (!proven.empty())
        m_document.rewrite([&](const LevelText& text) { return withLevelsChanged(text, proven); }, tr("Save Proof"));
}

} // namespace mw
