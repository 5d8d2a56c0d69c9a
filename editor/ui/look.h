#pragma once

#include "engine/level/level.h"

#include <QColor>
#include <QIcon>

namespace mw {

/// The colors that code paints with. The rest are in the style sheets.
namespace look {
inline constexpr QColor desk(0x0d, 0x10, 0x20);
inline constexpr QColor panel(0x15, 0x1a, 0x2e);
inline constexpr QColor plate(0x15, 0x1a, 0x2e, 0xe8);
inline constexpr QColor text(0xe6, 0xe9, 0xf5);
inline constexpr QColor frame(0x26, 0x2d, 0x4d);
inline constexpr QColor muted(0x8b, 0x93, 0xb5);
inline constexpr QColor accent(0xff, 0xd2, 0x3f);
inline constexpr QColor error(0xff, 0x5c, 0x72);
inline constexpr QColor success(0x5f, 0xe0, 0xa0);
inline constexpr QColor warning(0xff, 0xb3, 0x47);
} // namespace look

/// :/icons/<name>.svg, or a null icon if there is none.
QIcon namedIcon(const QString& name);
/// No tile stands for the no-up mark.
QIcon tileIcon(std::optional<Tile> tile);
QIcon ghostIcon(Personality personality, std::optional<Rgb> color = {});

QString personalityName(Personality personality);
QString personalityHelp(Personality personality);
QString editorStyleSheet();

} // namespace mw
