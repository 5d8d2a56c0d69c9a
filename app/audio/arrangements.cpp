#include "app/audio/arrangements.h"

#include "engine/formats/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mw {
namespace {

QStringList sceneryFolders() {
    return QDir(":/sceneries").entryList(QDir::Dirs, QDir::Name);
}

QJsonObject musicJsonOf(const QString& folder) {
    const auto bytes = readFile(":/sceneries/" + folder + "/music.json");
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

MusicPart readMusicPart(const QJsonValue& json, int tempo) {
    const QStringList timbres{"round", "chime", "reed", "pluck", "bell", "pipe"};
    MusicPart part{{static_cast<Timbre>(timbres.indexOf(json["timbre"].toString())), json["level"].toDouble(),
                    json["gate"].toDouble(), json["glide"].toDouble()},
                   static_cast<std::size_t>(json["beats"].toInteger() * (sampleRate * 60 / tempo))};
    for (const auto& phrase : json["phrases"].toArray())
        part.phrases.push_back(phrase.toString().toStdString());
    for (const auto& phrase : json["order"].toArray({0}))
        part.order.push_back(phrase.toInt());
    return part;
}

} // namespace

int arrangementNumberOf(const std::string& scenery) {
    return static_cast<int>(sceneryFolders().indexOf(QString::fromStdString(scenery)));
}

Arrangement loadArrangement(int number) {
    constexpr std::array<const char*, layerCount> layerKeys{"drums", "bass",   "title", "scatter",
                                                            "chase", "fright", "eyes",  "last_dots"};
    const QJsonObject plain = musicJsonOf("neon");
    const QJsonObject own = musicJsonOf(sceneryFolders().value(number));
    const auto valueOf = [&](const char* key) { return own.contains(key) ? own[key] : plain[key]; };
    Arrangement arrangement;
    for (std::size_t layer = 0; layer < layerKeys.size(); ++layer)
        arrangement[layer] = readMusicPart(valueOf(layerKeys[layer]), valueOf("tempo").toInt());
    return arrangement;
}

} // namespace mw
