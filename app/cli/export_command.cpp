#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/web/export/web_page.h"
#include "editor/ui/gif/game_gif.h"
#include "engine/bots/proof.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/import/grid_export.h"
#include "engine/render/level_painter.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/goal_words.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace mw {
namespace {

Timeline provenGameOf(const LoadedFile& file, Round round) {
    requireCourse(file, round);
    const Level& level = file.levelForRound(round).level;
    if (const std::optional<HeldProof> held = heldProof(level))
        return timelineOf(level, held->proof);
    const QString cause = tr("The level has no proof that holds. Find one with “mazewright prove FILE -o "
                             "proof.mwreplay”, and export that replay.");
    failWith({cause, {0, 0}, file.path});
}

Timeline replayedGameOf(const QString& path) {
    Playback playback = playBack(valueOrThrow(loadReplay(path)));
    failIfDiverged(playback, path);
    return std::move(playback.timeline);
}

Stretch chosenStretch(const Arguments& arguments, Ticks length) {
    constexpr int mostSeconds = maxReplayTicks / ticksPerSecond;
    const int from = arguments.number("from", 0, mostSeconds - 1).value_or(0);
    const int to = arguments.number("to", from + 1, mostSeconds).value_or(mostSeconds);
    if (from * ticksPerSecond > length)
        throw UsageError{tr("--from is after the game's end, at %1.").arg(formatTime(length))};
    const Stretch stretch{from * ticksPerSecond, std::min(to * ticksPerSecond, length)};
    if (const std::optional<FileError> fault = gifLengthFault(stretch))
        throw UsageError{fault->cause + ' ' + tr("Use --from and --to.")};
    return stretch;
}

void exportWebPage(const Arguments& arguments) {
    const LoadedFile file = arguments.load();
    const OutputFile output = arguments.output(file, "output", "html");
    const Round round = arguments.has("round") ? arguments.round() : Round(0);
    const Round lastRound = round > 0 ? round : Round(file.levels.size());
    for (Round played = std::max<Round>(round, 1); played <= lastRound; ++played) {
        requireCourse(file, played);
        if (const Level& level = file.levelForRound(played).level; !level.proof.empty() && !hasProofThatHolds(level))
            printNote(file.path, tr("The proof of round %1 is stale, so it has no time to beat.").arg(played.value()));
    }
    const LevelText source = valueOrThrow(webPageSourceOf(file, round));
    startFontsWithoutDisplay(arguments);
    ProgressLine progress;
    output.save(output.made(webPageOf(source, [&](int done, int total) {
        progress.show(tr("Making the page:"), done, total);
        return true;
    })));
}

void saveGrid(const Arguments& arguments, const LoadedFile& file, const OutputFile& output, ExportedGrid grid) {
    output.save(grid.bytes);
    if (file.levels.size() > 1 && !arguments.has("round"))
        grid.notCarried.prepend(tr("Only the campaign's first level is written. Choose another with --round."));
    for (const QString& note : grid.notCarried)
        printNote(output.path(), note);
}

template <GridStyle style>
void exportRows(const Arguments& arguments) {
    const LoadedFile file = arguments.load();
    saveGrid(arguments, file, arguments.output(file), exportGrid(levelAlone(file, arguments.round()), style));
}

void exportTmx(const Arguments& arguments) {
    const LoadedFile file = arguments.load();
    const OutputFile map = arguments.output(file);
    const ExportedGrid grid = exportTiledMap(levelAlone(file, arguments.round()));
    const QString picturePath = QFileInfo(map.path()).dir().filePath(tilesetPictureName());
    // The maps of a folder share one picture, which people may paint over.
    if (!QFileInfo::exists(picturePath) || arguments.has("force")) {
        const OutputFile picture(picturePath, arguments, file);
        picture.refuseSameAs(map);
        startFontsWithoutDisplay(arguments);
        picture.save(tilesetPicture(tilesetTilePixels));
    }
    saveGrid(arguments, file, map, grid);
}

void exportGif(const Arguments& arguments) {
    const std::optional<int> tilePixels = arguments.tilePixels();
    const bool isRecording = identifyFile(arguments.file()).type == FileType::Replay;
    const LoadedFile file = isRecording ? LoadedFile{.path = arguments.file()} : arguments.load();
    const OutputFile output = arguments.output(file, "output", "gif");
    const Timeline game = isRecording ? replayedGameOf(file.path) : provenGameOf(file, arguments.round());
    const Stretch stretch = chosenStretch(arguments, game.length());
    startFontsWithoutDisplay(arguments);
    ProgressLine progress;
    const auto showProgress = [&](Ticks done) {
        progress.show(tr("Drawing the GIF:"), done, stretch.length() + 1);
        return true;
    };
    output.save(valueOrThrow(gameGif(game, stretch, tilePixels, showProgress)));
}

/// The whole picture is held in memory, at four bytes a pixel.
void refuseHugePicture(const Maze& maze, int tileSize) {
    constexpr int longestSide = 8192;
    const int largestTile = longestSide / std::max({maze.width(), maze.height(), 1});
    if (tileSize > largestTile)
        throw UsageError{tr("The picture would be too large. For a maze of %1 × %2, --tile can be at most %3.")
                             .arg(maze.width())
                             .arg(maze.height())
                             .arg(largestTile)};
}

void runRender(const Arguments& arguments) {
    const std::optional<int> tileSize = arguments.tilePixels();
    const LoadedFile file = arguments.load();
    if (const QString name = arguments.parser.value("output");
        !name.isEmpty() && !name.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError{tr("The picture is a PNG, so its name must end in .png.")};
    const OutputFile output = arguments.output(file, "output", "png");

    const Level level = levelAlone(file, arguments.round());
    const LevelText text = output.made(LevelText::of(level));
    if (tileSize)
        refuseHugePicture(level.maze, *tileSize);
    startFontsWithoutDisplay(arguments);
    const QByteArray png = cardPng(level, text.text(), tileSize, toBeatText(level));
    if (png.isEmpty())
        throw FileError{tr("There is not enough memory for a picture of this size."), {0, 0}, output.path()};
    output.save(png);
}

struct ExportFormat {
    const char* suffix;
    void (*write)(const Arguments&);
};

constexpr std::array<ExportFormat, 6> exportFormats{{
    {".html", exportWebPage},
    {".gif", exportGif},
    {".png", runRender},
    {".tmx", exportTmx},
    {".csv", exportRows<GridStyle::Csv>},
    {".txt", exportRows<GridStyle::Text>},
}};

QString exportSuffixes() {
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats)
        suffixes << format.suffix;
    return suffixes.join(", ");
}

void runExport(const Arguments& arguments) {
    const QString output = arguments.parser.value("output");
    if (output.isEmpty())
        throw UsageError{tr("Name the file to write with %1.").arg("-o")};
    for (const ExportFormat& format : exportFormats)
        if ('.' + QFileInfo(output).suffix().toLower() == format.suffix)
            return format.write(arguments);
    throw UsageError{tr("The name “%1” must end in one of %2.").arg(output, exportSuffixes())};
}

void runShare(const Arguments& arguments) {
    printLine(shareCode(levelAlone(arguments.load(), arguments.round())));
}

} // namespace

Command exportCommand() {
    return {"export",
            tr("Write a level or a replay in a form that other programs open."),
            FileCount::One,
            {{{"o", "output"}, tr("The file to write. Its suffix chooses the form: %1.").arg(exportSuffixes()), "OUT"},
             forceOption(),
             roundOption(),
             {"from", tr("The second of the game at which a GIF starts. The default is 0."), "N"},
             {"to", tr("The second at which it ends. The default is the game's end."), "N"},
             {"tile", tr("A tile's size in a picture, in pixels. The default suits the size of the maze."), "N"}},
            runExport};
}

Command renderCommand() {
    return {"render",
            tr("Draw a level card: a PNG picture that also carries the level."),
            FileCount::One,
            {{{"o", "output"}, tr("The picture to write."), "OUT.png"},
             forceOption(),
             roundOption(),
             {"tile", tr("A tile's size in pixels. The default suits the size of the maze."), "N"}},
            runRender};
}

Command shareCommand() {
    return {"share", tr("Print a level's share code."), FileCount::One, {roundOption()}, runShare};
}

} // namespace mw
