#pragma once

#include "app/play/hud_layout.h"
#include "app/play/plate.h"
#include "engine/render/game_scene.h"

// Score, lives, round, time, signals, the goal, the race and the maze's name. Each is a plate of its own, since the
// score changes ten times a second.
namespace mw {

class Run;

/// One figure of the race, the combo, or how one of several fish is doing.
struct Reading {
    QString caption;
    QString text;
    QColor color = look::text;
    std::optional<Sprite> icon{};

    /// The readings that apply. Times that run are cut to tenths of a second, so that most frames change nothing.
    static std::vector<Reading> allOf(const Run& run);
    bool operator==(const Reading&) const = default;
};

/// The time limit that is left, as minutes and seconds, rounded up.
QString timeLeftText(const GameState& state);

/// `hints` are the keys worth knowing, a line each. Returns `room` with the figures moved up to `maze`.
HudLayout showHud(Plates& plates, const HudLayout& room, const QRect& maze, const Run& run, const GameScene& scene,
                  Score best, const QString& hints);

/// Says who the rival is, for the first seconds of a race. The label is in the scene's coordinates.
void showRivalLabel(Plates& plates, const Race* race, const GameScene& scene);

} // namespace mw
