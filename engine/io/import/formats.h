#pragma once

#include "engine/io/import/draft.h"
#include "engine/io/import/legend.h"

// The readers behind importMaze(). Each throws FileError, without the file's name.
namespace mw {

Draft readPlainText(const QByteArray& bytes, const Legend& legend);
Draft readBerkeley(const QByteArray& bytes);
Draft readConsole(const QByteArray& bytes);
Draft readKapman(const QByteArray& bytes);
Draft readWorld(const QByteArray& bytes);

} // namespace mw
