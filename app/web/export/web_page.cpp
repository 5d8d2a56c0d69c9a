#include "app/web/export/web_page.h"

#include "app/audio/mixer.h"
#include "app/shell/playable.h"
#include "app/web/export/baked_pictures.h"
#include "app/web/player/packed_campaign.h"
#include "app/web/player/sprite_keys.h"
#include "editor/ui/controls.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/look.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/level/fingerprint.h"
#include "engine/level/placement.h"
#include "engine/render/typeface.h"
#include "engine/run/records.h"
#include "engine/scene/sound/sounds.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>
#include <map>

// The data's layout is in app/web/page/contract.d.ts.
namespace mw {
namespace {

constexpr const char* webPlayerPath = ":/web/player.wasm";

QJsonArray lessonsOf(const std::vector<Novelty>& novelties, PagePictures& pictures, const Theme& theme) {
    QJsonArray lessons;
    for (const Novelty& novelty : novelties) {
        QJsonObject lesson{{"title", novelty.title}, {"text", novelty.text}};
        if (const auto* sprite = std::get_if<Sprite>(&novelty.picture))
            lesson["sprite"] = QString::fromStdString(spriteKey(*sprite));
        else if (const auto* tile = std::get_if<Tile>(&novelty.picture))
            lesson["tile"] = pictures.numberOf(*tile, theme);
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

/// The members of a LevelData that its cards need. Pictures of tiles are added to `pictures`.
QJsonObject pageWordsOf(const Campaign& campaign, Round round, PagePictures& pictures, const Theme& theme) {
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
            {"goal", lessonsOf({goalLessonOf(campaign, round)}, pictures, theme).first()},
            {"ghosts", lessonsOf(ghostsOf(level), pictures, theme)},
            {"news", lessonsOf(noveltiesOf(campaign, 1, round), pictures, theme)},
            {"newsAsFirst", lessonsOf(noveltiesOf(campaign, round, round), pictures, theme)},
            {"isJudgedByScore", goalOf(level.rules).isJudgedByScore()},
            {"authorMark", authorMark ? QJsonValue(qint64{authorMark->value}) : QJsonValue()}};
}

/// Who you are and what to do, as Lessons.
QJsonArray pageBasicsOf(const Level& level, PagePictures& pictures, const Theme& theme) {
    // The page says how to steer, since only it knows the device.
    std::vector<Novelty> basics{{tr("This is you"), {}, PlayerSprite{}}};
    if (const std::vector<GhostSpec> ghosts = ghostSpecs(level); !ghosts.empty()) {
        basics.push_back({tr("Avoid the ghosts"), tr("A touch costs a life."), GhostSprite::of(ghosts.front())});
        if (countOf(level.maze, Tile::Energizer) > 0)
            basics.push_back({tr("Eat a big dot"), tr("Then you can eat ghosts."), EnergizerSprite{}});
    }
    return lessonsOf(basics, pictures, theme);
}

QJsonArray pageTaskWords() {
    QJsonArray tasks;
    for (const auto& [title, figure, cheer] : allTaskWords())
        tasks.append(QJsonObject{{"title", title}, {"figure", figure}, {"cheer", cheer}});
    return tasks;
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

/// False if it was canceled.
bool addPageLevels(QJsonObject& data, const Campaign& campaign, const KeepGoing& keepGoing) {
    const Theme plain = defaultTheme();
    PagePictures pictures(campaign);
    QJsonArray levels;
    // Packing the pictures takes about as long as drawing them.
    const int steps = 2 * static_cast<int>(campaign.levels.size());
    const auto goesOn = [&] { return !keepGoing || keepGoing(static_cast<int>(levels.size()), steps); };
    for (const Level& level : campaign.levels) {
        if (!goesOn())
            return false;
        const Theme theme = plain.withColorsOf(level);
        QJsonObject entry = pageWordsOf(campaign, roundOf(Slot(levels.size())), pictures, theme);
        entry["colors"] = pageColorsOf(theme);
        entry["music"] = pageMusicOf(level);
        entry["mapColors"] = mapColorsOf(theme);
        QJsonArray shades;
        for (const QColor& color : optionValue(level.rules, Option::Light) > 0 ? shadeColorsOf(theme) : QList<QColor>())
            shades.append(qint64{qRgba(color.blue(), color.green(), color.red(), color.alpha())});
        entry["shadeColors"] = shades;
        pictures.addLevel(entry, level, theme);
        levels.append(entry);
    }
    data["levels"] = levels;
    data["tasks"] = pageTaskWords();
    const Level& first = campaign.levels.front();
    data["basics"] = pageBasicsOf(first, pictures, plain.withColorsOf(first));
    return pictures.addSheetsTo(data, goesOn);
}

/// Empty if it was canceled.
QByteArray pageDataElementOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing) {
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
    if (!addPageLevels(data, campaign, keepGoing))
        return {};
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

std::optional<FileError> firstLevelError(const LevelText& source) {
    const auto course = Course::from(source.campaign());
    if (course)
        return std::nullopt;
    const QString cause = toText(course.error().problems.front().message);
    return FileError{source.isCampaign() ? tr("Level %1 cannot be played. %2").arg(course.error().level + 1).arg(cause)
                                         : tr("The level cannot be played. %1").arg(cause)};
}

/// `round` for that maze, 0 for the whole campaign, or none to cancel.
std::optional<Round> askForPageRound(Round round, QWidget* parent) {
    PlainMessage question(parent, QMessageBox::Question, tr("What should the web page play?"), QMessageBox::Cancel);
    const QPushButton* maze = question.addButton(tr("This &Maze"), QMessageBox::AcceptRole);
    const QPushButton* all = question.addButton(tr("The &Whole Campaign"), QMessageBox::AcceptRole);
    question.exec();
    if (question.clickedButton() == maze)
        return round;
    return question.clickedButton() == all ? std::optional(0) : std::nullopt;
}

} // namespace

std::optional<FileError> missingForWebPages() {
    if (QFile::exists(webPlayerPath))
        return std::nullopt;
    return FileError{tr("This Mazewright was built without its web player, which needs Clang, LLD and the C++ "
                        "libraries for WebAssembly. packaging/run.sh installs them and builds it.")};
}

Result<QByteArray, FileError> webPageOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing) {
    if (const std::optional<FileError> error = firstLevelError(source))
        return *error;
    const Campaign campaign = source.campaign();
    const auto shared = textToShare(campaign, source.isCampaign());
    if (!shared)
        return shared.error();
    const QByteArray data = pageDataElementOf(source, player, keepGoing);
    if (data.isEmpty())
        return FileError{tr("The web page was canceled.")};
    const QString name = QString::fromStdString(campaign.name).simplified();
    // The source goes first, since only the start of a large page is read.
    return withMarksFilled(pageResource("page.html"),
                           {{"<!--TITLE-->", (name.isEmpty() ? tr("Mazewright") : name).toHtmlEscaped().toUtf8()},
                            {"/*STYLE*/", pageResource("page.css")},
                            {"<!--DATA-->", sourceElementOf(shared->text()) + '\n' + data},
                            {"/*SCRIPT*/", pageScript()}});
}

Result<QByteArray, FileError> webPageOf(const LevelText& source, const KeepGoing& keepGoing) {
    if (const std::optional<FileError> missing = missingForWebPages())
        return *missing;
    return webPageOf(source, *readFile(webPlayerPath), keepGoing);
}

Result<LevelText, FileError> webPageSourceOf(const LoadedFile& file, Round round) {
    LoadedFile wanted = file;
    if (round > 0)
        wanted.levels = {file.levelForRound(round)};
    if (const auto course = courseOf(wanted); !course)
        return course.error();
    return round == 0 ? textToShare(file.campaign(), file.isCampaign) : LevelText::of(levelAlone(file, round));
}

Result<std::optional<KnownFile>, FileError> saveWebPageAs(const LevelText& source, const std::string& name,
                                                          QWidget* parent) {
    for (const std::optional<FileError>& fault : {missingForWebPages(), firstLevelError(source)})
        if (fault)
            return *fault;
    return saveWithProgress(*parent, {tr("Export Web Page"), tr("Web pages (*.html)"), {"html", "htm"}},
                            suggestedPath(name, "html"), tr("Making the web page…"),
                            [&](const KeepGoing& keepGoing) { return webPageOf(source, keepGoing); });
}

Result<std::optional<KnownFile>, FileError> saveWebPageOfFile(const QString& path, Round round, QWidget* parent) {
    if (const std::optional<FileError> missing = missingForWebPages())
        return *missing;
    const auto file = loadFile(path);
    if (!file)
        return file.error();
    const std::optional<Round> wanted = round > 0 ? askForPageRound(round, parent) : 0;
    if (!wanted)
        return std::optional<KnownFile>();
    const auto source = webPageSourceOf(*file, *wanted);
    return source ? saveWebPageAs(*source, source->campaign().name, parent) : source.error();
}

} // namespace mw
