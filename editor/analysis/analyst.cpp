#include "editor/analysis/analyst.h"

#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"
#include "engine/level/table.h"
#include "engine/level/validate.h"

#include <algorithm>
#include <set>
#include <utility>

namespace mw {
namespace {

/// The same for every edit, so that the same level always gets the same figures.
constexpr Seed surveySeed = 1;

int gamesFor(const Board& board, BotSurvey::Depth depth) {
    const int games = std::clamp(250'000 / gameLengthOf(board.level()), 40, 500);
    return depth == BotSurvey::Depth::ClearRateOnly ? games / 5 : games;
}

int gamesFor(const Campaign& campaign) {
    int dots = 0;
    for (const Level& level : campaign.levels)
        dots += gameLengthOf(level);
    return std::clamp(1'000'000 / dots, 10, usualCampaignGames);
}

/// All the games of one bot. None if a level has errors.
std::optional<BotRun> runOf(const BotSurvey& survey) {
    if (survey.whole) {
        const auto course = Course::from(*survey.whole);
        if (!course)
            return std::nullopt;
        return BotRun{(*course)->stageFor(1), {.count = gamesFor(*survey.whole)}, *course};
    }
    const auto board = Board::from(*survey.level);
    if (!board)
        return std::nullopt;
    return BotRun{{*board, survey.round}, {.count = gamesFor(**board, survey.depth)}};
}

} // namespace

std::vector<Skill> BotSurvey::skills() const {
    if (depth == Depth::RegularBotOnly)
        return {Skill::Regular};
    return {allSkills.begin(), allSkills.end()};
}

int BotSurvey::gamesPlayed() const {
    int games = 0;
    for (const Tally& tally : tallies)
        games += tally.games;
    return games;
}

double BotSurvey::progress() const {
    return hasErrors ? 1 : gamesPlayed() / std::max(1.0, 1.0 * gamesEach * skills().size());
}

QString BotSurvey::wholeText(std::span<const Skill> bots) const {
    if (hasErrors)
        return mw::tr("The bots can play the whole campaign once no level has errors.");
    QStringList lines{isDone() ? mw::tr("The whole campaign, with lives carried over:")
                               : mw::tr("The whole campaign, %1 played so far:").arg(percentText(progress()))};
    for (const Skill skill : bots)
        lines << (tallies[ordinal(skill)].games > 0 ? finishText(skill, tallies[ordinal(skill)])
                                                    : mw::tr("The %1 has not played yet.").arg(botName(skill)));
    return lines.join('\n');
}

SurveyRunner::SurveyRunner(QObject* parent) : QObject(parent) {
    // On Linux, no other priority is lower than the usual one.
    m_background.setThreadPriority(QThread::IdlePriority);
    m_background.setMaxThreadCount(1);
}

void SurveyRunner::run(BotSurveys surveys) {
    if (surveys == m_surveys)
        return;
    halt();
    m_isHalted = std::make_shared<std::atomic_bool>();
    m_surveys = std::move(surveys);
    for (std::size_t place = 0; place < m_surveys.size(); ++place)
        if (!m_surveys[place]->isDone())
            m_background.start(
                [this, survey = *m_surveys[place], place, isHalted = m_isHalted] { play(survey, place, isHalted); });
}

void SurveyRunner::halt() {
    m_background.clear();
    *m_isHalted = true;
    m_surveys.clear();
}

bool SurveyRunner::isRunning() const {
    return !std::ranges::all_of(m_surveys, &BotSurvey::isDone);
}

void SurveyRunner::play(const BotSurvey& survey, std::size_t place, const HaltFlag& isHalted) {
    const auto fillIn = [&](const auto& change) {
        const auto deliver = [this, place, isHalted, change] {
            if (*isHalted)
                return;
            change(*m_surveys[place]);
            emit advanced();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    const std::optional<BotRun> all = runOf(survey);
    if (!all)
        return fillIn([](BotSurvey& shown) { shown.hasErrors = true; });
    const int games = all->batch.count;
    std::vector<BotRun> runs;
    for (const Skill skill : survey.skills()) {
        const int played = survey.tallies[ordinal(skill)].games;
        runs.push_back({all->stage, {skill, surveySeed, played, games - played}, all->whole});
    }
    const auto add = [&](std::size_t run, Tally part) {
        if (survey.depth != BotSurvey::Depth::Full)
            part.heat = {};
        fillIn([games, skill = runs[run].batch.skill, more = std::move(part)](BotSurvey& shown) {
            shown.gamesEach = games;
            shown.tallies[ordinal(skill)] += more;
        });
    };
    playRuns(runs, {.keepGoing = [&] { return !*isHalted; }, .played = add});
}

namespace {

constexpr int editPauseMilliseconds = 400;

/// Each level of a campaign. For one level, the rounds of the presets and then those that its table changes.
std::set<int> roundsToPlot(const Campaign& campaign) {
    const int levels = static_cast<int>(campaign.levels.size());
    std::set<int> rounds;
    for (int round = 1; round <= (levels > 1 ? levels : lastPresetRound); ++round)
        rounds.insert(round);
    if (levels == 1)
        for (const int round : roundsOf(campaign.levels.front().table))
            if (round >= 1 && round <= maxRound && std::ssize(rounds) < maxCampaignLevels)
                rounds.insert(round);
    return rounds;
}

Level ratedLevelOf(const Document& document) {
    return withLivesOf(document.level(), document.firstLevel());
}

bool isSurveyOf(const std::shared_ptr<BotSurvey>& survey, std::uint64_t fingerprint, TableRound round) {
    return survey && survey->fingerprint == fingerprint && survey->round == round;
}

/// Reuses a survey of the same level and round, with the games that it has played.
std::shared_ptr<BotSurvey> knownOrNew(const BotSurveys& known, const BotSurvey& blank) {
    const auto same =
        std::ranges::find_if(known, [&](const auto& old) { return isSurveyOf(old, blank.fingerprint, blank.round); });
    return same != known.end() ? *same : std::make_shared<BotSurvey>(blank);
}

} // namespace

Analyst::Analyst(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_runner, &SurveyRunner::advanced, this, &Analyst::reportSoon);
    connect(&document, &Document::changed, this, &Analyst::noticeEdit);
    connect(&document.choice(), &Choice::levelChanged, this, &Analyst::forget);
    connect(&document.choice(), &Choice::roundChanged, this, &Analyst::forget);
    connect(&document, &Document::replaced, this, [this] {
        m_rounds.clear();
        m_levels.clear();
        m_whole.reset();
        forget();
    });
}

void Analyst::setDemand(Demand demand) {
    if (std::exchange(m_demand, demand) == demand)
        return;
    m_runner.halt();
    m_pause.start(0);
}

void Analyst::stop() {
    m_isStopped = true;
    runSurveys();
}

void Analyst::resume() {
    m_isStopped = false;
    runSurveys();
}

Analyst::State Analyst::state() const {
    if (m_isOutdated)
        return State::Outdated;
    if (!m_current)
        return State::Unplayable;
    if (m_runner.isRunning())
        return State::Running;
    return m_isStopped && progress() < 1 ? State::Stopped : State::Done;
}

double Analyst::progress() const {
    if (!m_current)
        return 0;
    if (!m_current->isDone())
        return m_current->progress();
    const BotSurveys surveys = demanded();
    double sum = 0;
    for (const auto& survey : surveys)
        sum += survey->progress();
    return sum / surveys.size();
}

Round Analyst::gameRoundOf(std::size_t index) const {
    return m_areRoundsLevels ? roundOf(Slot(index)) : roundOf(m_rounds[index]->round);
}

Round Analyst::chosenGameRound() const {
    return m_areRoundsLevels ? roundOf(m_document.chosenLevel()) : roundOf(round());
}

bool Analyst::isComparisonReady() const {
    // Only finished surveys are compared: repeated tests on partial results would report noise as change.
    return m_before && m_current && m_current->isDone() && !m_isOutdated;
}

void Analyst::noticeEdit() {
    if (m_demand == Demand::Nothing)
        return;
    m_pause.start(editPauseMilliseconds);
    if (m_isOutdated || !m_current || m_current->fingerprint == fingerprintOf(ratedLevelOf(m_document)))
        return;
    m_isOutdated = true;
    runSurveys();
}

void Analyst::forget() {
    m_current.reset();
    m_before.reset();
    m_isOutdated = true;
    m_pause.start(0);
    runSurveys();
}

void Analyst::plan() {
    // Committing the draft signals a change, which calls this again.
    if (m_demand == Demand::Nothing || m_document.hasDraft())
        return;
    m_isOutdated = false;
    planChosenRound();
    const Campaign campaign = withFirstLives(m_document.campaign());
    planLevels(campaign);
    planWhole(campaign);
    if (m_demand == Demand::EveryRound)
        planEveryRound(campaign);
    runSurveys();
}

void Analyst::planChosenRound() {
    const Level level = ratedLevelOf(m_document);
    const std::uint64_t fingerprint = fingerprintOf(level);
    const bool isPlayable = !m_document.parseError() && !hasErrors(m_document.problems());
    if (isPlayable && isSurveyOf(m_current, fingerprint, round()))
        return;
    std::shared_ptr<BotSurvey> next;
    if (isPlayable && isSurveyOf(m_before, fingerprint, round()))
        next = std::exchange(m_before, nullptr);
    else if (isPlayable)
        next = std::make_shared<BotSurvey>(BotSurvey{std::make_shared<const Level>(level), fingerprint, round()});
    if (m_current && m_current->isDone())
        m_before = m_current;
    m_current = next;
    m_isStopped = false;
    m_isFinishPending = next && !next->isDone();
}

void Analyst::planEveryRound(const Campaign& campaign) {
    const BotSurveys known = std::exchange(m_rounds, {});
    m_areRoundsLevels = campaign.levels.size() > 1;
    BotSurvey blank{.level = nullptr, .depth = BotSurvey::Depth::ClearRateOnly};
    for (const int round : roundsToPlot(campaign)) {
        if (!blank.level || m_areRoundsLevels) {
            blank.level = std::make_shared<const Level>(campaign.levelFor(Round(round)));
            blank.fingerprint = fingerprintOf(*blank.level);
        }
        blank.round = m_areRoundsLevels ? campaign.tableRoundFor(Round(round)) : TableRound(round);
        m_rounds.push_back(knownOrNew(known, blank));
    }
}

void Analyst::planLevels(const Campaign& campaign) {
    const BotSurveys known = std::exchange(m_levels, {});
    if (!m_document.isCampaign())
        return;
    for (Slot slot = 0; slot < campaign.levels.size(); ++slot) {
        const Level& level = campaign.levels[slot];
        m_levels.push_back(knownOrNew(known, {std::make_shared<const Level>(level), fingerprintOf(level),
                                              firstRoundInSlot(level, slot), BotSurvey::Depth::RegularBotOnly}));
    }
}

void Analyst::planWhole(const Campaign& campaign) {
    if (campaign.levels.size() == 1)
        return m_whole.reset();
    const std::uint64_t fingerprint = fingerprintOf(campaign);
    if (!m_whole || m_whole->fingerprint != fingerprint)
        m_whole = std::make_shared<BotSurvey>(BotSurvey{.fingerprint = fingerprint,
                                                        .depth = BotSurvey::Depth::RegularBotOnly,
                                                        .whole = std::make_shared<const Campaign>(campaign)});
    if (m_demand == Demand::EveryRound && m_whole->depth != BotSurvey::Depth::Full) {
        // A copy, so that the runner sees new work. The regular bot's games are kept.
        m_whole = std::make_shared<BotSurvey>(*m_whole);
        m_whole->depth = BotSurvey::Depth::Full;
    }
}

BotSurveys Analyst::demanded() const {
    BotSurveys surveys;
    const auto add = [&](const std::shared_ptr<BotSurvey>& survey) {
        // A level and its duplicate may share one.
        if (survey && std::ranges::find(surveys, survey) == surveys.end())
            surveys.push_back(survey);
    };
    add(m_current);
    std::ranges::for_each(m_levels, add);
    if (m_current && m_demand == Demand::EveryRound)
        std::ranges::for_each(m_rounds, add);
    add(m_whole);
    return surveys;
}

void Analyst::runSurveys() {
    m_runner.run(m_isOutdated || m_isStopped || m_demand == Demand::Nothing ? BotSurveys() : demanded());
    emit changed();
}

void Analyst::reportSoon() {
    if (m_current && m_current->isDone() && std::exchange(m_isFinishPending, false))
        emit chosenRoundFinished();
    if (!m_report.isActive())
        m_report.start();
}

} // namespace mw
