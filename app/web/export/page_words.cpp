#include "app/web/export/page_words.h"

#include "app/web/player/sprite_keys.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/fingerprint.h"
#include "engine/level/placement.h"
#include "engine/run/records.h"
#include "engine/words/novelties.h"

#include <QColorSpace>
#include <QColorTransform>

#include <algorithm>

namespace mw {
namespace {

QJsonObject lessonOf(const QString& title, const QString& text, const Sprite& sprite) {
    return {{"title", title}, {"text", text}, {"sprite", QString::fromStdString(spriteKey(sprite))}};
}

QJsonArray newsInLessons(const Campaign& campaign, Round firstRound, Round round, TileSheet& tiles) {
    QJsonArray lessons;
    for (const Novelty& novelty : noveltiesOf(campaign, firstRound, round)) {
        QJsonObject lesson{{"title", novelty.title}, {"text", novelty.text}};
        if (const std::optional<Sprite> sprite = spriteOf(novelty, round))
            lesson = lessonOf(novelty.title, novelty.text, *sprite);
        else if (const auto* tile = std::get_if<Tile>(&novelty.picture))
            lesson["tile"] = tiles.numberOf({*tile});
        lessons.append(lesson);
    }
    return lessons;
}

/// As the Web Content Accessibility Guidelines define it, from 1 to 21.
double contrastBetween(const QColor& one, const QColor& other) {
    const QColorTransform toLinear = QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);
    const auto lightOf = [&](const QColor& color) {
        const QColor linear = toLinear.map(color);
        return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF() + 0.05;
    };
    return std::max(lightOf(one) / lightOf(other), lightOf(other) / lightOf(one));
}

/// `color`, moved toward white or black as far as it must be.
QColor legibleOn(const QColor& background, const QColor& color) {
    constexpr double leastContrast = 4.55;
    constexpr int steps = 10;
    const QColor ink =
        contrastBetween(Qt::white, background) > contrastBetween(Qt::black, background) ? Qt::white : Qt::black;
    for (int step = 0; step < steps; ++step)
        if (const QColor tried = mixed(color, ink, step / double{steps}).rgb();
            contrastBetween(tried, background) >= leastContrast)
            return tried;
    return ink;
}

} // namespace

QJsonObject pageWordsOf(const Campaign& campaign, Round round, TileSheet& tiles) {
    const Level& level = campaign.levelFor(round);
    const std::optional<Mark> authorMark = markToBeat(level, campaign.tableRoundFor(round));
    return {{"id", QString::number(fingerprintOf(level), 16)},
            {"tableRound", campaign.tableRoundFor(round).value()},
            {"name", QString::fromStdString(level.name)},
            {"author", QString::fromStdString(level.author)},
            {"notes", QString::fromStdString(level.notes)},
            {"news", newsInLessons(campaign, 1, round, tiles)},
            {"newsAsFirst", newsInLessons(campaign, round, round, tiles)},
            {"isJudgedByScore", goalOf(level.rules).isJudgedByScore()},
            {"authorMark", authorMark ? QJsonValue(qint64{authorMark->value}) : QJsonValue()}};
}

QJsonArray pageBasicsOf(const Level& level, TileSheet& tiles) {
    // The page says how to steer, since only it knows the device.
    QJsonArray basics{lessonOf(tr("This is you"), {}, PlayerSprite{}),
                      QJsonObject{{"title", tr("Eat every dot")},
                                  {"text", tr("That clears the maze.")},
                                  {"tile", tiles.numberOf({Tile::Dot})}}};
    const std::vector<GhostSpec> ghosts = ghostSpecs(level);
    if (ghosts.empty())
        return basics;
    basics.append(lessonOf(tr("Avoid the ghosts"), tr("A touch costs a life."), GhostSprite::of(ghosts.front())));
    if (countOf(level.maze, Tile::Energizer) > 0)
        basics.append(lessonOf(tr("Eat a big dot"), tr("Then you can eat ghosts."), EnergizerSprite{}));
    return basics;
}

QJsonObject pageColorsOf(const Theme& theme) {
    const auto legible = [&](const QColor& color) { return legibleOn(theme.background, color).name(); };
    return {{"background", theme.background.name()}, {"text", legible(look::text)},
            {"caption", legible(look::muted)},       {"accent", legible(look::accent)},
            {"ahead", legible(look::success)},       {"behind", legible(look::error)}};
}

} // namespace mw
