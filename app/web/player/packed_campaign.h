#pragma once

#include "engine/level/level.h"

#include <optional>
#include <string>
#include <string_view>

// How a campaign reaches the web player, which has no YAML reader. A page carries the player that it was written for,
// so the layout may change freely.
namespace mw {

std::string packCampaign(Campaign campaign);
/// None if the bytes are cut short, run on, or hold no level.
std::optional<Campaign> unpackCampaign(std::string_view bytes);

} // namespace mw
