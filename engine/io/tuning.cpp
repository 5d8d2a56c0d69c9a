#include "engine/io/tuning.h"

#include "engine/io/bot_words.h"
#include "engine/io/translate.h"

#include <QStringList>

namespace mw {

TuneGoal goalInRound(const Campaign& campaign, int round, double clearRate) {
    const std::size_t index = campaign.indexForRound(round);
    TuneGoal goal;
    goal.clearRate = clearRate;
    goal.round = campaign.tableRoundFor(round);
    goal.firstPlayed = firstRoundInSlot(campaign.levels[index], index);
    return goal;
}

std::optional<Tuned> runTuning(const Level& level, const TuneGoal& goal, const RunOptions& options) {
    std::int64_t before = 0;
    RunOptions counted = options;
    if (options.progress)
        counted.progress = [&](std::int64_t games, std::int64_t) { options.progress(before + games, mostTuningGames); };
    return tuneLevel(level, goal, [&](const Stage& stage, const Batch& batch) -> std::optional<Tally> {
        const auto tallies = playRuns({{stage, batch}}, counted);
        before += batch.count;
        return tallies ? std::optional(tallies->front()) : std::nullopt;
    });
}

Result<LevelText, FileError> withTables(const LevelText& text, const std::map<std::size_t, Table>& tables) {
    QByteArray bytes = text.text();
    for (const auto& [index, table] : tables) {
        const auto chosen = LevelText::readChoosing(bytes, index);
        if (!chosen)
            return chosen.error();
        Level level = chosen->level();
        level.table = table;
        const auto written = chosen->withLevel(level);
        if (!written)
            return written.error();
        bytes = written->text();
    }
    return LevelText::readChoosing(bytes, text.chosen());
}

QString figuresText(Column column, const Values& values) {
    const Field& field = fieldOf(column);
    QStringList figures;
    for (const int value : values) {
        const QString figure = QString::fromStdString(spell(field, value));
        figures << (field.unit == Unit::Percent   ? tr("%1%").arg(figure)
                    : field.unit == Unit::Seconds ? tr("%1 s").arg(figure)
                                                  : figure);
    }
    return figures.isEmpty() ? tr("none") : figures.join(", ");
}

QString leverText(const Tuned& tuned) {
    if (!tuned.lever)
        return tr("No single value stands out on this maze.");
    const Lever& lever = *tuned.lever;
    return tr("“%1” matters most on this maze: at %2 in place of %3, the rate would be about %4.")
        .arg(tr(fieldOf(lever.column).label), figuresText(lever.column, lever.to),
             figuresText(lever.column, lever.from), percentText(lever.clearRate));
}

QString outOfReachText(const Tuned& tuned, const TuneGoal& goal) {
    return tr("%1 is out of reach. The nearest rate for the %2 is %3.")
        .arg(percentText(goal.clearRate), botName(goal.skill), percentText(tuned.clearRate));
}

QString easierRoundText(const EasierRound& easier) {
    const bool isSpeed = fieldOf(easier.column).unit == Unit::Percent;
    return (isSpeed ? tr("Round %1 is easier than round %2: “%3” does not keep up with the player.")
                    : tr("Round %1 is easier than round %2 in “%3”."))
        .arg(easier.round)
        .arg(easier.than)
        .arg(tr(fieldOf(easier.column).label));
}

} // namespace mw
