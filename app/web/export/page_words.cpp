#include "app/web/export/page_words.h"

#include "app/web/player/sprite_keys.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/fingerprint.h"
#include "engine/level/placement.h"
#include "engine/run/records.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"

#include <QColorSpace>
#include <QColorTransform>

#include <algorithm>

namespace mw {
namespace {

QJsonArray lessonsOf(const std::vector<Novelty>& novelties, TileSheet& tiles) {
    QJsonArray lessons;
    for (const Novelty& novelty : novelties) {
        QJsonObject lesson{{"title", novelty.title}, {"text", novelty.text}};
        if (const auto* sprite = std::get_if<Sprite>(&novelty.picture))
            lesson["sprite"] = QString::fromStdString(spriteKey(*sprite));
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
            {"goal", lessonsOf({goalLessonOf(campaign, round)}, tiles).first()},
            {"ghosts", lessonsOf(ghostsOf(level), tiles)},
            {"news", lessonsOf(noveltiesOf(campaign, 1, round), tiles)},
            {"newsAsFirst", lessonsOf(noveltiesOf(campaign, round, round), tiles)},
            {"isJudgedByScore", goalOf(level.rules).isJudgedByScore()},
            {"authorMark", authorMark ? QJsonValue(qint64{authorMark->value}) : QJsonValue()}};
}

QJsonArray pageBasicsOf(const Level& level, TileSheet& tiles) {
    // The page says how to steer, since only it knows the device.
    std::vector<Novelty> basics{{tr("This is you"), {}, PlayerSprite{}}};
    if (const std::vector<GhostSpec> ghosts = ghostSpecs(level); !ghosts.empty()) {
        basics.push_back({tr("Avoid the ghosts"), tr("A touch costs a life."), GhostSprite::of(ghosts.front())});
        if (countOf(level.maze, Tile::Energizer) > 0)
            basics.push_back({tr("Eat a big dot"), tr("Then you can eat ghosts."), EnergizerSprite{}});
    }
    return lessonsOf(basics, tiles);
}

QJsonArray pageTaskWords() {
    QJsonArray tasks;
    for (const auto& [title, figure, cheer] : allTaskWords())
        tasks.append(QJsonObject{{"title", title}, {"figure", figure}, {"cheer", cheer}});
    return tasks;
}

QJsonObject pageColorsOf(const Theme& theme) {
    const auto legible = [&](const QColor& color) { return legibleOn(theme.background, color).name(); };
    return {{"background", theme.background.name()}, {"text", legible(look::text)},
            {"caption", legible(look::muted)},       {"accent", legible(look::accent)},
            {"ahead", legible(look::success)},       {"behind", legible(look::error)}};
}

} // namespace mw
