#pragma once

#include "engine/scene/sprites.h"

#include <string>
#include <vector>

// The names by which the web player asks for the pictures that the exporter baked.
namespace mw {

/// Such as "g0.1.0.2". A page keeps fewer frames than the window, so a sprite has the key of the nearest that is kept.
/// Empty for a kind that a page does without.
std::string spriteKey(const Sprite& sprite);

/// One sprite for each key that the player can name in any round of the campaign.
std::vector<Sprite> spritesOf(const Campaign& campaign);

} // namespace mw
