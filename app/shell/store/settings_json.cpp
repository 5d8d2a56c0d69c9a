#include "app/shell/store/profile_json.h"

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
constexpr std::array outfitKeys{"plain", "party_hat", "clownfish", "pirate", "koi", "top_hat", "crown"};
static_assert(padButtonKeys.size() == ordinal(PadButton::Right) + 1);

bool readNumberSetting(const QJsonValue& value, int least, int most, int& setting) {
    if (isWholeIn(value, least, most))
        setting = value.toInt();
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
    bool isValid = json.isUndefined() || json.isObject();
    for (std::size_t action = 0; action < buttons.size(); ++action)
        isValid &= readChoiceSetting(json[keyActionKeys[action]], padButtonKeys, buttons[action]);
    return isValid;
}

QJsonObject padSettingsJson(const PadBindings& buttons) {
    QJsonObject json;
    for (std::size_t action = 0; action < buttons.size(); ++action)
        json[keyActionKeys[action]] = padButtonKeys[ordinal(buttons[action])];
    return json;
}

bool readKeySettings(const QJsonObject& json, const QJsonValue& places, KeyBindings& keys) {
    bool isValid = true;
    for (std::size_t action = 0; action < keys.size(); ++action) {
        if (!json.contains(keyActionKeys[action]))
            continue;
        const QJsonArray pair = json[keyActionKeys[action]].toArray();
        if (pair.size() != 2 || !isWholeIn(pair[0], 0, Qt::Key_unknown) || !isWholeIn(pair[1], 0, Qt::Key_unknown)) {
            isValid = false;
            continue;
        }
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
    return isValid;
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

QJsonObject jsonOfSettings(const Settings& settings) {
    QJsonObject json{{"volume_percent", settings.volumePercent},
                     {"muted", settings.muted},
                     {"theme", settings.theme},
                     {"no_flash", settings.noFlash},
                     {"speed_percent", settings.speedPercent},
                     {"full_screen", settings.fullScreen},
                     {"music_percent", settings.musicPercent},
                     {"reduce_motion", settings.reduceMotion},
                     {"touch_controls", touchControlKeys[ordinal(settings.touchControls)]},
                     {"difficulty", difficultyKeys[ordinal(settings.difficulty)]},
                     {"rival", rivalKeys[ordinal(settings.rival)]},
                     {"outfit", outfitKeys[ordinal(settings.outfit)]},
                     {"pad_buttons", padSettingsJson(settings.padButtons)}};
    writeKeySettings(settings.keys, json);
    return json;
}

} // namespace

void writeChangedSettings(const Settings& before, const Settings& after, QJsonObject& json) {
    const QJsonObject old = jsonOfSettings(before);
    const QJsonObject now = jsonOfSettings(after);
    for (const QString& key : now.keys())
        if (old[key] != now[key])
            json[key] = now[key];
    // The keys and their places only make sense together.
    if (before.keys != after.keys)
        writeKeySettings(after.keys, json);
}

StoredSettings readSettings(const QJsonObject& json) {
    StoredSettings stored;
    Settings& settings = stored.settings;
    const auto read = [&](const char* key, auto reader, auto&&... arguments) {
        if (!reader(json[key], arguments...))
            stored.faults << key;
    };
    const auto readChoice = [](auto&&... arguments) { return readChoiceSetting(arguments...); };
    // A theme that this build lacks may be another build's, so it is no fault.
    if (const QString theme = json["theme"].toString(); loadTheme(theme))
        settings.theme = theme;
    read("volume_percent", readNumberSetting, 0, 100, settings.volumePercent);
    read("music_percent", readNumberSetting, 0, 100, settings.musicPercent);
    read("speed_percent", readNumberSetting, slowestGamePercent, fastestGamePercent, settings.speedPercent);
    read("muted", readSwitchSetting, settings.muted);
    read("no_flash", readSwitchSetting, settings.noFlash);
    read("full_screen", readSwitchSetting, settings.fullScreen);
    read("reduce_motion", readSwitchSetting, settings.reduceMotion);
    read("touch_controls", readChoice, touchControlKeys, settings.touchControls);
    read("difficulty", readChoice, difficultyKeys, settings.difficulty);
    read("rival", readChoice, rivalKeys, settings.rival);
    read("outfit", readChoice, outfitKeys, settings.outfit);
    read("pad_buttons", readPadSettings, settings.padButtons);
    if (!readKeySettings(json["keys"].toObject(), json["key_is_place"], settings.keys))
        stored.faults << "keys";
    return stored;
}

void mendSettings(QJsonObject& json) {
    const StoredSettings stored = readSettings(json);
    const QJsonObject good = jsonOfSettings(stored.settings);
    for (const QString& key : stored.faults)
        json[key] = good[key];
    if (stored.faults.contains("keys"))
        writeKeySettings(stored.settings.keys, json);
}

} // namespace mw
