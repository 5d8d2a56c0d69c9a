#pragma once

#include "app/play/input/seats.h"
#include "engine/run/input_latch.h"
#include "engine/run/run.h"
#include "engine/run/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace mw {

class GameView;

/// Plays a run in real time: input in, ticks at their fixed rate, and a picture for each display frame.
class GameLoop : public QObject {
    Q_OBJECT

public:
    GameLoop(GameView& view, QObject* parent);

    void start(const RunSpec& spec) { start(std::make_shared<Run>(spec)); }
    /// From wherever the run stands.
    void start(std::shared_ptr<Run> run);
    /// Stops the timer too, so that a paused game costs nothing.
    void pause();
    void resume();
    /// Gives a person time to find their place again.
    void resumeAfterCountdown();
    void setSpeedPercent(int percent) { m_speedPercent = percent; }
    /// Slow or fast motion for this run, on top of the speed setting.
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
    const Run* run() const { return m_run.get(); }
    Run* run() { return m_run.get(); }
    const GameView& view() const { return m_view; }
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

    GameView& m_view;
    std::shared_ptr<Run> m_run;
    InputLatch m_latch;
    Seats m_seats;
    TickClock m_clock;
    QTimer m_frames;
    QElapsedTimer m_sinceStart;
    std::chrono::nanoseconds m_lastFrame{};
    std::chrono::nanoseconds m_framePeriod{};
    int m_speedPercent = 100;
    int m_ratePercent = 100;
};

} // namespace mw
