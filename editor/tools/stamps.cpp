#include "editor/tools/stamps.h"

#include "editor/document/document.h"
#include "editor/document/tile_edits.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

namespace mw {
namespace {

using StampLayer = std::map<Cell, Tile>;
/// The stamp itself, and then each of its reflections.
using StampLayers = std::array<StampLayer, 4>;

bool isMarkTile(Tile tile) {
    return tile == Tile::Start || tile == Tile::Fruit;
}

/// Where a stamp begins along one axis. A small stamp stays inside the maze, and a large one keeps the maze covered.
int stampEdge(int middle, int length, int room) {
    return std::clamp(middle - length / 2, std::min(0, room - length), std::max(0, room - length));
}

StampLayer placedTiles(const Maze& maze, const Clip& stamp, Cell corner) {
    StampLayer tiles;
    stamp.tiles.forEachCell([&](Cell cell) {
        if (maze.contains(cell + corner))
            tiles[cell + corner] = stamp.tiles[cell];
    });
    for (const Cell gap : stamp.gaps)
        tiles.erase(gap + corner);
    // A corridor may run over the start or the fruit spot without taking it.
    for (const Tile mark : {Tile::Start, Tile::Fruit})
        for (const Cell cell : countOf(stamp.tiles, mark) == 0 ? cellsOf(maze, mark) : std::vector<Cell>())
            if (const auto over = tiles.find(cell);
                over != tiles.end() && (over->second == Tile::Floor || over->second == Tile::Dot))
                over->second = mark;
    return tiles;
}

StampLayers mirroredLayers(const Maze& maze, const StampLayer& tiles, Cell middle, Mirror mirror) {
    const auto isSingle = [](Tile tile) { return isMarkTile(tile) || sourceOf(tile) || tile == Tile::Exit; };
    const auto distanceOf = [&](Cell cell) {
        return std::pair(std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y), cell);
    };
    StampLayers layers;
    for (const auto& [cell, tile] : tiles) {
        const std::vector<Cell> images = mirror.reflectionsOf(cell, maze);
        if (isSingle(tile))
            layers[0][cell] = tile;
        if (std::ranges::any_of(images, [&, own = distanceOf(cell)](Cell image) {
                return tiles.contains(image) && distanceOf(image) < own;
            }))
            continue;
        layers[0][cell] = tile;
        for (std::size_t place = 0; place < images.size(); ++place) {
            const Cell image = images[place];
            const auto own = tiles.find(image);
            const bool isKept = own != tiles.end() ? isSingle(own->second) : isKeptByMirror(maze[image], maze[cell]);
            // On an axis, two reflections fall on one cell.
            if (!isKept && std::ranges::none_of(layers, [&](const StampLayer& other) { return other.contains(image); }))
                layers[place + 1][image] = isSingle(tile) ? Tile::Floor : reflectedTile(tile, cell, image);
        }
    }
    return layers;
}

/// Onto cells that are bare. False if a portal was left out.
bool layTiles(Maze& maze, const StampLayer& layer) {
    Maze wanted(maze.width(), maze.height(), Tile::Floor);
    for (const auto& [cell, tile] : layer)
        wanted[cell] = tile;
    const Maze fitted = fittedTo(wanted, maze);
    for (const auto& entry : layer)
        maze[entry.first] = fitted[entry.first];
    return portalEndsIn(fitted) == portalEndsIn(wanted);
}

/// Opens or closes the far end of a tunnel, as the brush does, unless the stamp covers that too.
void matchTunnelEnds(Level& level, const Maze& before, const std::set<Cell>& covered) {
    for (const Cell cell : covered) {
        const std::vector<Cell> partners = partnersOf(before, cell);
        if (partners.empty() || std::ranges::any_of(partners, [&](Cell other) { return covered.contains(other); }))
            continue;
        const Tile tile = level.maze[cell];
        if (before[cell] == Tile::Tunnel)
            level.maze[cell] = Tile::Tunnel;
        paintTile(level, cell, tile);
    }
}

} // namespace

StampResult applyStamp(const Level& level, const Clip& stamp, Cell middle, Mirror mirror) {
    const Maze& before = level.maze;
    if (!before.contains(middle))
        return {.level = level};
    const Cell corner{stampEdge(middle.x, stamp.tiles.width(), before.width()),
                      stampEdge(middle.y, stamp.tiles.height(), before.height())};
    const StampLayers layers = mirroredLayers(before, placedTiles(before, stamp, corner), middle, mirror);
    StampResult result{.level = level};
    Maze& maze = result.level.maze;
    std::set<Cell> covered;
    for (const StampLayer& layer : layers)
        for (const auto& entry : layer) {
            covered.insert(entry.first);
            maze[entry.first] = Tile::Floor;
        }
    for (const StampLayer& layer : layers)
        if (!layer.empty() && !layTiles(maze, layer))
            result.lacksPortals = true;
    // A pair with one end on an axis has only half a reflection.
    for (std::size_t place = 1; place < layers.size(); ++place)
        for (const auto& entry : layers[place])
            if (Tile& tile = maze[entry.first]; portalOf(tile) && countOf(maze, tile) == 1)
                tile = Tile::Floor;
    std::erase_if(result.level.noUp, [&](Cell cell) { return covered.contains(cell); });
    matchTunnelEnds(result.level, before, covered);
    Transformed pasted = withClipContents(withoutHalvedPortals(std::move(result.level), before), level, stamp, corner);
    result.level = std::move(pasted.level);
    result.notes = std::move(pasted.notes);
    result.cells =
        before.cellsWhere([&](Cell cell) { return result.level.maze[cell] != before[cell] || covered.contains(cell); });
    return result;
}

/// Puts a stamp down once for each press. Until the button is let go, the stamp follows the pointer.
class StampTool : public Tool {
public:
    StampTool(Document& document, const Clip& stamp, const Mirror& mirror)
        : m_document(document), m_stamp(stamp), m_mirror(mirror) {}

    void press(const Pointer& pointer) override { drag(pointer); }

    void drag(const Pointer& pointer) override {
        StampResult result = resultAt(pointer);
        const Maze& before = m_document.committedLevel().maze;
        m_document.draft(withLossesNoted({std::move(result.level), std::move(result.notes)}, before), mw::tr("Stamp"));
    }

    QString hint(const Pointer& pointer) const override {
        const Maze& tiles = m_stamp.tiles;
        QString hint = mw::tr("Click: stamp %1 × %2  ·  %3, %4: flip  ·  %5: rotate  ·  Esc: put it down")
                           .arg(tiles.width())
                           .arg(tiles.height())
                           .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z));
        if (!areaOf(m_document.level().maze).contains(areaOf(tiles)))
            return mw::tr("Not all of it fits in this maze  ·  %1").arg(hint);
        if (portalEndsIn(tiles) > 0 && resultAt(pointer).lacksPortals)
            return mw::tr("All nine portal numbers are in use, so some portals are left out  ·  %1").arg(hint);
        return hint;
    }

private:
    StampResult resultAt(const Pointer& pointer) const {
        return applyStamp(m_document.committedLevel(), m_stamp, pointer.cell, m_mirror);
    }

    Document& m_document;
    const Clip& m_stamp;
    const Mirror& m_mirror;
};

std::unique_ptr<Tool> makeStampTool(Document& document, const Clip& stamp, const Mirror& mirror) {
    return std::make_unique<StampTool>(document, stamp, mirror);
}

namespace {

constexpr char gapGlyph = '?';

/// The name on one line, and then the rows.
QByteArray stampBytes(const QString& name, const Clip& clip) {
    QString rows = clipText(clip);
    for (const Cell gap : clip.gaps)
        rows[gap.y * (clip.tiles.width() + 1) + gap.x] = QChar::fromLatin1(gapGlyph);
    return (name.simplified() + '\n' + rows).toUtf8();
}

Result<Clip, QString> stampFromRows(const QString& rows) {
    auto clip = clipFromText(QString(rows).replace(gapGlyph, '_'));
    const QStringList lines = rows.split('\n', Qt::SkipEmptyParts);
    if (clip)
        clip->gaps = clip->tiles.cellsWhere(
            [&](Cell cell) { return lines.value(cell.y).mid(cell.x, 1) == QChar::fromLatin1(gapGlyph); });
    return clip;
}

Result<LibraryStamp, FileError> readStamp(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const QString text = QString::fromUtf8(*bytes).remove('\r');
    const QString name = text.section('\n', 0, 0);
    // With the name's line left blank, an error counts lines as the file does.
    const auto clip = stampFromRows(text.mid(name.size()));
    if (!clip)
        return FileError{clip.error(), {0, 0}, path};
    return LibraryStamp{name.simplified(), *clip, path};
}

/// An empty file that says a starter was removed.
QString removalMarkOf(const LibraryStamp& starter) {
    return QDir(StampLibrary::folder()).filePath(starter.id + ".removed");
}

std::optional<FileError> writeToLibrary(const QString& path, const QByteArray& bytes, const SaveQuestions& questions) {
    const auto saved = saveGuarded({.kind = {mw::tr("Keep Stamp"), mw::tr("Stamps (*.txt)"), {"txt"}},
                                    .path = path,
                                    .bytes = [&](const QString&) { return bytes; },
                                    .asksForName = false},
                                   questions);
    return saved ? std::nullopt : std::optional(saved.error());
}

} // namespace

std::vector<LibraryStamp> starterStamps() {
    const auto starter = [](const char* key, const QString& name, const QStringList& rows) {
        return LibraryStamp{name, *stampFromRows(rows.join('\n')), key, true};
    };
    return {starter("tee", mw::tr("T block"),
                    {"..........", ".########.", ".########.", "....##....", "???.##.???", "???.##.???", "???....???"}),
            starter("ell", mw::tr("L block"),
                    {"....???", ".##.???", ".##.???", ".##....", ".#####.", ".#####.", "......."}),
            starter("cross", mw::tr("Cross"),
                    {"??....??", "??.##.??", "...##...", ".######.", ".######.", "...##...", "??.##.??", "??....??"}),
            starter("mouth", mw::tr("Tunnel mouth"), {"#....", "####.", "####.", "TTT_.", "####.", "####.", "#...."})};
}

StampLibrary::StampLibrary() {
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &StampLibrary::reload);
    reload();
}

QString StampLibrary::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps";
}

bool StampLibrary::lacksStarters() const {
    return std::ranges::count_if(m_stamps, &LibraryStamp::isStarter) < std::ssize(starterStamps());
}

std::optional<FileError> StampLibrary::keep(const QString& name, const Clip& clip, const SaveQuestions& questions) {
    QDir().mkpath(folder());
    const QString file = fileStemOf(name.toStdString()) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    auto error = writeToLibrary(QDir(folder()).filePath(file + ".txt"), stampBytes(name, clip), questions);
    reload();
    return error;
}

std::optional<FileError> StampLibrary::remove(const LibraryStamp& stamp) {
    std::optional<FileError> error;
    if (stamp.isStarter)
        error = saveFile(removalMarkOf(stamp), {});
    else if (QFile file(stamp.id); file.exists() && !file.remove())
        error = FileError{file.errorString(), {0, 0}, stamp.id};
    reload();
    return error;
}

void StampLibrary::restoreStarters() {
    for (const LibraryStamp& starter : starterStamps())
        QFile::remove(removalMarkOf(starter));
    reload();
}

void StampLibrary::reload() {
    if (m_watcher.directories().isEmpty() && QDir().mkpath(folder()))
        m_watcher.addPath(folder());
    m_faults.clear();
    m_stamps = starterStamps();
    std::erase_if(m_stamps, [](const LibraryStamp& starter) { return QFile::exists(removalMarkOf(starter)); });
    for (const QFileInfo& info : QDir(folder()).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        if (const auto stamp = readStamp(info.filePath()))
            m_stamps.push_back(*stamp);
        else
            m_faults.push_back(stamp.error());
    }
    emit changed();
}

} // namespace mw
