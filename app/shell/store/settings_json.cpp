#include "app/shell/store/settings_json.h"

#include "app/shell/store/json_file.h"
#include "engine/render/theme.h"

#include <QJsonArray>

#include <algorithm>

namespace mw {
namespace {

/// In the order of TouchControls and of KeyAction.
constexpr std::array touchControlKeys{"none", "pad", "stick"};
constexpr std::array keyActionKeys{"up", "left", "down", "right", "pause", "mute"};
static_assert(keyActionKeys.size() == std::tuple_size_v<KeyBindings>);

bool readNumberSetting(const QJsonValue& value, int least, int most, int& setting) {
    setting = value.toInt(setting);
    return value.isUndefined() || isWholeIn(value, least, most);
}

bool readSwitchSetting(const QJsonValue& value, bool& setting) {
    setting = value.toBool(setting);
    return value.isUndefined() || value.isBool();
}

bool readTouchSetting(const QJsonValue& value, TouchControls& setting) {
    const auto found = std::ranges::find_if(touchControlKeys, [&](const char* key) { return value.toString() == key; });
    if (found == touchControlKeys.end())
        return value.isUndefined();
    setting = static_cast<TouchControls>(found - touchControlKeys.begin());
    return true;
}

bool readKeySettings(const QJsonObject& json, KeyBindings& keys) {
    for (std::size_t action = 0; action < keys.size(); ++action) {
        if (!json.contains(keyActionKeys[action]))
            continue;
        const QJsonArray pair = json[keyActionKeys[action]].toArray();
        if (pair.size() != 2 || !isWholeIn(pair[0], 0, Qt::Key_unknown) || !isWholeIn(pair[1], 0, Qt::Key_unknown))
            return false;
        keys[action] = {static_cast<Qt::Key>(pair[0].toInt()), static_cast<Qt::Key>(pair[1].toInt())};
    }
    return true;
}

} // namespace

void writeSettings(const Settings& settings, QJsonObject& json) {
    json["volume_percent"] = settings.volumePercent;
    json["muted"] = settings.muted;
    json["theme"] = settings.theme;
    json["no_flash"] = settings.noFlash;
    json["speed_percent"] = settings.speedPercent;
    json["full_screen"] = settings.fullScreen;
    json["touch_controls"] = touchControlKeys[ordinal(settings.touchControls)];
    QJsonObject keys;
    for (std::size_t action = 0; action < settings.keys.size(); ++action)
        keys[keyActionKeys[action]] = QJsonArray{int{settings.keys[action][0]}, int{settings.keys[action][1]}};
    json["keys"] = keys;
}

std::optional<Settings> readSettings(const QJsonObject& json) {
    Settings settings;
    // A theme that this build lacks is no reason to lose the other settings.
    if (const QString theme = json["theme"].toString(); loadTheme(theme))
        settings.theme = theme;
    const bool sound =
        readNumberSetting(json["volume_percent"], 0, 100, settings.volumePercent) &&
        readNumberSetting(json["speed_percent"], slowestGamePercent, fastestGamePercent, settings.speedPercent) &&
        readSwitchSetting(json["muted"], settings.muted) && readSwitchSetting(json["no_flash"], settings.noFlash) &&
        readSwitchSetting(json["full_screen"], settings.fullScreen) &&
        readTouchSetting(json["touch_controls"], settings.touchControls) &&
        readKeySettings(json["keys"].toObject(), settings.keys);
    return sound ? std::optional(settings) : std::nullopt;
}

} // namespace mw
