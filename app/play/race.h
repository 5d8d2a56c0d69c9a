#pragma once

#include "app/play/plate.h"
#include "app/play/settings.h"
#include "engine/render/sprite_cache.h"
#include "engine/render/viewport.h"
#include "engine/scene/figures.h"
#include "engine/sim/step.h"

#include <vector>

namespace mw {

/// A recorded clear, played beside the live game in a world of its own. Its clock is RoundResult::time, so it waits
/// while the player dies, and its own deaths take no time.
class Race {
public:
    /// `moves` has the direction held in each tick after `start`.
    Race(Rival who, Stage stage, GameState start, std::vector<Direction> moves);

    /// Goes on to that time, or to the end of the recording.
    void advanceTo(Ticks time);

    /// The time that it takes in all.
    Ticks finishTime() const;

    Rival who() const { return m_who; }
    const Stage& stage() const { return m_stage; }
    const GameState& previous() const { return m_previous; }
    const GameState& state() const { return m_state; }
    bool isFinished() const { return m_next == m_moves.size(); }
    /// For how long it has been in the race, which it may have joined late.
    Ticks age() const { return m_time - m_joinedAt.value_or(m_time); }

private:
    Rival m_who;
    Stage m_stage;
    std::vector<Direction> m_moves;
    std::size_t m_next = 0;
    Ticks m_time = 0;
    std::optional<Ticks> m_joinedAt;
    GameState m_state;
    GameState m_previous;
};

/// The rival of a race: a pale, translucent player, which bears a label at first. It is in the scene's coordinates.
class RivalPicture {
public:
    /// `previous` and `current` are the live game's. Without a race nothing shows. Returns what must be repainted.
    QRegion show(const Race* race, const GameState& previous, const GameState& current, qreal blend, const Theme& theme,
                 const Viewport& viewport);
    void paint(QPainter& painter, const QRegion& exposed);

private:
    QRegion showLabel(const Race& race);
    QRegion covered() const;

    Viewport m_viewport;
    QRectF m_maze;
    /// Two while it crosses a seam.
    std::vector<Figure> m_figures;
    SpriteCache m_sprites;
    Plate<Rival> m_label;
};

} // namespace mw
