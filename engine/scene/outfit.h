#pragma once

#include <array>
#include <cstdint>

namespace mw {

/// The looks that medals earn for the fish.
enum class Outfit : std::uint8_t { Plain, PartyHat, Clownfish, Pirate, Koi, TopHat, Crown };

/// By Outfit.
inline constexpr std::array medalsForOutfits{0, 3, 12, 25, 45, 70, 100};

} // namespace mw
