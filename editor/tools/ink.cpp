#include "editor/tools/ink.h"

#include "engine/io/translate.h"

namespace mw {

std::span<const Ink> allInks() {
    static constexpr std::array<Ink, 12> inks{{
        {Tile::Wall, "wall", translatable("Wall"), translatable("Stops everyone."), '1'},
        {Tile::Dot, "dot", translatable("Dot"), translatable("Eat them all to clear the round."), '2'},
        {Tile::Energizer, "energizer", translatable("Energizer"), translatable("Frightens the ghosts."), '3'},
        {Tile::Floor, "floor", translatable("Floor"), translatable("A corridor with nothing in it."), '4'},
        {Tile::Tunnel, "tunnel", translatable("Tunnel"),
         translatable("Slows ghosts. On an edge, it leads to the opposite edge."), '5'},
        {Tile::House, "house", translatable("House"), translatable("Where ghosts wait and recover."), '6'},
        {Tile::Door, "door", translatable("Door"), translatable("Only for ghosts leaving or coming home."), '7'},
        {Tile::Gate, "gate", translatable("Gate"), translatable("Any ghost may pass, but never the player."), '8'},
        {Tile::Void, "void", translatable("Void"), translatable("Solid, but drawn as background."), '9'},
        {std::nullopt, "no_up", translatable("No-up mark"), translatable("Hunting ghosts may not turn up here."), '0'},
        {Tile::Start, "start", translatable("Start"), translatable("Where the player begins."), 'S'},
        {Tile::Fruit, "fruit", translatable("Fruit spot"), translatable("Where the bonus appears."), 'U'},
    }};
    return inks;
}

} // namespace mw
