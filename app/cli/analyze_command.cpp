#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/render/text.h"
#include "engine/words/bot_words.h"
#include "engine/words/ghost_gallery.h"

#include <QJsonArray>

#include <algorithm>
#include <map>

namespace mw {
namespace {

constexpr int defaultAnalyzedGames = 500;
constexpr int mostAnalyzedGames = 1'000'000;
constexpr int mostAnalysisJobs = 256;
constexpr int nameWidth = 9;
/// A longer name pushes only its own figures aside.
constexpr qsizetype widestName = 40;
constexpr int figureWidth = 9;
constexpr int plotWidth = 20;

QString killerText(const Board& board, std::size_t ghost) {
    const QString name = isolatedLine(board.ghosts()[ghost].name);
    return name.isEmpty() ? roleOf(ghostSpecs(board.level())[ghost]).toLower() : name;
}

QString reportRow(const QString& name, const QStringList& figures, qsizetype width = nameWidth) {
    QString row = name.leftJustified(width);
    for (const QString& figure : figures)
        row += "  " + figure.rightJustified(figureWidth);
    return row;
}

QJsonObject tallyJson(const Stage& stage, std::string_view player, const Tally& tally) {
    const Board& board = *stage.board;
    QJsonArray kills;
    for (std::size_t ghost = 0; ghost < board.ghosts().size(); ++ghost) {
        const BoardGhost& kind = board.ghosts()[ghost];
        QJsonObject killer{{"personality", QString::fromUtf8(personalityKeys[ordinal(kind.personality)])},
                           {"kills", qint64{tally.kills[ghost]}}};
        if (!kind.name.empty())
            killer["name"] = QString::fromStdString(kind.name);
        kills << killer;
    }
    const std::optional<double> seconds = tally.meanClearSeconds();
    QJsonObject bot{{"name", QString::fromUtf8(player)},
                    {"games", tally.games},
                    {"clear_rate", tally.clearRate()},
                    {"clear_rate_interval", QJsonArray{tally.clearInterval().low, tally.clearInterval().high}},
                    {"timeouts", tally.timeouts},
                    {"mean_deaths", tally.meanDeaths()},
                    {"mean_score", tally.meanScore()},
                    {"mean_clear_seconds", seconds ? QJsonValue(*seconds) : QJsonValue()},
                    {"ghosts", kills}};
    if (stage.tuning.timeLimit > 0)
        bot["clock_deaths"] = qint64{tally.clockDeaths};
    return bot;
}

QJsonObject peopleJson(const Stage& stage, const People& people, const PeopleResults& results) {
    QJsonArray deaths;
    for (const Death& death : results.trail.deaths)
        deaths << QJsonObject{{"x", death.cell.x},
                              {"y", death.cell.y},
                              {"older", death.isOlder},
                              {"file", QString::fromStdString(people.games()[death.game]->file)}};
    QJsonArray route;
    results.trail.walked.forEachCell([&](Cell cell) {
        if (const int visits = results.trail.walked[cell].visits; visits > 0)
            route << QJsonArray{cell.x, cell.y, visits};
    });
    return {{"current", tallyJson(stage, "people", results.current)},
            {"older", tallyJson(stage, "older", results.older)},
            {"uncounted", results.uncounted},
            {"deaths", deaths},
            {"route", route}};
}

/// The five tiles where people lost the most lives.
QStringList deathLines(const Trail& trail) {
    std::map<std::pair<Cell, bool>, int> counts;
    for (const Death& death : trail.deaths)
        ++counts[{death.cell, death.isOlder}];
    std::multimap<int, QString, std::greater<>> lines;
    for (const auto& [place, count] : counts)
        lines.emplace(count, (place.second ? tr("Lives lost at x %1, y %2, on an older version: %3")
                                           : tr("Lives lost at x %1, y %2: %3"))
                                 .arg(place.first.x)
                                 .arg(place.first.y)
                                 .arg(count));
    QStringList sorted;
    for (const auto& line : lines)
        sorted << line.second;
    return sorted.mid(0, 5);
}

QJsonObject comparisonJson(const Tally& before, const Tally& after) {
    const PairedGames pairs = pairGames(before, after);
    return {{"clear_rate", before.clearRate()},
            {"timeouts", before.timeouts},
            {"gained", pairs.gained},
            {"lost", pairs.lost},
            {"beyond_noise", differsBeyondNoise(before, after)}};
}

QStringList botNames() {
    return {skillName(Skill::Novice), skillName(Skill::Regular), skillName(Skill::Expert)};
}

QJsonObject roundJson(const Stage& stage, const Tallies& tallies, const std::optional<Tallies>& before) {
    QJsonArray bots;
    for (const Skill skill : allSkills) {
        QJsonObject bot = tallyJson(stage, skillKeys[ordinal(skill)], tallies[ordinal(skill)]);
        if (before)
            bot["against"] = comparisonJson((*before)[ordinal(skill)], tallies[ordinal(skill)]);
        bots << bot;
    }
    return {{"name", QString::fromStdString(stage.board->level().name)},
            {"round", stage.round.value()},
            {"games", tallies.front().games},
            {"bots", bots}};
}

QStringList roundTable(const Stage& stage, Seed seed, const Tallies& bots, const PeopleResults& people) {
    std::vector<Tally> tallies(bots.begin(), bots.end());
    QStringList names = botNames();
    for (const auto& [name, tally] : {std::pair(tr("People"), people.current), std::pair(tr("Older"), people.older)}) {
        if (tally.games > 0) {
            names << name;
            tallies.push_back(tally);
        }
    }
    QStringList lines{
        tr("Round %1, seed %2. Games for each bot: %3.").arg(stage.round.value()).arg(seed).arg(tallies[0].games), "",
        reportRow(tr("Bot"), {tr("Clears"), tr("95% sure"), tr("Deaths"), tr("Score"), tr("Time")})};
    for (int row = 0; const Tally& tally : tallies)
        lines << reportRow(names[row++],
                           {clearsText(tally), intervalText(tally), QString::number(tally.meanDeaths(), 'f', 2),
                            QString::number(qRound64(tally.meanScore())), clearTimeText(tally)});
    qsizetype width = nameWidth;
    for (std::size_t ghost = 0; ghost < stage.board->ghosts().size(); ++ghost)
        width = std::clamp(killerText(*stage.board, ghost).size(), width, widestName);
    const auto addKiller = [&](const QString& name, auto killsIn) {
        QStringList shares;
        for (const Tally& tally : tallies)
            shares << (tally.deaths == 0 ? "–" : percentText(static_cast<double>(killsIn(tally)) / tally.deaths));
        lines << reportRow(name, shares, width);
    };
    const bool isTimed = stage.tuning.timeLimit > 0;
    if (isTimed || !stage.board->ghosts().empty())
        lines << "" << reportRow(tr("Caught by"), names, width);
    for (std::size_t ghost = 0; ghost < stage.board->ghosts().size(); ++ghost)
        addKiller(killerText(*stage.board, ghost), [&](const Tally& tally) { return tally.kills[ghost]; });
    if (isTimed)
        addKiller(tr("the clock"), [](const Tally& tally) { return tally.clockDeaths; });
    return lines;
}

/// Sentences about timeouts, and about what has changed since `before`.
QStringList remarksOn(const Tallies& tallies, const std::optional<Tallies>& before) {
    QStringList lines{timeoutText(tallies)};
    if (before)
        lines << verdictText(*before, tallies);
    lines.removeAll(QString());
    return lines;
}

/// A round's line in a plot of difficulty.
QString plotRow(const Stage& stage, const Tallies& tallies) {
    QStringList rates;
    for (const Tally& tally : tallies)
        rates << clearsText(tally);
    const QString bar(qRound(tallies[ordinal(Skill::Regular)].clearRate() * plotWidth), '#');
    return reportRow(QString::number(stage.round), rates) + "  " + bar.leftJustified(plotWidth, '.') + "  " +
           QString::fromStdString(stage.board->level().name);
}

QJsonObject campaignJson(const Campaign& campaign, const Tallies& tallies) {
    QJsonArray bots;
    for (const Skill skill : allSkills) {
        const Tally& tally = tallies[ordinal(skill)];
        const std::optional<int> median = tally.medianContinues();
        bots << QJsonObject{{"name", QString::fromUtf8(skillKeys[ordinal(skill)])},
                            {"finish_rate", tally.clearRate()},
                            {"median_continues", median ? QJsonValue(*median) : QJsonValue()},
                            {"mean_deaths", tally.meanDeaths()},
                            {"timeouts", tally.timeouts}};
    }
    return {{"name", QString::fromStdString(campaign.name)},
            {"levels", static_cast<int>(campaign.levels.size())},
            {"games", tallies.front().games},
            {"most_continues", mostContinues},
            {"bots", bots}};
}

QStringList campaignTable(Seed seed, const Tallies& tallies) {
    QStringList lines{tr("The whole campaign, seed %1. Games for each bot: %2.").arg(seed).arg(tallies.front().games),
                      "", reportRow(tr("Bot"), {tr("Finishes"), tr("95% sure"), tr("Continues"), tr("Deaths")})};
    QStringList sentences{""};
    for (const Skill skill : allSkills) {
        const Tally& tally = tallies[ordinal(skill)];
        const std::optional<int> median = tally.medianContinues();
        lines << reportRow(skillName(skill),
                           {clearsText(tally), intervalText(tally), median ? QString::number(*median) : "–",
                            QString::number(tally.meanDeaths(), 'f', 1)});
        sentences << finishText(skill, tally);
    }
    if (const QString timeouts = timeoutText(tallies); !timeouts.isEmpty())
        sentences << timeouts;
    return lines + sentences;
}

/// Plays the run's games with each bot.
Tallies playEachBot(BotRun run, const QString& work, int jobs) {
    std::vector<BotRun> runs;
    runs.reserve(allSkills.size());
    for (const Skill skill : allSkills) {
        run.batch.skill = skill;
        runs.push_back(run);
    }
    ProgressLine line;
    const auto show = [&](qint64 played, qint64 all) { line.show(work, played, all); };
    Tallies tallies;
    std::ranges::move(playRuns(runs, {.threads = jobs, .progress = show}).value(), tallies.begin());
    return tallies;
}

Tallies analyzeRound(const LoadedFile& file, Stage stage, const Batch& games, int jobs) {
    stage.rules.lives = optionValue(file.levels.front().level.rules, Option::Lives);
    return playEachBot({stage, games}, tr("Playing round %1:").arg(stage.round.value()), jobs);
}

QStringList analyzeWhole(const LoadedFile& file, const Batch& games, int jobs, bool isJson) {
    const auto course = Course::from(withFirstLives(file.campaign()));
    if (!course) {
        // Prints the faulty level's errors.
        requireCourse(file, roundOf(Slot(course.error().level)));
        throw Failure();
    }
    const Tallies tallies = playEachBot({(*course)->stageFor(1), games, *course}, tr("Playing the campaign:"), jobs);
    return isJson ? QStringList(compactJson(campaignJson((*course)->campaign(), tallies)))
                  : campaignTable(games.seed, tallies);
}

/// Names each file that cannot be read or is of other levels, and gives whether all could be read.
bool readPeople(const Arguments& arguments, const Campaign& campaign, People& people) {
    bool isWhole = true;
    for (const QString& path :
         replayFilesIn(arguments.parser.values("replays") + arguments.parser.positionalArguments().mid(1))) {
        auto games = loadGames(path);
        if (games) {
            people.add(playedGames(path.toStdString(), std::move(*games)));
        } else {
            printError("mazewright: " + games.error().text());
            isWhole = false;
        }
    }
    for (const std::string& stranger : people.strangersTo(campaign))
        printNote(QString::fromStdString(stranger), tr("This is a replay of other levels."));
    return isWhole;
}

void runAnalyze(const Arguments& arguments) {
    const Round firstRound = arguments.round();
    Round lastRound(arguments.number("to-round", firstRound, maxRound).value_or(firstRound));
    const bool isWhole = arguments.has("whole");
    for (const char* option : {"round", "to-round", "against", "replays"})
        if (isWhole && arguments.has(option))
            throw UsageError{tr("--whole plays one campaign from its start, so it takes no --%1.").arg(option)};
    const int usualGames = isWhole ? usualCampaignGames : defaultAnalyzedGames;
    const Batch games{.seed = arguments.seed().value_or(1),
                      .count = arguments.number("games", 1, mostAnalyzedGames).value_or(usualGames)};
    const bool isJson = arguments.has("json");
    const int jobs = arguments.number("jobs", 1, mostAnalysisJobs).value_or(0);
    const LoadedFile file = arguments.load();
    std::optional<LoadedFile> earlier;
    if (arguments.has("against"))
        earlier = valueOrThrow(loadFile(arguments.parser.value("against")));
    const Campaign campaign = file.campaign();
    const bool hasPeople = arguments.has("replays");
    People people;
    const bool areAllRead = !hasPeople || readPeople(arguments, campaign, people);
    const bool coversCampaign = hasPeople && !arguments.has("to-round") && !arguments.has("round");
    if (coversCampaign)
        lastRound = Round(campaign.levels.size());

    if (isWhole)
        printLines(analyzeWhole(file, games, jobs, isJson));
    for (Round round = firstRound; !isWhole && round <= lastRound; ++round) {
        const Stage stage = requireCourse(file, round)->stageFor(round);
        const Tallies tallies = analyzeRound(file, stage, games, jobs);
        std::optional<Tallies> before;
        if (earlier)
            before = analyzeRound(*earlier, requireCourse(*earlier, round)->stageFor(round), games, jobs);
        const QStringList remarks = remarksOn(tallies, before);
        const PeopleResults results =
            people.resultsOn(campaign, campaign.slotFor(round), campaign.tableRoundFor(round));
        if (isJson) {
            QJsonObject json = roundJson(stage, tallies, before);
            if (hasPeople)
                json["people"] = peopleJson(stage, people, results);
            printLine(compactJson(json));
        } else if (hasPeople) {
            printLines(QStringList(isolatedLine(stage.board->level().name)) +
                       roundTable(stage, games.seed, tallies, results));
            printLines(QStringList{"", peopleText(results)} + deathLines(results.trail) + remarks << "");
        } else if (coversCampaign || arguments.has("to-round")) {
            if (round == firstRound)
                printLine(reportRow(tr("Round"), botNames()) + "  " + tr("Regular bot's clears"));
            printLines(QStringList(plotRow(stage, tallies)) + remarks);
        } else {
            printLines(roundTable(stage, games.seed, tallies, {}));
            if (!remarks.isEmpty())
                printLines(QStringList(QString()) + remarks);
        }
    }
    if (!isJson && !hasPeople)
        printLines({"", tr("These are bots' results, not people's.")});
    if (!areAllRead)
        throw Failure{ExitCode::BadInput};
}

} // namespace

Command analyzeCommand() {
    return {
        "analyze",
        tr("Let three bots play many games, and print how they fare."),
        FileCount::One,
        {roundOption(),
         {"to-round", tr("Go on to this round, and plot the difficulty of each."), "N"},
         {"whole", tr("Play the campaign from start to end, with lives carried over and continues.")},
         {"games",
          tr("How many games each bot plays. The default is %1, or %2 with --whole.")
              .arg(defaultAnalyzedGames)
              .arg(usualCampaignGames),
          "N"},
         seedOption(tr("The default is 1.")),
         {"against", tr("Play the same games on this earlier version too, and say what changed."), "OLD"},
         {"replays", tr("Show people's results beside the bots', for each level. Give files or folders, after FILE."),
          "REPLAYS"},
         {"jobs", tr("How many threads play. The default is one for each core. The result is the same."), "N"},
         {"json", tr("Print JSON, a line for each round.")}},
        runAnalyze};
}

} // namespace mw
