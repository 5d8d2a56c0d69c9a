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

/// In the order of PadButton.
constexpr std::array padButtonKeys{"a",
                                   "b",
                                   "x",
                                   "y",
                                   "back",
                                   "guide",
                                   "start",
                                   "left_stick",
                                   "right_stick",
                                   "left_shoulder",
                                   "right_shoulder",
                                   "up",
                                   "down",
                                   "left",
                                   "right"};
constexpr std::array difficultyKeys{"relaxed", "normal", "hard"};
constexpr std::array rivalKeys{"nobody", "best", "author"};
static_assert(padButtonKeys.size() == ordinal(PadButton::Right) + 1);

bool readNumberSetting(const QJsonValue& value, int least, int most, int& setting) {
    setting = value.toInt(setting);
    return value.isUndefined() || isWholeIn(value, least, most);
}

bool readSwitchSetting(const QJsonValue& value, bool& setting) {
    setting = value.toBool(setting);
    return value.isUndefined() || value.isBool();
}

template <typename Choice, std::size_t Count>
bool readChoiceSetting(const QJsonValue& value, const std::array<const char*, Count>& keys, Choice& setting) {
    const auto found = std::ranges::find_if(keys, [&](const char* key) { return value.toString() == key; });
    if (found == keys.end())
        return value.isUndefined();
    setting = static_cast<Choice>(found - keys.begin());
    return true;
}

bool readPadSettings(const QJsonValue& json, PadBindings& buttons) {
    for (std::size_t action = 0; action < buttons.size(); ++action)
        if (!readChoiceSetting(json[keyActionKeys[action]], padButtonKeys, buttons[action]))
            return false;
    return json.isUndefined() || json.isObject();
}

QJsonObject padSettingsJson(const PadBindings& buttons) {
    QJsonObject json;
    for (std::size_t action = 0; action < buttons.size(); ++action)
        json[keyActionKeys[action]] = padButtonKeys[ordinal(buttons[action])];
    return json;
}

bool readKeySettings(const QJsonObject& json, const QJsonValue& places, KeyBindings& keys) {
    for (std::size_t action = 0; action < keys.size(); ++action) {
        if (!json.contains(keyActionKeys[action]))
            continue;
        const QJsonArray pair = json[keyActionKeys[action]].toArray();
        if (pair.size() != 2 || !isWholeIn(pair[0], 0, Qt::Key_unknown) || !isWholeIn(pair[1], 0, Qt::Key_unknown))
            return false;
        for (int column = 0; column < 2; ++column)
            keys[action][static_cast<std::size_t>(column)] = {static_cast<Qt::Key>(pair[column].toInt()),
                                                              places[keyActionKeys[action]][column].toBool()};
    }
    // Release 1 wrote no `key_is_place`. Its default WASD keys are bound by place.
    const KeyBindings usual = Settings().keys;
    const auto haveSameSecond = [](const auto& one, const auto& other) { return one[1].key == other[1].key; };
    if (places.isUndefined() && std::equal(keys.begin(), keys.begin() + 4, usual.begin(), haveSameSecond))
        for (std::size_t action = 0; action < 4; ++action)
            keys[action][1].isPlace = true;
    return true;
}

void writeKeySettings(const KeyBindings& bindings, QJsonObject& json) {
    QJsonObject keys;
    QJsonObject places;
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        const auto& [first, second] = bindings[action];
        keys[keyActionKeys[action]] = QJsonArray{int{first.key}, int{second.key}};
        places[keyActionKeys[action]] = QJsonArray{first.isPlace, second.isPlace};
    }
    json["keys"] = keys;
    json["key_is_place"] = places;
}

} // namespace

void writeChangedSettings(const Settings& before, const Settings& after, QJsonObject& json) {
    const auto write = [&](const char* key, auto setting) {
        if (before.*setting != after.*setting)
            json[key] = after.*setting;
    };
    const auto writeChoice = [&](const char* key, const auto& choices, auto setting) {
        if (before.*setting != after.*setting)
            json[key] = choices[ordinal(after.*setting)];
    };
    write("volume_percent", &Settings::volumePercent);
    write("muted", &Settings::muted);
    write("theme", &Settings::theme);
    write("no_flash", &Settings::noFlash);
    write("speed_percent", &Settings::speedPercent);
    write("full_screen", &Settings::fullScreen);
    write("music_percent", &Settings::musicPercent);
    write("reduce_motion", &Settings::reduceMotion);
    writeChoice("touch_controls", touchControlKeys, &Settings::touchControls);
    writeChoice("difficulty", difficultyKeys, &Settings::difficulty);
    writeChoice("rival", rivalKeys, &Settings::rival);
    if (before.keys != after.keys)
        writeKeySettings(after.keys, json);
    if (before.padButtons != after.padButtons)
        json["pad_buttons"] = padSettingsJson(after.padButtons);
}

std::optional<Settings> readSettings(const QJsonObject& json) {
    Settings settings;
    // A theme that this build lacks is no reason to lose the other settings.
    if (const QString theme = json["theme"].toString(); loadTheme(theme))
        settings.theme = theme;
    const bool isValid =
        readNumberSetting(json["volume_percent"], 0, 100, settings.volumePercent) &&
        readNumberSetting(json["speed_percent"], slowestGamePercent, fastestGamePercent, settings.speedPercent) &&
        readSwitchSetting(json["muted"], settings.muted) && readSwitchSetting(json["no_flash"], settings.noFlash) &&
        readSwitchSetting(json["full_screen"], settings.fullScreen) &&
        readChoiceSetting(json["touch_controls"], touchControlKeys, settings.touchControls) &&
        readNumberSetting(json["music_percent"], 0, 100, settings.musicPercent) &&
        readSwitchSetting(json["reduce_motion"], settings.reduceMotion) &&
        readChoiceSetting(json["difficulty"], difficultyKeys, settings.difficulty) &&
        readChoiceSetting(json["rival"], rivalKeys, settings.rival) &&
        readPadSettings(json["pad_buttons"], settings.padButtons) &&
        readKeySettings(json["keys"].toObject(), json["key_is_place"], settings.keys);
    return isValid ? std::optional(settings) : std::nullopt;
}

} // namespace mw
