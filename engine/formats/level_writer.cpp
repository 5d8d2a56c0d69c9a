#include "engine/formats/level_writer.h"

#include "engine/formats/level_values.h"
#include "engine/level/format.h"

namespace mw {
namespace {

QByteArray writeFileOf(const YamlValue& map, int format) {
    std::string text = "format: " + std::to_string(format) + '\n';
    for (const YamlValue& entry : map.items)
        text += blockEntry(entry, 0, {}) + '\n';
    return QByteArray::fromStdString(text);
}

} // namespace

QByteArray writeLevel(const Level& level) {
    return writeFileOf(levelValue(level), formatNeededBy(level));
}

QByteArray writeCampaign(const Campaign& campaign) {
    YamlValue levels{YamlValue::Kind::List};
    for (const Level& level : campaign.levels)
        levels.items.push_back(levelValue(level));
    YamlValue map = campaignHeadValue(campaign);
    map.set("levels", std::move(levels));
    return writeFileOf(map, formatNeededBy(campaign));
}

} // namespace mw
