#include "editor/analysis/proof/proof_keeper.h"

#include "engine/level/level.h"
#include "engine/level/validate.h"

#include <QLocale>

#include <algorithm>

namespace mw {

QString levelsText(const std::vector<Slot>& levels) {
    QStringList numbers;
    for (const Slot slot : levels)
        numbers << QString::number(slot.value() + 1);
    return (levels.size() == 1 ? ProofKeeper::tr("level %1") : ProofKeeper::tr("levels %1"))
        .arg(QLocale(QLocale::English).createSeparatedList(numbers));
}

ProofKeeper::ProofKeeper(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_checking.onResult([this](const Check& check) {
        m_checks[m_unchecked.front().first] = check;
        m_unchecked.pop_front();
        checkNext();
        emit changed();
    });
    connect(&m_searching, &QFutureWatcherBase::progressValueChanged, this, &ProofKeeper::changed);
    m_searching.onResult([this](const ProofSearch& search) {
        m_busy.reset();
        m_outcomes[m_subject] = {search, search.proof.has_value()};
        emit changed();
    });
    m_recording.onResult([this](const Timeline& timeline) {
        cancel();
        emit replayReady(timeline);
    });
    connect(&document, &Document::changed, this, &ProofKeeper::follow);
    connect(&document.choice(), &Choice::roundChanged, this, &ProofKeeper::follow);
    follow();
}

ProofKeeper::CheckKey ProofKeeper::keyOf(const Level& level) {
    return {fingerprintOf(level), std::hash<std::string>()(level.proof)};
}

const ProofKeeper::Check* ProofKeeper::checkOf(const Level& level) const {
    static const Check none;
    if (level.proof.empty())
        return &none;
    const CheckKey key = keyOf(level);
    if (const auto known = m_checks.find(key); known != m_checks.end())
        return &known->second;
    if (std::ranges::none_of(m_unchecked, [&](const auto& waiting) { return waiting.first == key; })) {
        m_unchecked.emplace_back(key, level);
        if (m_unchecked.size() == 1)
            checkNext();
    }
    return nullptr;
}

void ProofKeeper::checkNext() const {
    if (!m_unchecked.empty())
        m_checking.start([level = m_unchecked.front().second](QPromise<Check>& promise) {
            promise.addResult(heldProof(level, [&] { return !promise.isCanceled(); }));
        });
}

const std::vector<Level>& ProofKeeper::levels() const {
    if (!m_campaign)
        m_campaign = m_document.campaign();
    return m_campaign->levels;
}

std::vector<Slot> ProofKeeper::levelsWhere(SavedStatus::Kind kind) const {
    std::vector<Slot> found;
    for (Slot slot = 0; slot < levels().size(); ++slot)
        if (statusOf(slot).kind == kind)
            found.push_back(slot);
    return found;
}

SavedStatus ProofKeeper::statusOf(Slot slot) const {
    if (slot >= levels().size() || levels()[slot].proof.empty())
        return {};
    const Level& level = levels()[slot];
    const Check* check = checkOf(level);
    if (check == nullptr || !*check)
        return {check == nullptr ? SavedStatus::Kind::Checking : SavedStatus::Kind::Stale};
    const auto& [proof, mark] = **check;
    return proof.round == firstRoundInSlot(level, slot) ? SavedStatus{SavedStatus::Kind::Holds, mark, proof.maker}
                                                        : SavedStatus{};
}

const HeldProof* ProofKeeper::saved() const {
    const Check* check = checkOf(m_level);
    return check != nullptr && *check ? &**check : nullptr;
}

ProofState ProofKeeper::state() const {
    if (m_hasErrors)
        return ProofState::HasErrors;
    if (m_busy)
        return *m_busy;
    // While the saved proof may hold, no search can be saved over it.
    const Check* check = checkOf(m_level);
    if (check == nullptr)
        return ProofState::Checking;
    if (*check && (*check)->proof.round == round())
        return ProofState::Saved;
    if (m_outcomes.contains(m_subject))
        return lastSearch().proof ? ProofState::Found : ProofState::NotProven;
    if (*check)
        return ProofState::ForAnotherRound;
    return m_level.proof.empty() ? ProofState::Untried : ProofState::Stale;
}

SearchProgress ProofKeeper::progress() const {
    if (m_busy == ProofState::Searching)
        return {m_searching.progressValue(), m_shortfall->load()};
    if (!m_outcomes.contains(m_subject))
        return {};
    return {lastSearch().spent, lastSearch().shortfall};
}

HeldProof ProofKeeper::withMark(const Proof& proof, Score score) const {
    return {proof,
            Mark::of({.time = static_cast<Ticks>(proof.moves.size()), .score = score}, goal().isJudgedByScore())};
}

std::optional<HeldProof> ProofKeeper::playtest() const {
    const auto played = m_playtests.find(m_subject);
    if (m_hasErrors || played == m_playtests.end() || proofText(m_level, played->second.proof) == m_level.proof)
        return std::nullopt;
    return withMark(played->second.proof, played->second.score);
}

void ProofKeeper::follow() {
    // Wait until the draft is committed.
    if (m_document.hasDraft())
        return;
    const Level& level = m_document.level();
    const bool isFaulty = m_document.parseError() || hasErrors(m_document.problems());
    const Subject subject{fingerprintOf(level), m_document.choice().round()};
    const bool isNewSubject = subject != m_subject || isFaulty != m_hasErrors;
    const bool isNewProof = level.proof != m_level.proof;
    m_level = level;
    m_subject = subject;
    m_hasErrors = isFaulty;
    m_campaign.reset();
    if (isNewSubject || isNewProof) {
        // Whoever still wants these asks again at changed().
        m_checking.drop();
        m_unchecked.clear();
        checkOf(m_level);
    }
    if (isNewSubject)
        cancel();
    else
        emit changed();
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
        promise.addResult(searchForGoodProof({*Board::from(level), round}, seed, defaultProofBudget, keepGoing));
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
        return saved()->proof;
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
        played.proof.maker = ProofMaker::Author;
        m_playtests[subject] = std::move(played);
        emit playtestOffered();
    }
    emit changed();
}

std::optional<HeldProof> ProofKeeper::savePlaytest() {
    m_document.commitDraft();
    std::optional<HeldProof> played = playtest();
    if (played)
        write(played->proof, tr("Save Playtest as Proof"));
    return played;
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
    Campaign campaign = m_document.campaign();
    for (Slot index = 0; index < campaign.levels.size(); ++index) {
        Level& level = campaign.levels[index];
        const TableRound round = m_document.isCampaign() ? firstRoundInSlot(level, index) : m_subject.round;
        const auto outcome = m_outcomes.find({fingerprintOf(level), round});
        if (outcome != m_outcomes.end() && std::exchange(outcome->second.isNewProof, false) &&
            !hasProofThatHolds(level))
            level.proof = proofText(level, *outcome->second.search.proof);
    }
    if (campaign != m_document.campaign())
        m_document.rewrite([&](const LevelText& text) { return text.withCampaign(campaign); }, tr("Save Proof"));
}

} // namespace mw
