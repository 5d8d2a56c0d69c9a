#include "engine/render/scenery.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace mw {
namespace {

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

WallLayer readWallLayer(const QJsonValue& layer) {
    const QString color = layer["color"].toString();
    const qsizetype named = QStringList{"wall", "wall_fill", "texture"}.indexOf(color);
    return {static_cast<WallLayer::Paint>(named + 1), QColor(color), layer["depth"].toDouble(),
            layer["blur"].toDouble(), layer["drop"].toDouble()};
}

Scenery readScenery(const QFileInfo& file) {
    const QJsonValue root = QJsonDocument::fromJson(resourceBytes(file.filePath())).object();
    Scenery scenery;
    scenery.name = file.baseName();
    scenery.title = root["title"].toString();
    scenery.props = root["props"].toVariant().toStringList();
    for (std::size_t role = 0; role < colorRoleKeys.size(); ++role)
        if (const QColor color(root["colors"][QString::fromUtf8(colorRoleKeys[role])].toString()); color.isValid())
            scenery.colors[static_cast<ColorRole>(role)] = Rgb{color.rgb() & RGB_MASK};
    const QJsonValue walls = root["walls"];
    for (const auto& layer : walls["layers"].toArray())
        scenery.wallLayers.push_back(readWallLayer(layer));
    scenery.wallInset = walls["inset"].toDouble();
    scenery.cornerRadius = walls["corner"].toDouble();
    scenery.roughness = walls["roughness"].toDouble();
    const QJsonValue motes = root["motes"];
    scenery.moteCount = motes["count"].toInt();
    scenery.moteSize = motes["size"].toDouble();
    scenery.moteDrift = {motes["drift"][0].toDouble(), motes["drift"][1].toDouble()};
    return scenery;
}

const std::vector<Scenery>& allSceneries() {
    static const std::vector<Scenery> all = [] {
        std::vector<Scenery> sceneries;
        for (const QFileInfo& file : QDir(":/sceneries").entryInfoList({"*.json"}))
            sceneries.insert(file.baseName() == "neon" ? sceneries.begin() : sceneries.end(), readScenery(file));
        return sceneries;
    }();
    return all;
}

} // namespace

QByteArray Scenery::svgOf(const char* part, const QColor& color) const {
    return resourceBytes(QStringLiteral(":/sceneries/%1/%2.svg").arg(name, QLatin1String(part)))
        .replace("currentColor", color.name().toLatin1());
}

QStringList sceneryNames() {
    QStringList names;
    for (const Scenery& scenery : allSceneries())
        names << scenery.name;
    return names;
}

const Scenery& sceneryNamed(const QString& name) {
    const auto found = std::ranges::find(allSceneries(), name, &Scenery::name);
    return found == allSceneries().end() ? allSceneries().front() : *found;
}

void drawSvg(QPainter& painter, const QByteArray& svg, const QRectF& box) {
    if (!svg.isEmpty())
        QSvgRenderer(svg).render(&painter, box);
}

QImage svgPicture(const QByteArray& svg, QSize pixels) {
    QImage picture(pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawSvg(painter, svg, picture.rect());
    // A copy is free of the paint engine and its buffers.
    return picture.copy();
}

QStringList propKinds() {
    QStringList kinds;
    for (const Scenery& scenery : allSceneries())
        kinds << scenery.props;
    kinds.removeDuplicates();
    return kinds;
}

QImage propPicture(const QString& kind, qreal side, qreal pixelRatio) {
    if (!propKinds().contains(kind))
        return {};
    QImage picture = svgPicture(resourceBytes(":/props/" + kind + ".svg"), (QSizeF(side, side) * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace mw
