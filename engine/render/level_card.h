#pragma once

#include "engine/level/level.h"

#include <QImage>

#include <optional>

namespace mw {

/// The maze above its name and author. Large mazes get smaller tiles, unless `tilePixels` says otherwise.
/// It needs a QGuiApplication for its fonts, but no display. Null if there is not enough memory.
QImage renderCard(const Level& level, std::optional<int> tilePixels = {});

/// That picture as a PNG file that carries `levelText`, which is writeLevel()'s YAML: a file's own text has
/// private comments. Empty if there is not enough memory.
QByteArray cardPng(const Level& level, const QByteArray& levelText, std::optional<int> tilePixels = {});

} // namespace mw
