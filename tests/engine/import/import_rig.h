#pragma once

#include "engine/import/import.h"

namespace mw::test {

/// The maze's rows, each ended by a line break, or else the error.
inline QString importedRows(const Result<ImportedLevel, FileError>& imported) {
    if (!imported)
        return imported.error().text();
    QString rows;
    for (const std::string& row : mazeRows(imported->level.maze))
        rows += QString::fromStdString(row) + '\n';
    return rows;
}

} // namespace mw::test
