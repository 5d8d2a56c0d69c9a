#pragma once

#include "engine/run/camera.h"
#include "engine/run/input_latch.h"
#include "engine/run/run.h"
#include "engine/run/simulate.h"
#include "engine/run/tick_clock.h"
#include "engine/scene/scene.h"

#include <array>
#include <string>

namespace mw {

/// What the page has for the maze.
struct PageRoom {
    /// In CSS pixels.
    Point size{800, 600};
    double pixelRatio = 1;
};

/// A run on a web page, and what the page must show of it.
class WebGame {
public:
    explicit WebGame(Run run) : m_run(std::move(run)) {}

    /// Plays the ticks that fall due in this time, up to the next card.
    void advance(std::chrono::nanoseconds elapsed);
    /// Counts to three before play goes on, unless the game is about to do so itself.
    void countIn();
    /// The Frame of app/web/page/contract.d.ts. Each sound is told once.
    std::string takeFrame(Flashing flashing, const PageRoom& room);
    /// A byte for each tile, as of the last frame. Its low two bits are 1 where a plain dot still lies, 2 for a wall,
    /// and otherwise 0. The others are its Darkness::Shade.
    std::string cells() const;

    Run& run() { return m_run; }
    std::array<InputLatch, maxSeats>& latches() { return m_latches; }

private:
    void writePicture(JsonText& out, Flashing flashing, const PageRoom& room);
    void writeHud(JsonText& out) const;
    void writeResults(JsonText& out) const;

    Run m_run;
    TickClock m_clock;
    std::array<InputLatch, maxSeats> m_latches;
    Scene m_scene;
    Camera m_camera;
    /// What has been heard since the last frame.
    SceneSound m_sound;
};

/// A number, or null.
std::string markInJson(std::optional<Mark> mark);

} // namespace mw
