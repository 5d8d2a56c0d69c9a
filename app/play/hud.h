#pragma once

#include "app/play/plate.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/theme.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/units.h"

namespace mw {

/// How a view is shared between the maze and the figures: they go beside it if there is room, else above it.
/// A maze too large to show whole takes all but one column, or one strip, which also holds the minimap.
struct HudLayout {
    QRect maze;
    /// The rest are set by around().
    QRect score;
    QRect lives;
    QRect about;
    /// The time left and the keys; empty in a level that has neither.
    QRect quest;
    /// In Versus these stand in place of the score, and `lives` holds only the round.
    std::vector<QRect> seats;
    bool beside = false;
    /// Text grows with the window.
    qreal scale = 1;
    /// The room for the minimap, clear of the maze. Empty where the maze is known to fit whole.
    QRect map;

    bool isAboutBeside() const { return beside && map.isEmpty(); }
    static HudLayout of(const QRect& view, QSize tiles, qreal pixelRatio = 1);
    /// Moves the figures up to the maze as it was really fitted.
    HudLayout around(const QRect& shownMaze, bool hasQuest = false, int seatCount = 0) const;
    /// All that the figures cover.
    QRect bounds() const;
};

struct ScoreFacts {
    Score score = 0;
    Score best = 0;
    bool isUnranked = false;

    bool operator==(const ScoreFacts&) const = default;
};

/// One person in Versus.
struct SeatFacts {
    int seat = 0;
    Score score = 0;
    Score goal = 0;
    /// The player, or the ghost that they steer.
    Sprite actor;
    Theme theme;

    static std::vector<SeatFacts> of(const Stage& stage, const GameState& state, const Theme& theme);

    bool operator==(const SeatFacts&) const = default;
};

struct LifeFacts {
    int lives = 0;
    Round round = 1;
    Theme theme;
    bool justEarnedLife = false;

    bool operator==(const LifeFacts&) const = default;
};

struct QuestFacts {
    /// Rounded up; none without a time limit.
    std::optional<int> secondsLeft;
    KeySet keysInMaze;
    KeySet keysHeld;
    Theme theme;

    static QuestFacts of(const Stage& stage, const GameState& state, KeySet keysInMaze, const Theme& theme);
    bool isEmpty() const { return !secondsLeft && keysInMaze.empty(); }
    /// As minutes and seconds.
    QString clock() const;
    bool operator==(const QuestFacts&) const = default;
};

struct AboutFacts {
    QString name;
    QString notes;
    /// The keys worth knowing, a line each.
    QString hints;

    bool operator==(const AboutFacts&) const = default;
};

/// Score, lives, round, fruit, time, keys and the maze's name. Each is a plate of its own, since the score changes ten
/// times a second.
class Hud {
public:
    QRegion show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                 const AboutFacts& about, const QuestFacts& quest, const std::vector<SeatFacts>& seats);
    QRegion hide();
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    Plate<ScoreFacts> m_score;
    Plate<LifeFacts> m_lives;
    Plate<AboutFacts> m_about;
    Plate<QuestFacts> m_quest;
    std::array<Plate<SeatFacts>, maxSeats> m_seats;
};

} // namespace mw
