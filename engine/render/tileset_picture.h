#pragma once

#include <QByteArray>

namespace mw {

/// A PNG for map editors: one row of squares, with every Tile in order and then a ghost of every Personality.
QByteArray tilesetPicture(int side);

} // namespace mw
