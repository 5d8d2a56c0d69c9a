#include "app/cli/analysis_report.h"

#include "engine/formats/translate.h"
#include "engine/render/user_text.h"

#include <QJsonArray>

#include <algorithm>

namespace mw {
namespace {

constexpr int nameWidth = 9;
/// A longer name pushes only its own figures aside.
constexpr qsizetype widestName = 40;
constexpr int figureWidth = 9;
constexpr int plotWidth = 20;

QString ghostKeyText(const Board& board, std::size_t ghost) {
    return QString::fromUtf8(personalityKeys[ordinal(board.ghosts()[ghost].personality)]);
}

QString killerText(const Board& board, std::size_t ghost) {
    const QString name = isolatedLine(board.ghosts()[ghost].name);
    return name.isEmpty() ? ghostKeyText(board, ghost) : name;
}

QString reportRow(const QString& name, const QStringList& figures, qsizetype width = nameWidth) {
    QString row = name.leftJustified(width);
    for (const QString& figure : figures)
        row += "  " + figure.rightJustified(figureWidth);
    return row;
}

QJsonObject botJson(const Stage& stage, Skill skill, const Tally& tally) {
    const Board& board = *stage.board;
    QJsonArray kills;
    for (std::size_t ghost = 0; ghost < board.ghosts().size(); ++ghost) {
        QJsonObject killer{{"personality", ghostKeyText(board, ghost)}, {"kills", qint64{tally.kills[ghost]}}};
        if (const std::string& name = board.ghosts()[ghost].name; !name.empty())
            killer["name"] = QString::fromStdString(name);
        kills << killer;
    }
    const std::optional<double> seconds = tally.meanClearSeconds();
    QJsonObject bot{{"name", QString::fromUtf8(skillKeys[ordinal(skill)])},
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

QJsonObject comparisonJson(const Tally& before, const Tally& after) {
    const PairedGames pairs = pairGames(before, after);
    return {{"clear_rate", before.clearRate()},
            {"timeouts", before.timeouts},
            {"gained", pairs.gained},
            {"lost", pairs.lost},
            {"beyond_noise", differsBeyondNoise(before, after)}};
}

QStringList botFigures(const Tally& tally) {
    return {clearsText(tally), intervalText(tally), QString::number(tally.meanDeaths(), 'f', 2),
            QString::number(qRound64(tally.meanScore())), clearTimeText(tally)};
}

QStringList botNames() {
    return {skillName(Skill::Novice), skillName(Skill::Regular), skillName(Skill::Expert)};
}

} // namespace

QJsonObject AnalysisReport::json() const {
    QJsonArray bots;
    for (const Skill skill : allSkills) {
        QJsonObject bot = botJson(stage, skill, tallies[ordinal(skill)]);
        if (before)
            bot["against"] = comparisonJson((*before)[ordinal(skill)], tallies[ordinal(skill)]);
        bots << bot;
    }
    return {{"name", QString::fromStdString(stage.board->level().name)},
            {"round", stage.round.value()},
            {"games", tallies.front().games},
            {"bots", bots}};
}

QStringList AnalysisReport::table() const {
    QStringList lines{
        mw::tr("Round %1, seed %2. Games for each bot: %3.").arg(stage.round).arg(seed).arg(tallies[0].games), "",
        reportRow(mw::tr("Bot"),
                  {mw::tr("Clears"), mw::tr("95% sure"), mw::tr("Deaths"), mw::tr("Score"), mw::tr("Time")})};
    for (const Skill skill : allSkills)
        lines << reportRow(skillName(skill), botFigures(tallies[ordinal(skill)]));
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
        lines << "" << reportRow(mw::tr("Caught by"), botNames(), width);
    for (std::size_t ghost = 0; ghost < stage.board->ghosts().size(); ++ghost)
        addKiller(killerText(*stage.board, ghost), [&](const Tally& tally) { return tally.kills[ghost]; });
    if (isTimed)
        addKiller(mw::tr("the clock"), [](const Tally& tally) { return tally.clockDeaths; });
    return lines;
}

QStringList AnalysisReport::remarks() const {
    QStringList lines{timeoutText(tallies)};
    if (before)
        lines << verdictText(*before, tallies);
    lines.removeAll(QString());
    return lines;
}

QString AnalysisReport::plotHeading() {
    return reportRow(mw::tr("Round"), botNames()) + "  " + mw::tr("Regular bot's clears");
}

QString AnalysisReport::plotRow() const {
    QStringList rates;
    for (const Tally& tally : tallies)
        rates << clearsText(tally);
    const QString bar(qRound(tallies[ordinal(Skill::Regular)].clearRate() * plotWidth), '#');
    return reportRow(QString::number(stage.round), rates) + "  " + bar.leftJustified(plotWidth, '.') + "  " +
           QString::fromStdString(stage.board->level().name);
}

QJsonObject CampaignReport::json() const {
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

QStringList CampaignReport::table() const {
    QStringList lines{
        mw::tr("The whole campaign, seed %1. Games for each bot: %2.").arg(seed).arg(tallies.front().games), "",
        reportRow(mw::tr("Bot"), {mw::tr("Finishes"), mw::tr("95% sure"), mw::tr("Continues"), mw::tr("Deaths")})};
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

} // namespace mw
