#pragma once

#include "app/web/export/baked_pictures.h"

// What a web page says of a level, and in which colors. See app/web/page/contract.d.ts.
namespace mw {

/// The members of a LevelData that its cards need. Pictures of tiles are added to `tiles`.
QJsonObject pageWordsOf(const Campaign& campaign, Round round, TileSheet& tiles);
/// Who you are and what to do, as Lessons.
QJsonArray pageBasicsOf(const Level& level, TileSheet& tiles);
QJsonArray pageTaskWords();
/// The background, and the HUD's colors, which can all be read on that.
QJsonObject pageColorsOf(const Theme& theme);

} // namespace mw
