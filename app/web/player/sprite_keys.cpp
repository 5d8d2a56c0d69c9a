#include "app/web/player/sprite_keys.h"

#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/scene/piece_figures.h"
#include "engine/sim/scoring.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <utility>

namespace mw {
namespace {

/// A longer fright shows its arc alone until then.
constexpr int mostBakedSeconds = 20;

constexpr int keptFrame(int frame, int stride) {
    return frame / stride * stride;
}

/// For what is at rest at 0 and again at `last`: both stay as they are.
constexpr int keptStep(int step, int stride, int last) {
    return step == 0 || step == last ? step : 1 + keptFrame(step - 1, stride);
}

/// The page turns, mirrors and shrinks a fish itself. All seats end in the same sparks.
PlayerSprite keptOf(PlayerSprite player) {
    if (player.spin() >= 1)
        return {.death = player.death == PlayerSprite::deathFrames ? player.death : keptFrame(player.death, 3)};
    player.facing = Direction::Right;
    player.death = std::min(player.death, 1);
    player.mouth = player.death > 0 ? PlayerSprite{}.mouth : keptFrame(player.mouth, 2);
    return player;
}

GhostSprite keptOf(GhostSprite ghost) {
    ghost.frame = keptFrame(ghost.frame, ghost.look == GhostLook::Reforming ? 4 : 2);
    if (ghost.facing == Direction::None && (ghost.look == GhostLook::Normal || ghost.look == GhostLook::Eyes))
        ghost.facing = Direction::Down;
    else if (ghost.look == GhostLook::Asleep)
        ghost.facing = Direction::None;
    return ghost;
}

/// Only the ghost's color matters.
PointerSprite keptOf(const PointerSprite& pointer) {
    const GhostSprite& ghost = pointer.ghost;
    if (ghost.look == GhostLook::Frightened || ghost.look == GhostLook::Flashing)
        return {{.look = GhostLook::Frightened}};
    return {{.personality = ghost.personality, .color = ghost.color}};
}

Sprite keptSprite(Sprite sprite) {
    if (auto* player = std::get_if<PlayerSprite>(&sprite))
        *player = keptOf(*player);
    else if (auto* ghost = std::get_if<GhostSprite>(&sprite))
        *ghost = keptOf(*ghost);
    else if (auto* energizer = std::get_if<EnergizerSprite>(&sprite))
        energizer->swell = keptFrame(energizer->swell, 2) + 1;
    else if (auto* arrow = std::get_if<ArrowSprite>(&sprite))
        arrow->frame = keptFrame(arrow->frame, 2);
    else if (auto* portal = std::get_if<PortalSprite>(&sprite))
        portal->frame = keptFrame(portal->frame, 3);
    else if (auto* key = std::get_if<KeySprite>(&sprite))
        key->vanish = keptStep(key->vanish, 4, KeySprite::vanishFrames);
    else if (auto* gate = std::get_if<GateSprite>(&sprite))
        gate->opening = keptStep(gate->opening, 5, GateSprite::openingFrames);
    else if (auto* exit = std::get_if<ExitSprite>(&sprite))
        exit->swell = keptFrame(exit->swell, 2);
    else if (auto* ring = std::get_if<RingSprite>(&sprite))
        ring->left = keptFrame(ring->left + 1, 2);
    else if (auto* beam = std::get_if<BeamSprite>(&sprite))
        beam->direction = Direction::Right;
    else if (auto* flare = std::get_if<FlareSprite>(&sprite))
        flare->strength = keptFrame(flare->strength + 1, 2);
    else if (auto* spark = std::get_if<SparkSprite>(&sprite))
        spark->size = SparkSprite::fullSize;
    else if (auto* wave = std::get_if<WaveSprite>(&sprite))
        wave->frame = keptFrame(wave->frame, 2);
    else if (auto* startle = std::get_if<StartleSprite>(&sprite))
        startle->frame = keptFrame(startle->frame, 2);
    else if (auto* dial = std::get_if<DialSprite>(&sprite))
        dial->left = keptFrame(dial->left + 2, 3);
    else if (auto* pointer = std::get_if<PointerSprite>(&sprite))
        *pointer = keptOf(*pointer);
    return sprite;
}

template <typename... Parts>
std::string spelledKey(char kind, Parts... parts) {
    std::string key(1, kind);
    for (const int part : std::initializer_list<int>{static_cast<int>(parts)...})
        key.append(key.size() > 1 ? "." : "").append(std::to_string(part));
    return key;
}

struct SpriteSpeller {
    std::string operator()(const PlayerSprite& it) const {
        return spelledKey(it.isRival ? 'r' : 'p', it.facing, it.mouth, it.death) +
               (it.seat ? spelledKey('s', *it.seat) : "");
    }
    std::string operator()(const SeatSprite& it) const { return spelledKey('S', it.seat, it.part); }
    std::string operator()(BubbleSprite it) const { return spelledKey('U', it); }
    std::string operator()(const GhostSprite& it) const {
        return spelledKey(it.hasOwnBehavior ? 'G' : 'g', it.personality, it.facing, it.look, it.frame) +
               (it.color ? spelledKey('c', *it.color) : "");
    }
    std::string operator()(const FruitSprite& it) const { return spelledKey('f', it.kind); }
    std::string operator()(const EnergizerSprite& it) const { return spelledKey('e', it.swell); }
    std::string operator()(const PointsSprite& it) const { return spelledKey('n', it.points); }
    std::string operator()(const ExtraLifeSprite& /*life*/) const { return "x"; }
    std::string operator()(const ArrowSprite& it) const { return spelledKey('a', it.direction, it.frame); }
    std::string operator()(const PortalSprite& it) const { return spelledKey('o', it.number, it.frame); }
    std::string operator()(const KeySprite& it) const { return spelledKey('k', it.letter, it.vanish); }
    std::string operator()(const GateSprite& it) const {
        return spelledKey(it.isShutter ? 'L' : 'l', it.letter, it.bolts.bits, it.opening);
    }
    std::string operator()(const SwitchSprite& it) const { return spelledKey('/', it.letter, it.swing); }
    std::string operator()(const ExitSprite& it) const { return spelledKey('E', it.isOpen, it.swell); }
    std::string operator()(const RingSprite& it) const { return spelledKey('R', it.left); }
    std::string operator()(const BeamSprite& it) const { return spelledKey('B', it.width, it.isAlarmed); }
    std::string operator()(const AlarmSprite& it) const { return spelledKey('A', it.sees); }
    std::string operator()(const ComboSprite& it) const { return spelledKey('C', it.multiplier, it.isCrown); }
    std::string operator()(const FlareSprite& it) const { return spelledKey('O', it.portal, it.strength); }
    std::string operator()(const SparkSprite& it) const {
        return spelledKey('s', it.color.of, it.color.personality) +
               (it.color.own ? spelledKey('c', *it.color.own) : "");
    }
    std::string operator()(const WaveSprite& it) const { return spelledKey('w', it.frame, it.isLit); }
    std::string operator()(const GlowSprite& it) const { return spelledKey('W', it.hue, it.strength); }
    std::string operator()(const BeaconSprite& it) const { return spelledKey('b', it.swell); }
    std::string operator()(const StartleSprite& it) const { return spelledKey('!', it.frame); }
    std::string operator()(const DialSprite& it) const { return spelledKey('d', it.left, it.seconds, it.isEnding); }
    std::string operator()(const PointerSprite& it) const { return '>' + (*this)(it.ghost); }
    std::string operator()(const auto& /*ornament*/) const { return {}; }
};

class SpriteList {
public:
    void add(const Sprite& sprite) { m_byKey.try_emplace(spriteKey(sprite), keptSprite(sprite)); }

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

std::string spriteKey(const Sprite& sprite) {
    return std::visit(SpriteSpeller{}, keptSprite(sprite));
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
            if (std::string key = spriteKey(sprite); !key.empty())
                baked.push_back({std::move(key), figure.place, figure.scale * scale / bakedScaleOf(sprite), turns});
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
