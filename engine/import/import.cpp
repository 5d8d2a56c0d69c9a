#include "engine/import/import.h"

#include "engine/import/formats.h"

#include <QFileInfo>

#include <algorithm>

namespace mw {
namespace {

Draft readDraft(const QByteArray& bytes, MazeFormat format) {
    switch (format) {
    case MazeFormat::Berkeley:
        return readBerkeley(bytes);
    case MazeFormat::Console:
        return readConsole(bytes);
    case MazeFormat::Kapman:
        return readKapman(bytes);
    case MazeFormat::World:
        return readWorld(bytes);
    case MazeFormat::PlainText:
        break;
    }
    const auto grids = gridsIn(bytes);
    if (!grids)
        throw FileError(grids.error());
    return readGrid(grids->front(), {});
}

template <typename Read>
Result<ImportedLevel, FileError> importDraft(const QString& path, Read read) try {
    ImportedLevel imported = finishDraft(read());
    imported.level.name = QFileInfo(path).completeBaseName().simplified().toStdString();
    return imported;
} catch (const FileError& error) {
    return FileError{error.cause, error.place, path};
}

} // namespace

std::optional<MazeFormat> mazeFormatOf(const QString& path) {
    const auto found = std::ranges::find(mazeFormatSuffixes, QFileInfo(path).suffix().toLower().toStdString());
    if (found == mazeFormatSuffixes.end())
        return std::nullopt;
    return static_cast<MazeFormat>(found - mazeFormatSuffixes.begin());
}

Result<ImportedLevel, FileError> importMaze(const QByteArray& bytes, MazeFormat format, const QString& path) {
    return importDraft(path, [&] { return readDraft(bytes, format); });
}

Result<ImportedLevel, FileError> importGrid(const SymbolGrid& grid, const CellLegend& legend, const QString& path) {
    return importDraft(path, [&] { return readGrid(grid, legend); });
}

} // namespace mw
