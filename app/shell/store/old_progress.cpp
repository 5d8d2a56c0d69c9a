#include "app/shell/store/old_progress.h"

#include "app/shell/store/score_board.h"
#include "engine/level/fingerprint.h"

#include <QJsonArray>

#include <algorithm>

namespace mw {
namespace {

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
