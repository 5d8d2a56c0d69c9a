#include "app/shell/store/score_board.h"

#include "engine/io/translate.h"
#include "engine/level/fingerprint.h"

namespace mw {
namespace {

QString boardTitleOf(const std::string& name) {
    return name.empty() ? tr("Untitled") : QString::fromStdString(name);
}

} // namespace

ScoreBoard endlessBoard() {
    return {"endless", tr("Endless run")};
}

ScoreBoard dailyBoard(QDate date) {
    const QString day = date.toString(Qt::ISODate);
    return {"daily-" + day, tr("Daily maze, %1").arg(day)};
}

ScoreBoard hardBoardOf(const ScoreBoard& normal) {
    return {"hard-" + normal.key, tr("%1, Hard").arg(normal.title)};
}

QString levelKeyOf(const Level& level) {
    return "level-" + QString::number(fingerprintOf(level), 16);
}

ScoreBoard boardOf(const Campaign& campaign, int firstRound) {
    if (campaign.levels.size() > 1 && firstRound == 1)
        return {"campaign-" + QString::number(fingerprintOf(campaign), 16),
                tr("%1 campaign").arg(boardTitleOf(campaign.name))};
    const Level& level = campaign.levels[campaign.indexForRound(firstRound)];
    const QString name = boardTitleOf(level.name);
    const int tableRound = campaign.tableRoundFor(firstRound);
    const QString round = QString::number(tableRound);
    return {levelKeyOf(level) + "-round-" + round,
            tableRound == firstRoundInSlot(level, 0) ? name : tr("%1, from round %2").arg(name, round)};
}

} // namespace mw
