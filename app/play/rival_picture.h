#pragma once

#include "app/play/plate.h"
#include "engine/render/sprite_cache.h"
#include "engine/render/viewport.h"
#include "engine/run/race.h"
#include "engine/scene/figures.h"
#include "engine/sim/step.h"

#include <vector>

namespace mw {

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
