#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/translate.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mw {
namespace {

/// One rate, or those of the first level and the last.
std::vector<double> wantedRates(const QCommandLineParser& parser) {
    if (!parser.isSet("clear-rate"))
        throw UsageError{tr("Say how often the bot should clear the round, as in --clear-rate 0.6.")};
    const QString text = parser.value("clear-rate");
    std::vector<double> rates;
    for (const QString& part : text.split("..")) {
        bool isNumber = false;
        const double rate = part.toDouble(&isNumber);
        if (!isNumber || std::isnan(rate) || rate < 0 || rate > 1 || rates.size() == 2)
            throw UsageError{
                tr("--clear-rate needs a number from 0 to 1, or two as in 0.95..0.3, not “%1”.").arg(text)};
        rates.push_back(rate);
    }
    return rates;
}

Skill wantedSkill(const QCommandLineParser& parser) {
    if (!parser.isSet("bot"))
        return Skill::Regular;
    const auto key = std::ranges::find(skillKeys, parser.value("bot").toStdString());
    if (key == skillKeys.end())
        throw UsageError{tr("--bot needs novice, regular or expert, not “%1”.").arg(parser.value("bot"))};
    return allSkills[key - skillKeys.begin()];
}

std::vector<Round> roundsToTune(const Arguments& arguments, const LoadedFile& file, bool isRange) {
    const bool isOneRound = arguments.has("round") || file.levels.size() == 1;
    if (isOneRound && isRange)
        throw UsageError{tr("Two rates run from a campaign's first level to its last. Give one rate for one round.")};
    std::vector<Round> rounds(isOneRound ? 1 : file.levels.size());
    std::iota(rounds.begin(), rounds.end(), arguments.round());
    return rounds;
}

std::optional<Tuned> tuneShowingProgress(const Level& level, const TuneGoal& goal, Round round) {
    ProgressLine line;
    const QString work = tr("Tuning round %1:").arg(round.value());
    return runTuning(level, goal, {.progress = [&](qint64 done, qint64 all) { line.show(work, done, all); }});
}

void printTuning(const Level& level, const Tuned& tuned, const TuneGoal& goal, Round round) {
    printLine(tr("Round %1: the %2 clears %3, where it cleared about %4.")
                  .arg(QString::number(round), botName(goal.skill), percentText(tuned.clearRate),
                       percentText(tuned.clearRateBefore)));
    constexpr int keyWidth = 20;
    const Threat after = threatInRound(tuned.level, goal.round);
    for (const auto& [column, values] : threatInRound(level, goal.round))
        if (values != after.at(column))
            printLine("  " + QString::fromUtf8(fieldOf(column).key).leftJustified(keyWidth) +
                      figuresText(column, values) + " → " + figuresText(column, after.at(column)));
    if (tuned.hasTriedLevers)
        printLine(leverText(tuned));
}

void runTune(const Arguments& arguments) {
    const std::vector<double> rates = wantedRates(arguments.parser);
    const Skill skill = wantedSkill(arguments.parser);
    const Seed seed = arguments.seed().value_or(1);
    const LoadedFile file = arguments.load();
    const OutputFile output = arguments.output(file);
    const std::vector<Round> rounds = roundsToTune(arguments, file, rates.size() > 1);
    for (const Round round : rounds)
        requireCourse(file, round);
    const LevelText text = valueOrThrow(selfContained(file));
    const Campaign campaign = withFirstLives(file.campaign());

    std::map<Slot, Table> tables;
    for (const Round round : rounds) {
        const double along = (round - rounds.front()) / std::max(static_cast<double>(rounds.size()) - 1, 1.0);
        TuneGoal goal = goalInRound(campaign, round, std::lerp(rates.front(), rates.back(), along));
        goal.skill = skill;
        goal.seed = seed;
        const Level& level = campaign.levelFor(round);
        const std::optional<Tuned> tuned = tuneShowingProgress(level, goal, round);
        if (!tuned || !tuned->isReached) {
            const QString why = tuned ? outOfReachText(*tuned, goal) : tr("The table has no room for more rows.");
            printError(tr("Round %1: %2 Nothing was written.").arg(QString::number(round), why));
            throw Failure();
        }
        printTuning(level, *tuned, goal, round);
        tables[campaign.slotFor(round)] = tuned->level.table;
    }
    output.save(output.made(withTables(text, tables)).text());
}

} // namespace

Command tuneCommand() {
    return {"tune",
            tr("Write a copy whose table gives a bot the clear rate that you name."),
            FileCount::One,
            {{"clear-rate", tr("From 0 to 1. For a campaign, 0.95..0.3 runs from the first level to the last."), "R"},
             {{"o", "output"}, tr("The file to write."), "OUT"},
             forceOption(),
             {"bot", tr("novice, regular or expert. The default is regular."), "NAME"},
             {"round", tr("The round to tune. The default is 1, or each level of a campaign."), "N"},
             seedOption(tr("The default is 1."))},
            runTune};
}

} // namespace mw
