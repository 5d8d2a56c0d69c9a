#pragma once

#include "engine/scene/figures.h"

#include <string>
#include <vector>

// The names by which the web player asks for the pictures that the exporter baked.
namespace mw {

/// Such as "g0.1.0.2". A page keeps fewer frames than the window, so a sprite has the key of the nearest that is kept.
/// Empty for a kind that a page does without.
std::string spriteKey(Sprite sprite);

/// A figure as a page draws it, from a baked picture.
struct BakedFigure {
    std::string key;
    Point place;
    /// Of the picture, which is mirrored if this is negative.
    double scale = 1;
    /// Counterclockwise.
    double turns = 0;
};

/// One picture serves a spark of any size and a fish, pointer or beam of any heading. A dial is made of two.
std::vector<BakedFigure> bakedFiguresOf(const std::vector<Figure>& figures);

/// How many times larger than an actor a sprite is baked. Those that are shown large would blur.
double bakedScaleOf(const Sprite& sprite);

/// One sprite for each key that the player can name in any round of the campaign.
std::vector<Sprite> spritesOf(const Campaign& campaign);

} // namespace mw
