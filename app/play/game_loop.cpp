#include "app/play/game_loop.h"

#include "app/play/game_view.h"

#include <QScreen>

#include <algorithm>
#include <utility>

namespace mw {

GameLoop::GameLoop(GameView& view, QObject* parent) : QObject(parent), m_view(view) {
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &GameLoop::onFrame);
    connect(&view, &GameView::resized, this, &GameLoop::redraw);
}

void GameLoop::start(std::shared_ptr<Run> run) {
    m_run = std::move(run);
    m_ratePercent = 100;
    m_clock = {};
    m_latch.clear();
    m_seats.clear();
    m_view.setCountdown(0);
    resume();
    emit started();
}

void GameLoop::pause() {
    m_frames.stop();
    m_latch.clear();
    m_seats.clear();
    m_clock.stopCountdown();
    m_view.setCountdown(0);
    emit paused();
}

void GameLoop::resumeAfterCountdown() {
    if (m_run->state().phase != Phase::Ready) {
        m_clock.startCountdown();
        m_view.setCountdown(m_clock.count());
        emit counted(m_clock.count());
    }
    resume();
}

void GameLoop::resume() {
    m_sinceStart.start();
    m_lastFrame = {};
    m_framePeriod =
        std::chrono::nanoseconds(qRound64(std::nano::den / std::clamp(m_view.screen()->refreshRate(), 30.0, 250.0)));
    scheduleFrame();
    redraw();
}

// A timer rather than frameSwapped, which spins where there is no vsync. It counts whole milliseconds, so each wait
// makes up for the last one's rounding: a steady 16 ms would draw frames that a 60 Hz display never shows.
void GameLoop::scheduleFrame() {
    const auto wait = m_lastFrame + m_framePeriod - std::chrono::nanoseconds(m_sinceStart.nsecsElapsed());
    m_frames.start(std::max(std::chrono::round<std::chrono::milliseconds>(wait), std::chrono::milliseconds(1)));
}

// Time passes in whole frames. By the timer's own jitter, one frame would get no tick and the next two, and a turn
// would show a frame late.
void GameLoop::onFrame() {
    const std::chrono::nanoseconds passed = std::chrono::nanoseconds(m_sinceStart.nsecsElapsed()) - m_lastFrame;
    const std::chrono::nanoseconds elapsed =
        std::max<std::int64_t>((passed + m_framePeriod / 2) / m_framePeriod, 1) * m_framePeriod;
    m_lastFrame += elapsed;
    scheduleFrame();
    playTicks(elapsed);
    // The listeners go first, so that what they change is painted in the same pass.
    emit drawn();
    m_view.presentNow(*m_run, m_clock.blend());
}

void GameLoop::advance(std::chrono::nanoseconds elapsed) {
    playTicks(elapsed);
    redraw();
}

void GameLoop::playTicks(std::chrono::nanoseconds elapsed) {
    const int count = m_clock.count();
    Ticks due = m_clock.advance(elapsed, m_speedPercent * m_ratePercent / 100);
    if (m_clock.count() != count) {
        m_view.setCountdown(m_clock.count());
        emit counted(m_clock.count());
    }
    // A listener may pause the loop, or start another run.
    for (; due > 0 && isRunning(); --due)
        playTick();
}

void GameLoop::playTick() {
    m_run->setSpeedPercent(m_speedPercent);
    const Phase phase = m_run->state().phase;
    emit ticked(
        m_run->tick(hasSeats(m_run->spec()) ? Input{.seats = m_seats.take(phase)} : Input{m_latch.take(phase)}));
}

void GameLoop::seek(Ticks tick) {
    m_run->seek(tick);
    redraw();
}

void GameLoop::stepBack() {
    pause();
    seek(m_run->timeline().now() - 1);
}

void GameLoop::stepOn() {
    // Pausing clears the latch, and held keys must still steer single steps.
    if (isRunning())
        pause();
    if (m_run->timeline().isAtEnd() && !m_run->isOver()) {
        playTick();
        seek(m_run->timeline().now());
    } else {
        seek(m_run->timeline().now() + 1);
    }
}

void GameLoop::redraw() {
    if (m_run)
        m_view.present(*m_run, m_clock.blend());
    emit drawn();
}

} // namespace mw
