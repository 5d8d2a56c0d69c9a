#include "editor/analysis/survey_runner.h"

#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/translate.h"

#include <algorithm>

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

} // namespace mw
