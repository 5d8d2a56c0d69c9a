#include "engine/level/generator/generator.h"

#include "engine/level/generator/carver.h"

#include <algorithm>

namespace mw {
namespace {

struct Tint {
    std::string_view name;
    std::uint32_t wall;
};

Rgb dimmed(std::uint32_t color, std::uint32_t divisor) {
    std::uint32_t result = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        result |= (((color >> shift) & 0xffU) / divisor) << shift;
    return Rgb{result};
}

void nameAndTint(Level& level, Random& random) {
    constexpr std::array<Tint, 8> tints{{{"Amber", 0xf0a63c},
                                         {"Jade", 0x3ad29f},
                                         {"Cobalt", 0x4f86ff},
                                         {"Violet", 0xa678ff},
                                         {"Coral", 0xff7d6b},
                                         {"Glacier", 0x62cdf0},
                                         {"Moss", 0x93cf4e},
                                         {"Orchid", 0xe873d0}}};
    constexpr std::array<std::string_view, 12> places{"Cloister", "Bazaar", "Foundry", "Garden",  "Harbor", "Vault",
                                                      "Terrace",  "Warren", "Citadel", "Gallery", "Depot",  "Hollow"};
    const Tint& tint = tints[random.below(tints.size())];
    level.name.append(tint.name).append(" ").append(places[random.below(places.size())]);
    level.colors = {{ColorRole::Wall, Rgb{tint.wall}},
                    {ColorRole::WallFill, dimmed(tint.wall, 5)},
                    {ColorRole::Background, dimmed(tint.wall, 18)}};
}

} // namespace

Level generateLevel(Seed seed, int width, int height) {
    Random random(seed);
    Level level;
    nameAndTint(level, random);
    level.maze = carveMaze(width, height, random);
    return level;
}

Campaign generateCampaign(Seed seed) {
    Random random(seed);
    Campaign campaign{"Endless run", {}};
    for (int index = 0; index < maxCampaignLevels; ++index) {
        const int shortfall = 3 * std::max(0, 2 - index);
        campaign.levels.push_back(
            generateLevel(random.next(), usualMazeWidth - shortfall, usualMazeHeight - shortfall));
    }
    return campaign;
}

} // namespace mw
