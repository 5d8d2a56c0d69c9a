#include "app/shell/store/profile_json.h"

#include "app/shell/store/json_file.h"
#include "app/shell/store/score_board.h"
#include "engine/bots/proof.h"
#include "engine/level/level.h"

#include <QJsonArray>

#include <algorithm>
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

constexpr std::uint64_t release1CampaignFingerprint = 0xe5ffdee2f708bf6f;

QString oldListKeyOf(const Campaign& campaign) {
    if (campaign.levels.size() > 1 && !campaign.name.empty())
        return "named-" + QString::fromStdString(campaign.name);
    return boardOf(campaign, 1).key;
}

bool isInOldList(const QJsonObject& progress, const Campaign& campaign, std::size_t index) {
    const QString list = oldListKeyOf(campaign);
    const QString maze = levelKeyOf(campaign.levels[index]);
    if (!progress["cleared"][list].toArray().contains(static_cast<int>(index) + 1) ||
        progress["migrated"][list].toObject().contains(maze))
        return false;
    // Campaigns may share a name, but only a maze that was played got a best score.
    return !list.startsWith("named-") || progress["best"].toObject().contains(maze) ||
           fingerprintOf(campaign) == release1CampaignFingerprint;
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

bool isClearedInOldProgress(const QJsonObject& progress, const Campaign& campaign, Round round) {
    const QJsonObject lists = progress["cleared"].toObject();
    if (lists.isEmpty())
        return false;
    const std::size_t index = campaign.slotFor(round);
    const QString maze = levelKeyOf(campaign.levels[index]);
    // A level that was played alone has a list under its own key.
    const auto namesMaze = [&](const QString& list) {
        return list.startsWith(maze + '-') || progress["migrated"][list][maze].toBool();
    };
    return std::ranges::any_of(lists.keys(), namesMaze) || isInOldList(progress, campaign, index);
}

bool hasOldProgress(const QJsonObject& progress, const Campaign& campaign) {
    const QString list = oldListKeyOf(campaign);
    const QJsonObject migrated = progress["migrated"][list].toObject();
    return campaign.levels.size() > 1 && progress["cleared"][list].isArray() &&
           std::ranges::any_of(campaign.levels,
                               [&](const Level& level) { return !migrated.contains(levelKeyOf(level)); });
}

void migrateOldProgress(QJsonObject& progress, const Campaign& campaign) {
    const QString list = oldListKeyOf(campaign);
    QJsonObject migrated = progress.value("migrated").toObject();
    QJsonObject mazes = migrated.value(list).toObject();
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        const QString maze = levelKeyOf(campaign.levels[index]);
        mazes[maze] = mazes.value(maze).toBool() || isInOldList(progress, campaign, index);
    }
    migrated[list] = mazes;
    progress["migrated"] = migrated;
}

} // namespace mw
