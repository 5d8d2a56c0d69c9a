#pragma once

#include "engine/render/theme.h"

#include <QImage>

#include <optional>

// Finished pictures of a level at rest.
namespace mw {

/// The level at rest, fitted and centered in `box` logical pixels on its background color. Needs no display.
QImage renderLevel(const Level& level, QSize box, qreal pixelRatio = 1, const Theme& theme = defaultTheme());

/// The maze above its name, credits and `toBeat`. Large mazes get smaller tiles, unless `tilePixels` says otherwise.
/// It needs a QGuiApplication for its fonts, but no display. Null if there is not enough memory.
QImage renderCard(const Level& level, std::optional<int> tilePixels = {}, const QString& toBeat = {});

/// That picture as a PNG file that carries `levelText`, which is writeLevel()'s YAML: a file's own text has
/// private comments. Empty if there is not enough memory.
QByteArray cardPng(const Level& level, const QByteArray& levelText, std::optional<int> tilePixels = {},
                   const QString& toBeat = {});

/// A PNG for map editors: one row of squares, with every Tile in order and then a ghost of every Personality.
QByteArray tilesetPicture(int side);

} // namespace mw
