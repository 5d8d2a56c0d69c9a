#include "app/web/player/sprite_keys.h"

#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/scene/piece_figures.h"
#include "engine/sim/player.h"

#include <algorithm>
#include <initializer_list>
#include <map>

namespace mw {
namespace {

/// A longer fright shows its arc alone until then.
constexpr int mostBakedSeconds = 20;

/// These three move a frame to one that a page keeps, and return that.
int roundDown(int& frame, int stride) {
    return frame = frame / stride * stride;
}

int roundUp(int& frame, int stride) {
    return frame = (frame + stride - 1) / stride * stride;
}

/// For a piece that rests at 0 and again at `last`: both stay as they are.
int roundBetween(int& frame, int stride, int last) {
    return frame == 0 || frame == last ? frame : frame -= (frame - 1) % stride;
}

template <typename... Parts>
std::string spelledKey(char kind, Parts... parts) {
    std::string key(1, kind);
    for (const int part : std::initializer_list<int>{static_cast<int>(parts)...})
        key.append(key.size() > 1 ? "." : "").append(std::to_string(part));
    return key;
}

/// Turns a sprite into the nearest one that a page keeps, and spells that one's key.
struct SpriteThinner {
    /// The page turns, mirrors and shrinks a fish itself. All seats end in the same sparks.
    std::string operator()(PlayerSprite& it) const {
        if (it.spin() >= 1) {
            it = {.death = roundDown(it.death, 3)};
        } else {
            it.facing = Direction::Right;
            it.death = std::min(it.death, 1);
            it.mouth = it.death > 0 ? PlayerSprite{}.mouth : roundDown(it.mouth, 2);
        }
        return spelledKey(it.isRival ? 'r' : 'p', it.facing, it.mouth, it.death) +
               (it.seat ? spelledKey('s', *it.seat) : "");
    }
    std::string operator()(GhostSprite& it) const {
        roundDown(it.frame, it.look == GhostLook::Reforming ? 4 : 2);
        if (it.facing == Direction::None && (it.look == GhostLook::Normal || it.look == GhostLook::Eyes))
            it.facing = Direction::Down;
        else if (it.look == GhostLook::Asleep)
            it.facing = Direction::None;
        return spelledKey(it.hasOwnBehavior ? 'G' : 'g', it.personality, it.facing, it.look, it.frame) +
               (it.color ? spelledKey('c', *it.color) : "");
    }
    /// Only the ghost's color matters.
    std::string operator()(PointerSprite& it) const {
        it = {it.ghost.isFrightened() ? GhostSprite{.look = GhostLook::Frightened}
                                      : GhostSprite{.personality = it.ghost.personality, .color = it.ghost.color}};
        return '>' + (*this)(it.ghost);
    }
    std::string operator()(GateSprite& it) const {
        roundBetween(it.opening, 5, GateSprite::openingFrames);
        return spelledKey(it.isShutter ? 'L' : 'l', it.letter, it.bolts.bits, it.opening);
    }
    std::string operator()(KeySprite& it) const {
        return spelledKey('k', it.letter, roundBetween(it.vanish, 4, KeySprite::vanishFrames));
    }
    std::string operator()(BeamSprite& it) const {
        it.direction = Direction::Right;
        return spelledKey('B', it.width, it.isAlarmed);
    }
    std::string operator()(SparkSprite& it) const {
        it.size = SparkSprite::fullSize;
        return spelledKey('s', it.color.of, it.color.personality) +
               (it.color.own ? spelledKey('c', *it.color.own) : "");
    }
    std::string operator()(EnergizerSprite& it) const {
        it.swell = roundDown(it.swell, 2) + 1;
        return spelledKey('e', it.swell);
    }
    std::string operator()(ArrowSprite& it) const { return spelledKey('a', it.direction, roundDown(it.frame, 2)); }
    std::string operator()(PortalSprite& it) const { return spelledKey('o', it.number, roundDown(it.frame, 3)); }
    std::string operator()(ExitSprite& it) const { return spelledKey('E', it.isOpen, roundDown(it.swell, 2)); }
    std::string operator()(RingSprite& it) const { return spelledKey('R', roundUp(it.left, 2)); }
    std::string operator()(FlareSprite& it) const { return spelledKey('O', it.portal, roundUp(it.strength, 2)); }
    std::string operator()(WaveSprite& it) const { return spelledKey('w', roundDown(it.frame, 2), it.isLit); }
    std::string operator()(StartleSprite& it) const { return spelledKey('!', roundDown(it.frame, 2)); }
    std::string operator()(DialSprite& it) const {
        return spelledKey('d', roundUp(it.left, 3), it.seconds, it.isEnding);
    }
    std::string operator()(SeatSprite it) const { return spelledKey('S', it.seat, it.part); }
    std::string operator()(BubbleSprite it) const { return spelledKey('U', it); }
    std::string operator()(FruitSprite it) const { return spelledKey('f', it.kind); }
    std::string operator()(PointsSprite it) const { return spelledKey('n', it.points); }
    std::string operator()(ExtraLifeSprite /*life*/) const { return "x"; }
    std::string operator()(SwitchSprite it) const { return spelledKey('/', it.letter, it.swing); }
    std::string operator()(AlarmSprite it) const { return spelledKey('A', it.sees); }
    std::string operator()(ComboSprite it) const { return spelledKey('C', it.multiplier, it.isCrown); }
    std::string operator()(GlowSprite it) const { return spelledKey('W', it.hue, it.strength); }
    std::string operator()(BeaconSprite it) const { return spelledKey('b', it.swell); }
    std::string operator()(NoUpSprite /*mark*/) const { return {}; }
};

class SpriteList {
public:
    void add(Sprite sprite) {
        const std::string key = std::visit(SpriteThinner{}, sprite);
        m_byKey.try_emplace(key, sprite);
    }

    /// With `frame` at each value below `count`.
    template <typename Kind>
    void addFrames(Kind sprite, int Kind::* frame, int count) {
        for (sprite.*frame = 0; sprite.*frame < count; ++(sprite.*frame))
            add(sprite);
    }

    std::vector<Sprite> sprites() const {
        std::vector<Sprite> sprites;
        sprites.reserve(m_byKey.size());
        for (const auto& [key, sprite] : m_byKey)
            sprites.push_back(sprite);
        return sprites;
    }

private:
    std::map<std::string, Sprite> m_byKey;
};

void listGhost(SpriteList& list, const GhostSpec& ghost, const RuleSettings& rules) {
    const bool isOwn = ghost.hasOwnBehavior();
    const auto addSwaying = [&](const GhostSprite& sprite) {
        list.addFrames(sprite, &GhostSprite::frame, GhostSprite::swayFrames);
    };
    for (const Direction facing : allDirections) {
        addSwaying({ghost.personality, facing, GhostLook::Normal, 0, ghost.color, isOwn});
        list.add(GhostSprite{ghost.personality, facing, GhostLook::Eyes, 0, ghost.color});
    }
    list.add(PointerSprite{GhostSprite::of(ghost)});
    list.add(SparkSprite{{SparkColor::Of::Ghost, ghost.personality, ghost.color}});
    addSwaying({.look = GhostLook::Frightened, .hasOwnBehavior = isOwn});
    addSwaying({.look = GhostLook::Flashing, .hasOwnBehavior = isOwn});
    if (rulesInForce(ghost, rules).usesSight())
        for (const bool sees : {false, true}) {
            list.addFrames(BeamSprite{.isAlarmed = sees}, &BeamSprite::width, BeamSprite::widest + 1);
            list.add(AlarmSprite{sees});
        }
    if (ghost.wakesWithin)
        addSwaying({ghost.personality, Direction::None, GhostLook::Asleep, 0, ghost.color, isOwn});
    list.addFrames(GhostSprite{ghost.personality, Direction::None, GhostLook::Reforming, 0, ghost.color},
                   &GhostSprite::frame, GhostSprite::reformFrames);
}

/// Ghosts that are eaten in one tick show their sum, which may be any stretch of the chain.
void listGhostPoints(SpriteList& list, const Level& level, int ghosts) {
    for (int first = 0; first < ghosts; ++first) {
        int points = 0;
        for (int eaten = first; eaten < ghosts; ++eaten) {
            points += pointsInChain(optionValue(level.rules, Option::GhostPoints), eaten);
            list.add(PointsSprite{points});
        }
    }
}

void listFruit(SpriteList& list, const Level& level) {
    list.addFrames(FruitSprite{}, &FruitSprite::kind, FruitSprite::kinds);
    const auto addPoints = [&](TableRound round) {
        list.add(PointsSprite{valuesInRound(level, Column::FruitPoints, round).front()});
    };
    for (TableRound round = 1; round <= lastPresetRound; ++round)
        addPoints(round);
    for (const TableRow& row : level.table)
        addPoints(row.round);
}

void listTile(SpriteList& list, const Maze& maze, Cell cell) {
    if (const auto direction = arrowOf(maze[cell]))
        list.addFrames(ArrowSprite{*direction}, &ArrowSprite::frame, ArrowSprite::frames);
    const std::optional<Sprite> piece = pieceSpriteAt(maze, cell);
    if (!piece)
        return;
    if (const auto* portal = std::get_if<PortalSprite>(&*piece)) {
        list.addFrames(*portal, &PortalSprite::frame, PortalSprite::frames);
        list.addFrames(FlareSprite{portal->number}, &FlareSprite::strength, FlareSprite::fullStrength + 1);
    } else if (const auto* key = std::get_if<KeySprite>(&*piece)) {
        list.addFrames(*key, &KeySprite::vanish, KeySprite::vanishFrames);
    } else if (const auto* gate = std::get_if<GateSprite>(&*piece)) {
        list.addFrames(*gate, &GateSprite::opening, GateSprite::openingFrames + 1);
    } else if (const auto* lever = std::get_if<SwitchSprite>(&*piece)) {
        list.addFrames(*lever, &SwitchSprite::swing, SwitchSprite::swingFrames + 1);
    } else if (const auto* exit = std::get_if<ExitSprite>(&*piece)) {
        list.addFrames(*exit, &ExitSprite::swell, ExitSprite::fullSwell + 1);
        list.add(ExitSprite{.isOpen = false});
    }
}

void listRuleMarks(SpriteList& list, const Level& level) {
    for (const auto& [signal, period] : level.rules.pulse)
        list.addFrames(SwitchSprite{signal}, &SwitchSprite::swing, SwitchSprite::swingFrames + 1);
    if (!level.rules.pulse.empty())
        list.addFrames(RingSprite{}, &RingSprite::left, RingSprite::steps + 1);
    if (optionValue(level.rules, Option::Combo) == 0)
        return;
    for (int multiplier = 2; multiplier <= Combo::mostMultiplier; ++multiplier)
        for (const bool isCrown : {false, true})
            list.add(ComboSprite{multiplier, isCrown});
    for (int eaten = 0; eaten < longestChain; ++eaten)
        list.add(PointsSprite{pointsInChain(optionValue(level.rules, Option::GhostPoints), eaten, true)});
}

void listEffects(SpriteList& list) {
    list.add(SparkSprite{{SparkColor::Of::Player}});
    list.add(SparkSprite{{SparkColor::Of::Flash}});
    for (std::size_t personality = 0; personality < personalityKeys.size(); ++personality)
        list.add(SparkSprite{{SparkColor::Of::Ghost, static_cast<Personality>(personality)}});
    list.add(PointerSprite{{.look = GhostLook::Frightened}});
    list.addFrames(BeaconSprite{}, &BeaconSprite::swell, BeaconSprite::fullSwell + 1);
    for (const auto hue : {GlowSprite::Hue::Fright, GlowSprite::Hue::Chain, GlowSprite::Hue::Gold})
        for (int strength = 1; strength <= GlowSprite::fullStrength; ++strength)
            list.add(GlowSprite{hue, strength});
    list.addFrames(StartleSprite{}, &StartleSprite::frame, StartleSprite::frames);
    for (const bool isLit : {false, true})
        list.addFrames(WaveSprite{.isLit = isLit}, &WaveSprite::frame, WaveSprite::frames);
    for (const bool isEnding : {false, true}) {
        list.addFrames(DialSprite{0, 0, isEnding}, &DialSprite::left, DialSprite::steps + 1);
        list.addFrames(DialSprite{0, 0, isEnding}, &DialSprite::seconds, mostBakedSeconds + 1);
    }
}

} // namespace

std::string spriteKey(Sprite sprite) {
    return std::visit(SpriteThinner{}, sprite);
}

double bakedScaleOf(const Sprite& sprite) {
    if (std::holds_alternative<WaveSprite>(sprite))
        return 2;
    if (std::holds_alternative<GlowSprite>(sprite))
        return 0.5;
    return std::holds_alternative<DialSprite>(sprite) || std::holds_alternative<ComboSprite>(sprite) ? 1.25 : 1;
}

std::vector<BakedFigure> bakedFiguresOf(const std::vector<Figure>& figures) {
    std::vector<BakedFigure> baked;
    for (const Figure& figure : figures) {
        const auto add = [&](const Sprite& sprite, double scale, double turns) {
            baked.push_back({spriteKey(sprite), figure.place, figure.scale * scale / bakedScaleOf(sprite), turns});
        };
        if (const auto* spark = std::get_if<SparkSprite>(&figure.sprite)) {
            add(*spark, double(spark->size) / SparkSprite::fullSize, 0);
        } else if (const auto* fish = std::get_if<PlayerSprite>(&figure.sprite); fish && fish->spin() < 1) {
            const double turns = fish->facing == Direction::Up ? 0.25 : fish->facing == Direction::Down ? 0.75 : 0;
            const double side = fish->facing == Direction::Left ? -1 : 1;
            add(*fish, side * fish->spinScale(), turns + side * fish->spinTurns());
        } else if (const auto* pointer = std::get_if<PointerSprite>(&figure.sprite)) {
            add(*pointer, 1, double(pointer->heading) / PointerSprite::headings);
        } else if (const auto* beam = std::get_if<BeamSprite>(&figure.sprite)) {
            add(*beam, 1, (static_cast<int>(beam->direction) + 1) / 4.0);
        } else if (const auto* glow = std::get_if<GlowSprite>(&figure.sprite)) {
            add(*glow, 1, glow->isUpright ? 0.25 : 0);
        } else if (const auto* dial = std::get_if<DialSprite>(&figure.sprite)) {
            add(DialSprite{dial->left, 0, dial->isEnding}, 1, 0);
            if (dial->seconds <= mostBakedSeconds)
                add(DialSprite{0, dial->seconds, dial->isEnding}, 1, 0);
        } else {
            add(figure.sprite, 1, 0);
        }
    }
    return baked;
}

std::vector<Sprite> spritesOf(const Campaign& campaign) {
    SpriteList list;
    std::vector<PlayerSprite> fishes{{}, {.isRival = true}};
    for (int seat = 0; seat < maxSeats; ++seat) {
        fishes.push_back({.seat = seat});
        list.add(SeatSprite{seat, SeatSprite::Part::TagAbove});
        list.add(SeatSprite{seat, SeatSprite::Part::TagBelow});
    }
    for (const PlayerSprite& fish : fishes) {
        list.addFrames(fish, &PlayerSprite::mouth, PlayerSprite::widestMouth + 1);
        list.addFrames(fish, &PlayerSprite::death, fish.isRival ? 0 : PlayerSprite::deathFrames + 1);
    }
    list.add(BubbleSprite::Bubble);
    list.add(BubbleSprite::Shield);
    list.addFrames(EnergizerSprite{}, &EnergizerSprite::swell, EnergizerSprite::fullSwell + 1);
    list.add(ExtraLifeSprite{});
    listEffects(list);
    for (const Level& level : campaign.levels) {
        const std::vector<GhostSpec> ghosts = ghostSpecs(level);
        for (const GhostSpec& ghost : ghosts)
            listGhost(list, ghost, level.rules);
        listGhostPoints(list, level, static_cast<int>(ghosts.size()));
        listFruit(list, level);
        listRuleMarks(list, level);
        level.maze.forEachCell([&](Cell cell) { listTile(list, level.maze, cell); });
    }
    return list.sprites();
}

} // namespace mw
