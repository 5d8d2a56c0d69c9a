#pragma once

#include "engine/text_edit/level_text.h"

// The level or campaign that an exported web page carries for editing.
namespace mw {

/// Whether the bytes begin as HTML does.
bool isWebPage(const QByteArray& bytes);

/// The HTML element that carries a level's or a campaign's text.
QByteArray sourceElementOf(const QByteArray& text);
bool hasSourceElement(const QByteArray& page);

/// Reads only that element. Nothing in the page is run.
Result<LevelText, FileError> readWebPage(const QByteArray& page);

} // namespace mw
