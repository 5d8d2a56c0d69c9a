#include "editor/tools/ink.h"

#include "editor/document/piece_edits.h"
#include "engine/formats/translate.h"

#include <algorithm>

namespace mw {

std::vector<Tile> Ink::variants() const {
    using enum Tile;
    if (tile && arrowOf(*tile))
        return {ArrowUp, ArrowRight, ArrowDown, ArrowLeft};
    if (isKey())
        return {KeyA, KeyB, KeyC, KeyD};
    if (tile && lockOf(*tile))
        return {LockA, LockB, LockC, LockD};
    return {};
}

QString Ink::name() const {
    return tile && !variants().empty() ? pieceName(*tile) : tr(label);
}

bool Ink::paints(std::optional<Tile> other) const {
    return other == tile ||
           (other && (isPortal() ? portalOf(*other).has_value() : std::ranges::count(variants(), *other) > 0));
}

std::span<const Ink> allInks() {
    static constexpr std::array<Ink, 16> inks{{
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
        {Tile::ArrowRight, "arrow", translatable("Arrow"),
         translatable("Nobody moves against it. Choose it again to turn it."), 'A'},
        {Tile::Portal1, "portal", translatable("Portal"), translatable("Takes whoever enters to its twin."), 'O'},
        {Tile::KeyA, "key", translatable("Key"),
         translatable("Opens the locks of its letter. Choose it again for the next letter."), 'C'},
        {Tile::LockA, "lock", translatable("Lock"),
         translatable("Solid until its key is taken. Choose it again for the next letter."), 'V'},
    }};
    return inks;
}

} // namespace mw
