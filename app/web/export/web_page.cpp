#include "app/web/export/web_page.h"

#include "app/audio/arrangements.h"
#include "app/shell/playable.h"
#include "app/web/export/baked_pictures.h"
#include "app/web/export/page_words.h"
#include "app/web/player/packed_campaign.h"
#include "app/web/player/sprite_keys.h"
#include "editor/ui/file_kinds.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/level/fingerprint.h"
#include "engine/render/typeface.h"
#include "engine/scene/sound/sounds.h"
#include "engine/text_edit/level_alone.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <map>

// The data's layout is in app/web/page/contract.d.ts.
namespace mw {
namespace {

constexpr const char* webPlayerPath = ":/web/player.wasm";

/// The pictures of a campaign's levels. The first level's sprites are the common ones.
class PagePictures {
public:
    explicit PagePictures(const Campaign& campaign)
        : m_spriteSheet(campaign), m_hasManyLevels(campaign.levels.size() > 2) {}

    TileSheet& tileSheetFor(const Theme& theme) {
        const auto index = std::ranges::find(m_tileSheets, theme, &TileSheet::theme) - m_tileSheets.begin();
        return index < std::ssize(m_tileSheets) ? m_tileSheets[index]
                                                : m_tileSheets.emplace_back(theme, m_hasManyLevels);
    }

    void addTiles(QJsonObject& entry, const Maze& maze, const Theme& theme) {
        TileSheet& sheet = tileSheetFor(theme);
        entry["width"] = maze.width();
        entry["height"] = maze.height();
        entry["tileSheet"] = static_cast<int>(&sheet - m_tileSheets.data());
        entry["tiles"] = packedForPage(sheet.numbersOf(maze));
        entry["dot"] = sheet.numberOf({Tile::Dot});
    }

    void addSprites(QJsonObject& entry, const Level& level, const Theme& theme) {
        const QJsonObject places = m_spriteSheet.add(spritesOf(Campaign::of(level)), theme);
        QJsonObject own;
        for (const QString& key : places.keys()) {
            if (!m_commonSprites.contains(key))
                m_commonSprites[key] = places[key];
            else if (m_commonSprites.value(key) != places[key])
                own[key] = places[key];
        }
        entry["sprites"] = own;
        entry["ornaments"] = m_spriteSheet.addOrnaments(level, theme);
    }

    void addSheetsTo(QJsonObject& data) const {
        QJsonArray tileSheets;
        for (const TileSheet& sheet : m_tileSheets)
            tileSheets.append(sheet.toJson());
        data["tileSheets"] = tileSheets;
        data["spriteSheet"] = m_spriteSheet.toJson();
        data["sprites"] = m_commonSprites;
    }

private:
    std::vector<TileSheet> m_tileSheets;
    SpriteSheet m_spriteSheet;
    bool m_hasManyLevels;
    QJsonObject m_commonSprites;
};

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

void addPageLevels(QJsonObject& data, const Campaign& campaign) {
    const Theme plain = defaultTheme();
    PagePictures pictures(campaign);
    QJsonArray levels;
    for (const Level& level : campaign.levels) {
        const Theme theme = plain.withColorsOf(level);
        QJsonObject entry = pageWordsOf(campaign, roundOf(Slot(levels.size())), pictures.tileSheetFor(theme));
        entry["colors"] = pageColorsOf(theme);
        entry["music"] = pageMusicOf(level);
        entry["mapColors"] = mapColorsOf(theme);
        QJsonArray shades;
        for (const QColor& color : optionValue(level.rules, Option::Light) > 0 ? shadeColorsOf(theme) : QList<QColor>())
            shades.append(qint64{qRgba(color.blue(), color.green(), color.red(), color.alpha())});
        entry["shadeColors"] = shades;
        pictures.addTiles(entry, level.maze, theme);
        pictures.addSprites(entry, level, theme);
        levels.append(entry);
    }
    data["levels"] = levels;
    data["tasks"] = pageTaskWords();
    const Level& first = campaign.levels.front();
    data["basics"] = pageBasicsOf(first, pictures.tileSheetFor(plain.withColorsOf(first)));
    pictures.addSheetsTo(data);
}

QByteArray pageDataElementOf(const LevelText& source, const QByteArray& player) {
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
    addPageLevels(data, campaign);
    // With no "<" in it, nobody's words can end the element.
    return R"(<script type="application/json" id="data">)" +
           QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c") + "</script>";
}

/// Written afresh, so that no comment, unknown key or listed path travels. Fails if it would be too large to open.
Result<LevelText, FileError> textToShare(const Campaign& campaign, bool isCampaign) {
    auto text = LevelText::readChoosing(isCampaign ? writeCampaign(campaign) : writeLevel(campaign.levels.front()), 0);
    if (!text)
        return FileError{tr("This is too much for one page. %1").arg(text.error().cause)};
    return text;
}

QByteArray pageResource(const QString& name) {
    return *readFile(":/web/page/" + name);
}

QByteArray pageScript() {
    QByteArray script;
    for (const QByteArray& name : pageResource("scripts.txt").simplified().split(' '))
        script += pageResource(QString::fromUtf8(name));
    // Type comments and indents are a third of the script.
    return QString::fromUtf8(script).remove(QRegularExpression(R"((?ms)^ *(/\*\*.*?\*/\n?)?)")).toUtf8();
}

/// From the last mark to the first, since a part may itself spell a mark.
QByteArray withMarksFilled(QByteArray page, const std::map<QByteArray, QByteArray>& parts) {
    std::map<qsizetype, QByteArray, std::greater<>> marks;
    for (const auto& [mark, part] : parts)
        marks[page.indexOf(mark)] = mark;
    for (const auto& [place, mark] : marks)
        page.replace(place, mark.size(), parts.at(mark));
    return page;
}

} // namespace

std::optional<FileError> missingForWebPages() {
    if (QFile::exists(webPlayerPath))
        return std::nullopt;
    return FileError{tr("This Mazewright was built without its web player, which needs Clang, LLD and the C++ "
                        "libraries for WebAssembly. packaging/run.sh installs them and builds it.")};
}

Result<QByteArray, FileError> webPageOf(const LevelText& source, const QByteArray& player) {
    const Campaign campaign = source.campaign();
    if (const auto course = Course::from(campaign); !course) {
        const QString cause = toText(course.error().problems.front().message);
        return FileError{source.isCampaign()
                             ? tr("Level %1 cannot be played. %2").arg(course.error().level + 1).arg(cause)
                             : tr("The level cannot be played. %1").arg(cause)};
    }
    const auto shared = textToShare(campaign, source.isCampaign());
    if (!shared)
        return shared.error();
    const QString name = QString::fromStdString(campaign.name).simplified();
    // The source goes first, since only the start of a large page is read.
    return withMarksFilled(pageResource("page.html"),
                           {{"<!--TITLE-->", (name.isEmpty() ? tr("Mazewright") : name).toHtmlEscaped().toUtf8()},
                            {"/*STYLE*/", pageResource("page.css")},
                            {"<!--DATA-->", sourceElementOf(shared->text()) + '\n' + pageDataElementOf(source, player)},
                            {"/*SCRIPT*/", pageScript()}});
}

Result<QByteArray, FileError> webPageOf(const LevelText& source) {
    if (const std::optional<FileError> missing = missingForWebPages())
        return *missing;
    return webPageOf(source, *readFile(webPlayerPath));
}

Result<LevelText, FileError> webPageSourceOf(const LoadedFile& file, Round round) {
    LoadedFile wanted = file;
    if (round > 0)
        wanted.levels = {file.levelForRound(round)};
    if (const auto course = courseOf(wanted); !course)
        return course.error();
    return round == 0 ? textToShare(file.campaign(), file.isCampaign) : LevelText::of(levelAlone(file, round));
}

} // namespace mw
