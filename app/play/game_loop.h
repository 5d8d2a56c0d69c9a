#pragma once

#include "app/play/input/seats.h"
#include "app/play/match.h"
#include "engine/run/input_latch.h"
#include "engine/sim/units.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace mw {

class GameView;

/// Turns the time between frames into whole ticks, so that the game is the same at any display rate.
class TickClock {
public:
    /// A stalled window drops its backlog rather than racing through it.
    static constexpr Ticks mostTicksPerFrame = 6;

    /// The ticks that fall due when this much time has passed, at a percentage of full speed.
    Ticks advance(std::chrono::nanoseconds elapsed, int speedPercent = 100);
    /// How far the next tick has come, from 0 to 1.
    double blend() const;

private:
    std::int64_t m_progress = 0;
};

/// Runs a match in real time: input in, ticks at their fixed rate, and a picture for each display frame.
class GameLoop : public QObject {
    Q_OBJECT

public:
    GameLoop(GameView& view, QObject* parent);

    void start(const GameSetup& setup, Purpose purpose) { start(std::make_shared<Match>(setup, purpose)); }
    /// From wherever the match stands.
    void start(std::shared_ptr<Match> match);
    /// Stops the timer too, so that a paused game costs nothing.
    void pause();
    void resume();
    /// Gives a person time to find their place again.
    void resumeAfterCountdown();
    void setSpeedPercent(int percent) { m_speedPercent = percent; }
    /// Slow or fast motion for this match, on top of the speed setting.
    void setRatePercent(int percent) { m_ratePercent = percent; }
    int ratePercent() const { return m_ratePercent; }
    void seek(Ticks tick);
    /// Both pause, and move by one tick.
    void stepBack();
    void stepOn();
    bool isRunning() const { return m_frames.isActive(); }

    /// What a frame does once its time is known.
    void advance(std::chrono::nanoseconds elapsed);
    void redraw();

    /// Null before the first start().
    const Match* match() const { return m_match.get(); }
    Match* match() { return m_match.get(); }
    InputLatch& latch() { return m_latch; }
    Seats& seats() { return m_seats; }

signals:
    void started();
    void paused();
    void drawn();
    /// The countdown after a pause: 3, 2, 1, and 0 as the game goes on.
    void counted(int count);
    void ticked(mw::Events events);

private:
    void onFrame();
    void scheduleFrame();
    void playTicks(std::chrono::nanoseconds elapsed);
    void playTick();
    void setCountdown(std::chrono::nanoseconds left);

    GameView& m_view;
    std::shared_ptr<Match> m_match;
    InputLatch m_latch;
    Seats m_seats;
    TickClock m_clock;
    QTimer m_frames;
    QElapsedTimer m_sinceStart;
    std::chrono::nanoseconds m_lastFrame{};
    std::chrono::nanoseconds m_nextFrame{};
    std::chrono::nanoseconds m_framePeriod{};
    std::chrono::nanoseconds m_countdown{};
    int m_speedPercent = 100;
    int m_ratePercent = 100;
};

} // namespace mw
