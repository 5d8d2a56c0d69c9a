#pragma once

#include "app/play/plate.h"
#include "engine/render/theme.h"
#include "engine/sim/units.h"

namespace mw {

/// How a view is shared between the maze and the figures: they go beside it if there is room, else above it.
struct HudLayout {
    QRect maze;
    /// The rest are set by around().
    QRect score;
    QRect lives;
    QRect about;
    bool beside = false;
    /// Text grows with the window.
    qreal scale = 1;

    static HudLayout of(const QRect& view, QSize tiles);
    /// Moves the figures up to the maze as it was really fitted.
    HudLayout around(const QRect& shownMaze) const;
};

struct ScoreFacts {
    Score score = 0;
    Score best = 0;
    bool isUnranked = false;

    bool operator==(const ScoreFacts&) const = default;
};

struct LifeFacts {
    int lives = 0;
    int round = 1;
    Theme theme;
    bool justEarnedLife = false;

    bool operator==(const LifeFacts&) const = default;
};

struct AboutFacts {
    QString name;
    QString notes;
    /// The keys worth knowing, a line each.
    QString hints;

    bool operator==(const AboutFacts&) const = default;
};

/// Score, lives, round, fruit and the maze's name. Each is a plate of its own, since the score changes ten times a
/// second.
class Hud {
public:
    QRegion show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                 const AboutFacts& about);
    QRegion hide();
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    Plate<ScoreFacts> m_score;
    Plate<LifeFacts> m_lives;
    Plate<AboutFacts> m_about;
};

} // namespace mw
