#include "editor/widgets/analysis/trial_runner.h"

#include <QThreadPool>

#include <algorithm>

namespace mw {
namespace {

/// The same for every edit, so that the same level always gets the same figures.
constexpr Seed surveySeed = 1;

/// A game lasts about as long as it has dots, so a large maze gets fewer.
int gamesFor(const Board& board, BotSurvey::Depth depth) {
    const int games = std::clamp(250'000 / static_cast<int>(board.dotTiles().size()), 40, 500);
    return depth == BotSurvey::Depth::Full ? games : games / 5;
}

} // namespace

int BotSurvey::gamesPlayed() const {
    int games = 0;
    for (const Tally& tally : tallies)
        games += tally.games;
    return games;
}

double BotSurvey::progress() const {
    return hasErrors ? 1 : gamesPlayed() / std::max(1.0, 1.0 * gamesEach * allSkills.size());
}

TrialRunner::TrialRunner(QObject* parent) : QObject(parent), m_pool(new QThreadPool(this)) {
    // On Linux, no other priority is lower than the usual one.
    m_pool->setThreadPriority(QThread::IdlePriority);
}

TrialRunner::~TrialRunner() {
    halt();
    m_pool->clear();
    m_pool->waitForDone();
}

void TrialRunner::run(BotSurveys surveys) {
    if (surveys == m_surveys)
        return;
    halt();
    m_isHalted = std::make_shared<std::atomic_bool>();
    m_surveys = std::move(surveys);
    feed();
}

void TrialRunner::halt() {
    *m_isHalted = true;
    m_surveys.clear();
}

bool TrialRunner::isRunning() const {
    return !std::ranges::all_of(m_surveys, &BotSurvey::isDone);
}

void TrialRunner::feed() {
    // Enough that no core waits while this thread paints.
    const int mostOut = 4 * m_pool->maxThreadCount();
    for (const auto& survey : m_surveys) {
        while (m_tasksOut < mostOut && !survey->waiting.empty())
            play(survey);
        if (m_tasksOut >= mostOut || survey->isPreparing)
            return;
        if (survey->gamesEach == 0 && !survey->hasErrors)
            return prepare(survey);
    }
}

template <typename Work, typename Take>
void TrialRunner::delegate(const Work& work, const Take& take) {
    ++m_tasksOut;
    m_pool->start([this, work, take] {
        const auto deliver = [this, take, result = std::make_shared<decltype(work())>(work())] {
            --m_tasksOut;
            take(*result);
            feed();
            emit advanced();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void TrialRunner::prepare(const std::shared_ptr<BotSurvey>& survey) {
    survey->isPreparing = true;
    delegate(
        [level = survey->level, round = survey->round] {
            const auto board = Board::from(*level);
            return board ? std::make_shared<const Stage>(*board, round) : nullptr;
        },
        [survey](const std::shared_ptr<const Stage>& stage) {
            survey->isPreparing = false;
            survey->hasErrors = !stage;
            if (!stage)
                return;
            survey->stage = stage;
            survey->gamesEach = gamesFor(*stage->board, survey->depth);
            const std::vector<Batch> batches = batchesFor(*stage->board, allSkills, surveySeed, survey->gamesEach);
            survey->waiting.assign(batches.begin(), batches.end());
        });
}

void TrialRunner::play(const std::shared_ptr<BotSurvey>& survey) {
    const Batch batch = survey->waiting.front();
    survey->waiting.pop_front();
    delegate(
        [stage = survey->stage, batch, isHalted = m_isHalted] {
            return *isHalted ? Tally() : playBatch(*stage, batch, [&] { return !*isHalted; });
        },
        [survey, batch](Tally& tally) {
            if (tally.games < batch.count)
                return survey->waiting.push_front(batch);
            if (survey->depth == BotSurvey::Depth::ClearRateOnly)
                tally.heat = {};
            survey->tallies[ordinal(batch.skill)] += tally;
            if (survey->isDone())
                survey->stage.reset();
        });
}

} // namespace mw
