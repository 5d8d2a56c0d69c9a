#pragma once

#include "app/play/hud_layout.h"
#include "app/play/plate.h"
#include "engine/level/units.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/theme.h"
#include "engine/scene/gauges.h"

namespace mw {

class Run;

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
    bool clockWins = false;
    std::vector<SignalLamp> lamps;
    Theme theme;

    static QuestFacts of(const Stage& stage, const GameState& state, const Theme& theme);
    bool isEmpty() const { return !secondsLeft && lamps.empty(); }
    /// As minutes and seconds.
    QString clock() const;
    bool operator==(const QuestFacts&) const = default;
};

/// One figure of the race, the combo, or how one of several fish is doing.
struct Reading {
    QString caption;
    QString text;
    QColor color = look::text;
    std::optional<Sprite> icon{};

    /// Those that apply. Times that run are cut to tenths of a second, so that most frames change nothing.
    static std::vector<Reading> allOf(const Run& run);
    bool operator==(const Reading&) const = default;
};

struct AboutFacts {
    QString name;
    QString notes;
    /// The keys worth knowing, a line each.
    QString hints;

    bool operator==(const AboutFacts&) const = default;
};

/// Score, lives, round, fruit, time, signals, the goal, the race and the maze's name. Each is a plate of its own, since
/// the score changes ten times a second.
class Hud {
public:
    QRegion show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                 const AboutFacts& about, const QuestFacts& quest, const std::vector<SeatFacts>& seats);
    QRegion showGoal(const HudLayout& layout, qreal pixelRatio, const GoalGauge& goal);
    QRegion showRace(const HudLayout& layout, qreal pixelRatio, const std::vector<Reading>& readings);
    QRegion hide();
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    Plate<ScoreFacts> m_score;
    Plate<LifeFacts> m_lives;
    Plate<AboutFacts> m_about;
    Plate<QuestFacts> m_quest;
    Plate<GoalGauge> m_goal;
    std::array<Plate<SeatFacts>, maxSeats> m_seats;
    std::array<Plate<Reading>, maxSeats + 2> m_race;
};

} // namespace mw
