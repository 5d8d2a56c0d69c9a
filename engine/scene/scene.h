#pragma once

#include "engine/scene/darkness.h"
#include "engine/scene/effects.h"
#include "engine/scene/piece_figures.h"
#include "engine/scene/sound/music.h"
#include "engine/scene/sound/sounds.h"
#include "engine/sim/step.h"

namespace mw {

/// All that one frame shows over the walls and dots. The layers are listed back to front, and are kept apart so that
/// a figure which comes or goes does not make those of the other layers count as changed.
struct SceneFrame {
    /// The energizers and arrows in sight, each of which fills its tile.
    std::vector<Figure> tiles;
    /// Drawn at rivalOpacity.
    std::vector<Figure> rival;
    std::vector<Figure> pieces;
    std::vector<Figure> bursts;
    std::vector<Figure> actors;
    /// The players' numbers in Together, which lie over the darkness too.
    std::vector<Figure> tags{};
    /// How all the energizers and arrows look.
    EnergizerSprite energizer;
    int arrowFrame = 0;
    bool wallsLit = false;
    /// Whether the shades of the scene's darkness lie over all of it.
    bool isDark = false;
};

/// The sounds that start in the tick from `previous` to `state`.
std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events);

/// A tune for fright or the ghosts' wave, and more for eyes and the last dots. Nothing outside play.
Layers musicFor(const Stage& stage, const GameState& state);

/// What one tick sounds like.
struct SceneSound {
    /// Those that start in it.
    std::vector<Sound> effects;
    Layers music;
};

/// Says what a game looks and sounds like, for the window, GIFs and the web page alike.
class Scene {
public:
    void setFlashing(Flashing flashing) { m_flashing = flashing; }
    Flashing flashing() const { return m_flashing; }
    /// Shows all of a level that has a lantern, as the lens does.
    void setLightsOn(bool areOn) { m_areLightsOn = areOn; }

    /// The moment `blend` of the way from `previous` to `current`, which may be any jump from the last one shown.
    /// Ghosts beyond the places `inSight` get pointers.
    SceneFrame show(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                    const Rect& inSight, const Race* race = nullptr);
    /// For each tick that is played.
    SceneSound hear(const Stage& stage, const GameState& previous, const GameState& current, Events events);

    bool showsExtraLife() const { return m_effects.showsExtraLife(); }
    /// Of the board that was last shown.
    const Darkness& darkness() const { return m_darkness; }
    /// What a minimap marks beside the actors, of all that has been seen.
    std::vector<Figure> mapMarks(const Stage& stage, const GameState& state) const;

private:
    Flashing m_flashing;
    bool m_areLightsOn = false;
    Darkness m_darkness;
    std::shared_ptr<const Board> m_board;
    PieceFigures m_pieces;
    LastingEffects m_effects;
    /// One escape gets one sound.
    Ticks m_nearMissCooldown = 0;
};

} // namespace mw
