#pragma once
// Score, lives, round, time, signals, the goal, the race and the maze's name. Each is a plate of its own, since the
// score changes ten times a second.
#include "app/play/plate.h"
#include "engine/render/game_scene.h"
#include "engine/render/viewport.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <QRect>

#include <tuple>
#include <vector>

namespace mw {

/// Of the pause button, which has the bottom left corner of the view.
inline constexpr QSize pauseCorner(52, 34);

/// How a view is shared between the maze and the figures: they go beside it if there is room, else above it.
/// A maze too large to show whole takes all but one column, or one strip, which also holds the minimap.
struct HudLayout {
    QRect maze;
    /// The rest are set by around().
    QRect score;
    QRect lives;
    QRect about;
    /// The time left and the signals; empty in a level that has neither.
    QRect quest;
    /// The goal, and then the race's readings: a block over `about` if that is beside the maze, else a line over the
    /// maze.
    QRect goal;
    QRect race;
    /// In Versus these stand in place of the score, and `lives` holds only the round.
    std::vector<QRect> seats;
    bool beside = false;
    /// Text grows with the window.
    qreal scale = 1;
    /// The room for the minimap, clear of the maze. Empty where the maze is known to fit whole.
    QRect map;

    bool isAboutBeside() const { return beside && map.isEmpty(); }
    static HudLayout of(const QRect& view, QSize tiles, qreal pixelRatio = 1);
    /// What is left of `view` by a pad in its bottom right corner: all beside it, or all above if the maze is larger
    /// so.
    static QRect clearOfPad(const QRect& view, QSize pad, QSize tiles, qreal pixelRatio);
    /// Moves the figures up to the maze as it was really fitted.
    HudLayout around(const QRect& shownMaze, bool hasQuest = false, int seatCount = 0, int readings = 0) const;
    /// All that the figures cover.
    QRect bounds() const;
};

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

struct BannerText {
    QString headline;
    QString detail;

    /// What there is to announce at this moment; no headline if nothing.
    static BannerText of(const Stage& stage, const GameState& state);

    bool operator==(const BannerText&) const = default;
};

/// The countdown and other short announcements, over the maze.
class Banner {
public:
    /// `taken` is the maze with the figures round it, and what that leaves of `view` is free. Returns the banner's
    /// place.
    QRect show(Plates& plates, const BannerText& text, const Board& board, const GameState& state, const Shot& shot,
               const QRect& taken, const QRect& view, qreal scale);

private:
    /// Lays the text out, which is too slow to do in every frame.
    void measure(const BannerText& text, qreal scale, int viewWidth);

    std::tuple<BannerText, qreal, int> m_measured;
    /// The headline as it fits the view.
    QString m_title;
    QSize m_size;
};

} // namespace mw
