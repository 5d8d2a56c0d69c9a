#pragma once

#include "app/web/player/web_scene.h"
#include "engine/run/input_latch.h"
#include "engine/run/run.h"
#include "engine/run/tick_clock.h"

#include <array>
#include <string>

namespace mw {

/// A run on a web page, and what the page must show of it.
class WebGame {
public:
    explicit WebGame(Run run) : m_run(std::move(run)) {}

    /// Plays the ticks that fall due in this time, up to the next card.
    void advance(std::chrono::nanoseconds elapsed);
    /// Counts to three before play goes on, unless the game is about to do so itself.
    void countIn();
    /// The Frame of app/web/page/contract.d.ts. Each sound is told once.
    std::string takeFrame(Flashing flashing);
    std::string cells() const { return m_scene.cells(m_run); }

    Run& run() { return m_run; }
    std::array<InputLatch, maxSeats>& latches() { return m_latches; }

private:
    void writeHud(JsonText& out) const;
    void writeResults(JsonText& out) const;

    Run m_run;
    TickClock m_clock;
    std::array<InputLatch, maxSeats> m_latches;
    WebScene m_scene;
};

/// A number, or null.
std::string markInJson(std::optional<Mark> mark);

} // namespace mw
