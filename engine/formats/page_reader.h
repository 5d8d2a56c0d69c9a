#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"

// The level or campaign that an exported web page carries for editing.
namespace mw {

/// The HTML element that carries a level's or a campaign's text.
QByteArray sourceElementOf(const QByteArray& text);
bool hasSourceElement(const QByteArray& page);

/// The YAML in that element. Nothing in the page is run.
Result<QByteArray, FileError> readWebPage(const QByteArray& page);

} // namespace mw
