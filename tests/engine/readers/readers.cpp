#include "tests/engine/readers/readers.h"

#include "engine/bots/autopilot.h"
#include "engine/bots/people.h"
#include "engine/formats/carriers.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "engine/import/draft.h"
#include "engine/import/grid_export.h"
#include "engine/import/import.h"
#include "engine/level/file_keys.h"
#include "engine/level/format.h"
#include "engine/level/validate.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/text_edit/level_text.h"
#include "tests/engine/readers/aim_reader.h"

#include <QBuffer>
#include <QImage>
#include <QtEndian>

namespace mw::test {
namespace {

constexpr qsizetype replayHeaderSize = 12;
constexpr qsizetype wordSize = 4;
constexpr const char* visitBreak = "<earlier game>";

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(wordSize, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray withChecksum(const QByteArray& bytes) {
    return bytes + bigEndian(checksumOf(bytes));
}

void playBriefly(const Level& level) {
    const auto board = Board::from(level);
    if (!board)
        return;
    const Stage stage(*board, 1);
    GameState state = newGame(stage, 1, Countdown::Skip);
    Autopilot autopilot(1);
    while (state.tick < exercisedTicks)
        step(stage, state, {autopilot.steer(stage, state)});
}

void useLevel(const Level& level) {
    const auto rewritten = LevelText::of(level);
    promise(rewritten && rewritten->level() == level, "a level that is written does not read back the same");
    promise(rewritten->parsed().format == formatNeededBy(level), "a level is written in the wrong format");
    playBriefly(level);
}

void useEdit(const LevelText& text, const Level& edited) {
    if (const auto spliced = text.withLevel(edited)) {
        Campaign wanted = text.campaign();
        wanted.levels[text.chosen()] = edited;
        const auto read = LevelText::readChoosing(spliced->text(), text.chosen());
        promise(read && read->campaign().levels == wanted.levels, "an edit is lost, or changes something else");
        promise(read->parsed().format >= formatNeededBy(edited), "an edit leaves the format too old");
    }
}

void useText(const LevelText& text) {
    for (const Problem& problem : text.problems())
        promise(text.placeOf(problem).line >= 1, "a problem has no place");
    useLevel(text.level());
    Level edited = text.level();
    edited.name += "!";
    for (const Tile tile : {Tile::Dot, Tile::KeyA}) {
        edited.maze[Cell{0, 0}] = tile;
        useEdit(text, edited);
    }
    if (!text.parsed().newerKeys.empty())
        if (const auto fixed = withNewerKeysCounting(text, levelFormat))
            promise(fixed->parsed().newerKeys.empty(), "a key still does not count in the newest format");
}

void useCarried(const QByteArray& yaml) {
    const auto text = LevelText::readChoosing(yaml, 0);
    promise(static_cast<bool>(text), "a card, a page or a code gives text that does not read");
    useText(*text);
}

QByteArrayList levelSeeds() {
    QByteArrayList seeds = contentsOf("levels", "*.yaml") + contentsOf("tests/engine/readers/seeds", "*.yaml");
    seeds.removeIf([](const QByteArray& text) { return !LevelText::read(text); });
    return seeds;
}

QByteArrayList campaignSeeds() {
    QByteArrayList seeds = contentsOf("tests/engine/readers/seeds", "looks.yaml");
    for (const QByteArray& text : levelSeeds()) {
        const LevelText level = *LevelText::read(text);
        seeds << withLevelsAdded(*campaignOf(level, "Twice"), {level})->text();
    }
    return seeds;
}

bool exerciseCampaign(const QByteArray& bytes) {
    accept(yamlOf(identify(bytes)), [](const QByteArray&) {});
    return accept(LevelText::readChoosing(bytes, 1), [](const LevelText& text) {
        useText(text);
        if (text.isCampaign())
            accept(withChosenMoved(text, 0), [](const LevelText&) {});
    });
}

QByteArrayList codeSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& text : levelSeeds())
        seeds << "> Try this:\n> " + shareCodeOfText(text).toLatin1().insert(40, "\n> ") << text;
    return seeds;
}

/// A fuzzer cannot guess a checksum, so the readers of sealed formats also get the bytes with a good seal on them.
bool exerciseCode(const QByteArray& bytes) {
    const bool isWhole = accept(readShareCode(QString::fromUtf8(bytes)), useCarried);
    return accept(readShareCode(shareCodeOfText(bytes)), useCarried) || isWhole;
}

QByteArrayList cardSeeds() {
    const QByteArray keyword = QByteArray(cardKeyword) + '\0';
    QByteArrayList seeds;
    for (const QByteArray& text : levelSeeds())
        seeds << "tEXt" + keyword + text << "zTXt" + keyword + '\0' + pack(text).mid(wordSize)
              << "iTXt" + keyword + QByteArray(4, 0) + text;
    return seeds;
}

bool exerciseCard(const QByteArray& chunk) {
    const QByteArray signature = "\x89PNG\r\n\x1a\n";
    const QByteArray sealed = bigEndian(chunk.size() - wordSize) + withChecksum(chunk);
    const bool isWhole = accept(readCard(signature + chunk), useCarried);
    return accept(readCard(signature + sealed), useCarried) || isWhole;
}

QByteArrayList pageSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& text : levelSeeds())
        seeds << "<!doctype html>" + sourceElementOf(text) << text;
    return seeds;
}

bool exercisePage(const QByteArray& bytes) {
    const bool isWhole = accept(readWebPage(bytes), useCarried);
    return accept(readWebPage(sourceElementOf(bytes)), useCarried) || isWhole;
}

QByteArrayList replaySeeds() {
    QByteArrayList seeds;
    for (const QByteArray& file : contentsOf("tests/engine/formats/replays", "*.mwreplay"))
        seeds << file
              << file.left(replayHeaderSize) + *unpack(file.mid(replayHeaderSize).chopped(wordSize), maxFileBytes);
    return seeds;
}

/// A replay without its checksum, from its header and unpacked body.
QByteArray packedGame(const QByteArray& plain) {
    return plain.left(replayHeaderSize) + pack(plain.mid(replayHeaderSize));
}

bool exerciseReplay(const QByteArray& bytes) {
    const auto watch = [](const Replay& replay) { playBack(replay, [](Ticks now) { return now < exercisedTicks; }); };
    const bool isWhole = accept(readReplay(bytes), watch);
    return accept(readReplay(withChecksum(packedGame(bytes))), watch) || isWhole;
}

/// A page's file of a whole visit, from unpacked games that are parted by `visitBreak`. The newest is first.
QByteArray visitOf(const QByteArray& plain) {
    QByteArrayList games;
    for (const QString& game : QString::fromLatin1(plain).split(visitBreak))
        games << packedGame(game.toLatin1());
    QByteArray file = games.takeFirst();
    while (!games.isEmpty()) {
        const QByteArray earlier = withChecksum(games.takeLast());
        file += earlier + bigEndian(earlier.size()) + "MWREPLAY";
    }
    return withChecksum(file);
}

QByteArrayList visitSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& text : contentsOf("tests/engine/readers/seeds", "[ps]*.yaml")) {
        const Campaign campaign = Campaign::of(LevelText::read(text)->level());
        Timeline game({*Course::ofRecording(campaign), 1, 1, Countdown::Skip});
        while (game.now() < exercisedTicks)
            game.play({Direction::Left});
        const QByteArray bare =
            QByteArray::fromStdString(replayHeadOf(game.setup(), campaign) + replayBodyOf(recordOf(game)));
        const QByteArray whole = bare + writeCampaign(campaign);
        const QByteArray plain = whole + visitBreak + bare + visitBreak + whole;
        promise(readGames(visitOf(plain))->size() == 3, "a visit loses a game");
        seeds << plain << visitOf(plain).chopped(wordSize);
    }
    return seeds;
}

bool exerciseVisit(const QByteArray& bytes) {
    Ticks ticksLeft = 100 * exercisedTicks;
    const auto keepGoing = [&] { return --ticksLeft > 0; };
    const auto count = [&](const std::vector<Timeline>& games) {
        const GameSetup& newest = games.front().setup();
        const Campaign& campaign = newest.course->campaign();
        People people;
        people.add(playedGames("visit", games, keepGoing));
        people.resultsOn(campaign, campaign.slotFor(newest.round), campaign.tableRoundFor(newest.round));
        promise(people.strangersTo(campaign).empty(), "a visit is a stranger to its own levels");
    };
    const bool isWhole = accept(readGames(withChecksum(bytes), keepGoing), count);
    return accept(readGames(visitOf(bytes), keepGoing), count) || isWhole;
}

/// Whatever is imported must also go out again.
bool exerciseCells(const QByteArray& bytes, const char* legendList) {
    const CellLegend legend = *parseCellLegend(legendList);
    return accept(gridsIn(bytes), [&](const std::vector<SymbolGrid>& grids) {
        accept(importGrid(grids.front(), legend), [&](const ImportedLevel& imported) {
            promise(!hasErrors(validate(imported.level)), "an imported level has errors");
            const ExportedGrid csv = exportGrid(imported.level, GridStyle::Csv, ImportedSymbols{grids.front(), legend});
            promise(csv.bytes.count('\n') == imported.level.maze.height(), "an export has the wrong number of rows");
        });
    });
}

bool exerciseTiled(const QByteArray& bytes) {
    return exerciseCells(bytes, "2=floor,3=dot,else=wall");
}

QByteArrayList tiledSeeds() {
    return contentsOf("tests/engine/readers/seeds", "*.tm[xj]");
}

QByteArrayList ldtkSeeds() {
    return contentsOf("tests/engine/readers/seeds", "*.ldtk");
}

/// Mends each chunk's checksum first.
bool exercisePixels(QByteArray png) {
    for (qint64 at = 2 * wordSize; at + 3 * wordSize <= png.size();) {
        const qint64 length = qFromBigEndian<quint32>(png.constData() + at);
        if (at + length + 3 * wordSize <= png.size())
            png.replace(at + length + 2 * wordSize, wordSize,
                        bigEndian(checksumOf(png.mid(at + wordSize, length + wordSize))));
        at += length + 3 * wordSize;
    }
    return exerciseCells(png, "#000000=wall,else=dot");
}

QByteArrayList pixelSeeds() {
    QImage picture(6, 5, QImage::Format_ARGB32);
    picture.fill(Qt::black);
    for (int x = 1; x < 5; ++x)
        picture.setPixelColor(x, 1, Qt::white);
    QByteArrayList seeds;
    for (const QImage::Format format : {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_Grayscale16}) {
        QBuffer png;
        picture.scaled(picture.size() * (seeds.size() + 1.0)).convertToFormat(format).save(&png, "PNG");
        seeds << png.data();
    }
    return seeds;
}

QByteArrayList aimSeeds() {
    return contentsOf("tests/engine/readers/seeds", "*.aims").join().trimmed().split('\n');
}

/// A small maze in each of the ways that text holds one.
QByteArrayList textGridSeeds() {
    const QString drawn = QString::fromUtf8(contentsOf("tests/engine/readers/seeds", "*.txt").front());
    const auto spelled = [&](const QString& between, const QString& pattern) {
        QString text;
        for (const QString& row : drawn.split('\n', Qt::SkipEmptyParts))
            text += pattern.arg(row.split("", Qt::SkipEmptyParts).join(between));
        return text.toUtf8();
    };
    return {spelled(",", "%1\n"),
            spelled("\t", "%1\r\n"),
            "m = [\n" + spelled("", "  \"%1\", // row\n") + "];",
            "{\"m\":[" + spelled("','", "['%1'],") + "]}",
            "Level 1\n```\n" + spelled("", "%1\n") + "```",
            "s = '" + spelled("", "%1\\n") + "'"};
}

bool exerciseTextGrids(const QByteArray& bytes) {
    return accept(gridsIn(bytes), [](const std::vector<SymbolGrid>& grids) {
        promise(!grids.empty(), "a file is read, but has no grid");
        for (const SymbolGrid& grid : grids)
            promise(std::ssize(grid.cells) == qsizetype{grid.width} * grid.height, "a grid is no rectangle");
        const CellLegend legend = guessLegend(grids.front());
        accept(importGrid(grids.front(), legend), [&](const ImportedLevel& imported) {
            promise(!hasErrors(validate(imported.level)), "an imported grid has errors");
        });
    });
}

Reader importer(const QByteArray& name) {
    const auto use = [](const ImportedLevel& imported) {
        promise(!hasErrors(validate(imported.level)), "an imported level has errors");
        useLevel(imported.level);
    };
    return {name, [=](const QByteArray& bytes) { return accept(importMaze(bytes, "." + name), use); },
            [=] { return contentsOf("tests/engine/readers/seeds", "*." + name); }};
}

} // namespace

std::vector<Reader> engineReaders() {
    std::vector<Reader> readers{
        {"level", [](const QByteArray& bytes) { return accept(LevelText::read(bytes), useText); }, levelSeeds},
        {"campaign", exerciseCampaign, campaignSeeds},
        {"code", exerciseCode, codeSeeds},
        {"card", exerciseCard, cardSeeds},
        {"tiled", exerciseTiled, tiledSeeds},
        {"ldtk", [](const QByteArray& bytes) { return exerciseCells(bytes, "0=floor,3=dot,else=wall"); }, ldtkSeeds},
        {"pixels", exercisePixels, pixelSeeds},
        {"page", exercisePage, pageSeeds},
        {"replay", exerciseReplay, replaySeeds},
        {"visit", exerciseVisit, visitSeeds},
        {"grid", exerciseTextGrids, textGridSeeds},
        {"aim", [](const QByteArray& bytes) { return exerciseAimRule(bytes.toStdString()); }, aimSeeds},
        importer("txt"),
    };
    for (const FixedFormat& format : fixedFormats())
        readers.push_back(importer(format.suffix));
    return readers;
}

} // namespace mw::test
