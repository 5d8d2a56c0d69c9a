#include "app/shell/store/maze_record.h"

#include "app/shell/store/json_file.h"
#include "engine/bots/proof.h"

#include <limits>

namespace mw {
namespace {

QJsonObject jsonOfClear(const RecordedClear& clear) {
    // JSON's numbers do not hold 64 bits.
    return {{"seed", QString::number(clear.seed)},
            {"score", qint64{clear.score}},
            {"lives", clear.lives},
            {"extra_life_given", clear.extraLifeGiven},
            {"countdown", clear.countdown == Countdown::Run},
            {"moves", QString::fromStdString(movesText(clear.moves))},
            {"rules", clear.rules}};
}

} // namespace

bool isValidRecord(const QJsonValue& entry) {
    return entry.isObject() &&
           (entry["ticks"].isUndefined() || isWholeIn(entry["ticks"], 1, std::numeric_limits<Ticks>::max())) &&
           (entry["points"].isUndefined() || isWholeIn(entry["points"], 0, std::numeric_limits<Score>::max() / 2));
}

MazeRecord readRecord(const QJsonObject& entry) {
    MazeRecord record{{entry["cleared"].toBool(), entry["no_life_lost"].toBool(), entry["fast"].toBool()}};
    if (entry.contains("ticks"))
        record.best = Mark{entry["ticks"].toInt()};
    else if (entry.contains("points"))
        record.best = Mark{entry["points"].toInteger(), true};
    return record;
}

std::optional<RecordedClear> readBestClear(const QJsonObject& entry) {
    const QJsonValue clear = entry["best_clear"];
    std::optional<std::vector<Direction>> moves = movesOfText(clear["moves"].toString().toStdString());
    constexpr int mostLives = 1000;
    if (!moves || moves->empty() || !isWholeIn(clear["lives"], 1, mostLives) ||
        !isWholeIn(clear["score"], 0, std::numeric_limits<Score>::max() / 2))
        return std::nullopt;
    return RecordedClear{clear["seed"].toString().toULongLong(),
                         static_cast<Score>(clear["score"].toInteger()),
                         clear["lives"].toInt(),
                         clear["extra_life_given"].toBool(),
                         clear["countdown"].toBool() ? Countdown::Run : Countdown::Skip,
                         std::move(*moves),
                         clear["rules"].toInt(unnamedRules)};
}

void improveRecord(QJsonObject& entry, const MazeRecord& made, const RecordedClear& clear) {
    const MazeRecord before = readRecord(entry);
    const Medals medals = before.medals | made.medals;
    entry["cleared"] = medals.cleared;
    entry["no_life_lost"] = medals.noLifeLost;
    entry["fast"] = medals.fast;
    if (before.isBeatenBy(made.best)) {
        entry[made.best->isScore ? "points" : "ticks"] = qint64{made.best->value};
        entry["best_clear"] = jsonOfClear(clear);
    }
}

} // namespace mw
