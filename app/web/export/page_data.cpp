#include "app/web/export/web_page.h"

#include "app/audio/mixer.h"
#include "app/web/player/packed_campaign.h"
#include "app/web/player/sprite_keys.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/look.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"
#include "engine/level/placement.h"
#include "engine/render/board_painter.h"
#include "engine/render/scenery.h"
#include "engine/render/text.h"
#include "engine/run/records.h"
#include "engine/scene/sound/sounds.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QDataStream>
#include <QIODevice>
#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <tuple>

namespace mw {
namespace {

/// Pixels to a tile. Walls have fine lines and pack well, so they get more.
constexpr int bakedTilePixels = 48;
constexpr int smallBakedTilePixels = 32;
constexpr int spriteSheetWidth = 2048;
/// Keeps a sprite from bleeding into its neighbor when it is scaled.
constexpr int spriteSheetGap = 2;

/// Base64 of a zlib stream, without the size that pack() puts first.
QString packedForPage(const QByteArray& bytes) {
    return QString::fromLatin1(pack(bytes).mid(sizeof(quint32)).toBase64());
}

std::span<QRgb> pixelRowOf(QImage& image, int y) {
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Rounds away shades that the eye would miss, more of them where a pixel is faint. They are most of the sheet's size.
QRgb coarsePixelOf(QRgb pixel) {
    const auto rounded = [](int value, int step) { return std::min((value + step / 2) / step * step, 255); };
    const int alpha = rounded(qAlpha(pixel), qAlpha(pixel) < 64 ? 4 : 16);
    const int step = alpha < 128 ? 32 : 8;
    return alpha == 0
               ? 0
               : qRgba(rounded(qRed(pixel), step), rounded(qGreen(pixel), step), rounded(qBlue(pixel), step), alpha);
}

/// `sheet` is in Format_ARGB32. A PNG's filters would make its few shades a quarter larger.
QJsonObject sheetJsonOf(QImage sheet, int tilePixels) {
    sheet.convertTo(QImage::Format_RGBA8888);
    const QByteArray pixels(reinterpret_cast<const char*>(sheet.constBits()), sheet.sizeInBytes());
    return {{"pixels", packedForPage(pixels)}, {"width", sheet.width()}, {"tile", tilePixels}};
}

/// At least one pixel.
QRect visiblePartOf(const QImage& image) {
    QRect part;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                part |= QRect(x, y, 1, 1);
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

int spriteTilePixelsFor(const Campaign& campaign) {
    constexpr int largest = 32;
    constexpr int smallest = 16;
    // How many fit at the largest size.
    const double room = 250 + 27 * static_cast<double>(campaign.levels.size() - 1);
    const double share = room / static_cast<double>(spritesOf(campaign).size());
    return std::clamp(static_cast<int>(largest * std::sqrt(share)), smallest, largest);
}

/// Of a level's colors, sprites use the background for outlines, and the dot's for energizers, beacons and a faint
/// glow.
Theme themeForBaking(const Sprite& sprite, const Theme& own, Theme common) {
    constexpr int unseen = 16;
    const QColor& a = own.background;
    const QColor& b = common.background;
    if (std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())}) >
        unseen)
        common.background = own.background;
    if (std::holds_alternative<EnergizerSprite>(sprite) || std::holds_alternative<BeaconSprite>(sprite))
        return own;
    return common;
}

/// The distinct tiles of one theme, in a column, and its backdrop.
class TileSheet {
public:
    /// The tiles of a campaign's textured sceneries are smaller, so that its page stays small enough to mail.
    TileSheet(const Theme& theme, bool isOneOfMany)
        : m_art(theme, isOneOfMany && !theme.scenery->wallLayers.empty() ? smallBakedTilePixels : bakedTilePixels) {}

    const Theme& theme() const { return m_art.theme(); }

    /// Adds the shape's picture if that is new.
    quint16 numberOf(const TileShape& shape) {
        const auto [entry, isNew] = m_numbers.try_emplace(shape.key());
        if (isNew) {
            // Many shapes differ only in a corner that does not show.
            const QImage picture = m_art.pictureOf(shape).convertToFormat(QImage::Format_ARGB32);
            entry->second = static_cast<quint16>(std::ranges::find(m_pictures, picture) - m_pictures.begin());
            if (entry->second == m_pictures.size())
                m_pictures.push_back(picture);
        }
        return entry->second;
    }

    /// A dot has no floor under it.
    int numberOfLone(Tile tile) {
        return numberOf({.tile = tile, .outside = tile == Tile::Dot ? TileShape::allAround : Surroundings{}});
    }

    /// Each cell's number, low byte first. What moves or can be eaten is left as floor.
    QByteArray numbersOf(const Maze& maze) {
        QByteArray numbers;
        QDataStream out(&numbers, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        maze.forEachCell([&](Cell cell) {
            TileShape shape = m_art.shapeAt(maze, cell);
            if (isEdible(shape.tile) || arrowOf(shape.tile) || shape.tile == Tile::Void)
                shape.tile = Tile::Floor;
            out << numberOf(shape);
        });
        return numbers;
    }

    QJsonObject toJson() const {
        // In one column, each tile lies near enough to those like it for the packing to find them.
        const int side = m_art.pixels();
        QImage sheet(side, side * static_cast<int>(m_pictures.size()), QImage::Format_ARGB32);
        auto* next = reinterpret_cast<QRgb*>(sheet.bits());
        for (const QImage& picture : m_pictures)
            for (const QRgb pixel :
                 std::span(reinterpret_cast<const QRgb*>(picture.constBits()), std::size_t(side) * side))
                *next++ = qAlpha(pixel) == 255 ? (pixel & 0xfffcfcfcU) | 0x020202U : coarsePixelOf(pixel);
        QJsonObject json = sheetJsonOf(sheet, side);
        if (const Scenery& scenery = *theme().scenery; theme().hasBackdrop())
            json["backdrop"] = QJsonObject{{"svg", packedForPage(scenery.svgOf("backdrop", theme().wall))},
                                           {"mote", packedForPage(scenery.svgOf("mote"))},
                                           {"moteCount", scenery.moteCount},
                                           {"moteSize", scenery.moteSize},
                                           {"moteDrift", QJsonArray{scenery.moteDrift.x(), scenery.moteDrift.y()}}};
        return json;
    }

private:
    TileArt m_art;
    std::map<std::uint64_t, quint16> m_numbers;
    std::vector<QImage> m_pictures;
};

/// Trimmed sprites in rows. Levels share those that would look nearly the same in their colors.
class SpriteSheet {
public:
    /// A campaign with unusually many sprites gets smaller ones, so that its page stays small enough to mail.
    explicit SpriteSheet(const Campaign& campaign)
        : m_commonTheme(defaultTheme().withColorsOf(campaign.levels.front())),
          m_tilePixels(spriteTilePixelsFor(campaign)) {}

    /// Places on the sheet by key, each from the first level that has the sprite.
    const QJsonObject& commonSprites() const { return m_commonSprites; }

    /// Returns the places of those that differ from the common ones.
    QJsonObject addSprites(const Level& level, const Theme& theme) {
        QJsonObject own;
        for (const Sprite& sprite : spritesOf(Campaign::of(level))) {
            const Theme used = themeForBaking(sprite, theme, m_commonTheme);
            const auto [entry, isNew] =
                m_places.try_emplace({sprite, used.background.rgb(), used.dot.rgb(), used.scenery});
            if (isNew)
                entry->second = placeOf(spriteImage(sprite, used, spriteTiles * m_tilePixels * bakedScaleOf(sprite)));
            if (const QString key = QString::fromStdString(spriteKey(sprite)); !m_commonSprites.contains(key))
                m_commonSprites[key] = entry->second;
            else if (m_commonSprites.value(key) != entry->second)
                own[key] = entry->second;
        }
        return own;
    }

    /// The level's props and signs.
    QJsonArray addOrnaments(const Level& level, const Theme& theme) {
        QJsonArray ornaments;
        for (const auto& [picture, corner] : OrnamentArt(theme, m_tilePixels).within(level, {{}, sizeOf(level.maze)}))
            ornaments.append(
                QJsonArray{placeOf(picture), corner.x() + picture.width() / 2, corner.y() + picture.height() / 2});
        return ornaments;
    }

    QJsonObject toJson() const {
        QImage sheet(m_used.size(), QImage::Format_ARGB32);
        sheet.fill(0);
        // QPainter would premultiply, and so bring the fine shades back.
        for (const auto& [corner, picture] : m_pictures)
            for (int y = 0; y < picture.height(); ++y)
                std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width(),
                            pixelRowOf(sheet, corner.y() + y).begin() + corner.x());
        return sheetJsonOf(sheet, m_tilePixels);
    }

private:
    /// Adds the picture if it is new.
    QJsonArray placeOf(const QImage& picture) {
        QJsonArray& place =
            m_placesByPixels[{reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()}];
        if (!place.isEmpty())
            return place;
        QImage coarse = picture.convertToFormat(QImage::Format_ARGB32);
        for (int y = 0; y < coarse.height(); ++y)
            for (QRgb& pixel : pixelRowOf(coarse, y))
                pixel = coarsePixelOf(pixel);
        const QRect part = visiblePartOf(coarse);
        if (m_next.x() + part.width() > spriteSheetWidth)
            m_next = {0, m_used.height() + spriteSheetGap};
        const QPoint corner = m_next;
        m_pictures.emplace_back(corner, coarse.copy(part));
        m_used |= QRect(corner, part.size());
        m_next.rx() += part.width() + spriteSheetGap;
        const QPoint fromCenter = part.topLeft() - QPoint(picture.width() / 2, picture.height() / 2);
        return place = QJsonArray{corner.x(), corner.y(), part.width(), part.height(), fromCenter.x(), fromCenter.y()};
    }

    Theme m_commonTheme;
    int m_tilePixels;
    QJsonObject m_commonSprites;
    /// By the sprite, and the background, dot color and scenery that it was drawn with.
    std::map<std::tuple<Sprite, QRgb, QRgb, const Scenery*>, QJsonArray> m_places;
    std::map<QByteArray, QJsonArray> m_placesByPixels;
    std::vector<std::pair<QPoint, QImage>> m_pictures;
    QPoint m_next;
    QRect m_used;
};

QJsonArray lessonsOf(const std::vector<Novelty>& novelties, TileSheet& tiles) {
    QJsonArray lessons;
    for (const Novelty& novelty : novelties) {
        QJsonObject lesson{{"title", novelty.title}, {"text", novelty.text}};
        if (const auto* sprite = std::get_if<Sprite>(&novelty.picture))
            lesson["sprite"] = QString::fromStdString(spriteKey(*sprite));
        else if (const auto* tile = std::get_if<Tile>(&novelty.picture))
            lesson["tile"] = tiles.numberOfLone(*tile);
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

/// The members of a LevelData that its cards need. Pictures of tiles are added to `tiles`.
QJsonObject pageWordsOf(const Campaign& campaign, Round round, TileSheet& tiles) {
    const Level& level = campaign.levelFor(round);
    const std::optional<Mark> authorMark = markToBeat(level, campaign.tableRoundFor(round));
    return {{"id", QString::number(fingerprintOf(level), 16)},
            {"tableRound", campaign.tableRoundFor(round).value()},
            {"name", QString::fromStdString(level.name)},
            {"author", QString::fromStdString(level.author)},
            {"notes", QString::fromStdString(level.notes)},
            {"remixOf", QString::fromStdString(level.remixOf)},
            {"markName", markName(goalOf(level.rules).isJudgedByScore(), proofMakerOf(level))},
            {"pacer", makerName(proofMakerOf(level)).toLower()},
            {"goal", lessonsOf({goalLessonOf(campaign, round)}, tiles).first()},
            {"ghosts", lessonsOf(ghostsOf(level), tiles)},
            {"news", lessonsOf(noveltiesOf(campaign, 1, round), tiles)},
            {"newsAsFirst", lessonsOf(noveltiesOf(campaign, round, round), tiles)},
            {"isJudgedByScore", goalOf(level.rules).isJudgedByScore()},
            {"authorMark", authorMark ? QJsonValue(qint64{authorMark->value}) : QJsonValue()}};
}

/// Who you are and what to do, as Lessons.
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

/// The background, and the HUD's colors, which can all be read on that.
QJsonObject pageColorsOf(const Theme& theme) {
    const auto legible = [&](const QColor& color) { return legibleOn(theme.background, color).name(); };
    return {{"background", theme.background.name()}, {"text", legible(look::text)},
            {"caption", legible(look::muted)},       {"accent", legible(look::accent)},
            {"ahead", legible(look::success)},       {"behind", legible(look::error)}};
}

QJsonObject mapColorsOf(const Theme& theme) {
    // With some of the dots' color, walls show even where their own is close to the background's.
    const QColor wall = mixed(theme.background, mixed(theme.wall, theme.dot, 0.15), 0.38);
    return {
        {"cells", QJsonArray{theme.background.name(), mixed(theme.background, theme.dot, 0.36).name(), wall.name()}},
        {"frame", theme.dot.name()}};
}

QJsonArray pageMusicOf(const Level& level) {
    QJsonArray parts;
    for (const auto& [sound, length, phrases, order] : loadArrangement(arrangementNumberOf(level.scenery))) {
        QJsonArray played;
        for (const std::size_t phrase : order)
            played.append(QString::fromStdString(phrases[phrase]));
        const QJsonArray instrument{static_cast<int>(sound.timbre), sound.level, sound.gate, sound.glide};
        parts.append(
            QJsonObject{{"instrument", instrument}, {"length", static_cast<int>(length)}, {"phrases", played}});
    }
    return parts;
}

/// Pixels whose bytes are red, green, blue and alpha. Empty for a level without a lantern.
QJsonArray pageShadesOf(const Level& level, const Theme& theme) {
    QJsonArray shades;
    for (const QColor& color : optionValue(level.rules, Option::Light) > 0 ? shadeColorsOf(theme) : QList<QColor>())
        shades.append(qint64{qRgba(color.blue(), color.green(), color.red(), color.alpha())});
    return shades;
}

/// Adds the levels and their sheets. False if it was canceled.
bool addPageLevels(QJsonObject& data, const Campaign& campaign, const KeepGoing& keepGoing) {
    SpriteSheet sprites(campaign);
    std::vector<TileSheet> tileSheets;
    QJsonArray levels;
    // Packing the pictures takes about as long as drawing them.
    const int steps = 2 * static_cast<int>(campaign.levels.size());
    const auto goesOn = [&] { return !keepGoing || keepGoing(static_cast<int>(levels.size()), steps); };
    for (const Level& level : campaign.levels) {
        if (!goesOn())
            return false;
        const Theme theme = defaultTheme().withColorsOf(level);
        const auto known = std::ranges::find(tileSheets, theme, &TileSheet::theme);
        TileSheet& tiles =
            known != tileSheets.end() ? *known : tileSheets.emplace_back(theme, campaign.levels.size() > 2);
        QJsonObject entry = pageWordsOf(campaign, roundOf(Slot(levels.size())), tiles);
        entry["colors"] = pageColorsOf(theme);
        entry["music"] = pageMusicOf(level);
        entry["mapColors"] = mapColorsOf(theme);
        entry["shadeColors"] = pageShadesOf(level, theme);
        entry["width"] = level.maze.width();
        entry["height"] = level.maze.height();
        entry["tileSheet"] = static_cast<int>(&tiles - tileSheets.data());
        entry["tiles"] = packedForPage(tiles.numbersOf(level.maze));
        entry["dot"] = tiles.numberOfLone(Tile::Dot);
        entry["sprites"] = sprites.addSprites(level, theme);
        entry["ornaments"] = sprites.addOrnaments(level, theme);
        levels.append(entry);
    }
    data["levels"] = levels;
    data["basics"] = pageBasicsOf(campaign.levels.front(), tileSheets.front());
    QJsonArray packedSheets;
    for (const TileSheet& sheet : tileSheets) {
        packedSheets.append(sheet.toJson());
        if (!goesOn())
            return false;
    }
    data["tileSheets"] = packedSheets;
    data["spriteSheet"] = sprites.toJson();
    data["sprites"] = sprites.commonSprites();
    return true;
}

} // namespace

std::optional<QJsonObject> pageDataOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing) {
    const Campaign campaign = source.campaign();
    QJsonObject data{{"name", QString::fromStdString(campaign.name)},
                     {"author", QString::fromStdString(source.isCampaign() ? campaign.author : source.level().author)},
                     {"notes", QString::fromStdString(source.isCampaign() ? campaign.notes : source.level().notes)},
                     {"id", QString::number(fingerprintOf(campaign), 16)},
                     {"fileName", fileStemOf(campaign.name)},
                     {"module", packedForPage(player)},
                     {"campaign", packedForPage(QByteArray::fromStdString(packCampaign(campaign)))},
                     {"replayCampaign", packedForPage(writeCampaign(strippedForReplay(campaign)))}};
    if (const Campaign refilled = withFirstLives(campaign); refilled != campaign)
        data["refilledCampaign"] = packedForPage(writeCampaign(strippedForReplay(refilled)));
    if (const auto typeface = readFile(typefacePath))
        data["typeface"] = packedForPage(*typeface);
    data["cardSounds"] =
        QJsonObject{{"medal", static_cast<int>(Sound::Medal)},       {"maze", static_cast<int>(Sound::Card)},
                    {"tally", static_cast<int>(Sound::Card)},        {"lastMaze", static_cast<int>(Sound::Card)},
                    {"gameOver", static_cast<int>(Sound::GameOver)}, {"ending", static_cast<int>(Sound::Victory)}};
    QJsonArray tasks;
    for (const auto& [title, figure, cheer] : allTaskWords())
        tasks.append(QJsonObject{{"title", title}, {"figure", figure}, {"cheer", cheer}});
    data["tasks"] = tasks;
    return addPageLevels(data, campaign, keepGoing) ? std::optional(data) : std::nullopt;
}

} // namespace mw
