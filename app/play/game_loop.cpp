#include "app/play/game_loop.h"

#include "app/play/game_view.h"

#include <QScreen>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

// Progress counts nanoseconds times ticks a second times percent, which keeps every step whole.
constexpr std::int64_t progressPerTick = std::nano::den * 100;

constexpr std::chrono::nanoseconds countdownBeat = std::chrono::milliseconds(500);

int beatsOfCountdown(std::chrono::nanoseconds left) {
    return static_cast<int>((left + countdownBeat - std::chrono::nanoseconds(1)) / countdownBeat);
}

} // namespace

Ticks TickClock::advance(std::chrono::nanoseconds elapsed, int speedPercent) {
    m_progress += std::min(elapsed.count(), std::int64_t{std::nano::den}) * ticksPerSecond * speedPercent;
    const auto due = static_cast<Ticks>(m_progress / progressPerTick);
    m_progress %= progressPerTick;
    return std::min(due, mostTicksPerFrame);
}

double TickClock::blend() const {
    return static_cast<double>(m_progress) / progressPerTick;
}

GameLoop::GameLoop(GameView& view, QObject* parent) : QObject(parent), m_view(view) {
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &GameLoop::onFrame);
    connect(&view, &GameView::resized, this, &GameLoop::redraw);
}

void GameLoop::start(std::shared_ptr<Match> match) {
    m_match = std::move(match);
    m_ratePercent = 100;
    m_clock = {};
    m_latch.clear();
    m_seats.clear();
    setCountdown({});
    resume();
    emit started();
}

void GameLoop::pause() {
    m_frames.stop();
    m_latch.clear();
    m_seats.clear();
    setCountdown({});
    emit paused();
}

void GameLoop::resumeAfterCountdown() {
    if (m_match->state().phase != Phase::Ready) {
        setCountdown(3 * countdownBeat);
        emit counted(3);
    }
    resume();
}

void GameLoop::setCountdown(std::chrono::nanoseconds left) {
    m_countdown = std::max(left, {});
    m_view.setCountdown(beatsOfCountdown(m_countdown));
}

void GameLoop::resume() {
    m_sinceStart.start();
    m_lastFrame = {};
    m_nextFrame = {};
    m_framePeriod =
        std::chrono::nanoseconds(qRound64(std::nano::den / std::clamp(m_view.screen()->refreshRate(), 30.0, 250.0)));
    scheduleFrame();
    redraw();
}

// A timer rather than frameSwapped, which spins where there is no vsync. It counts whole milliseconds, so each wait
// makes up for the last one's rounding: a steady 16 ms would draw frames that a 60 Hz display never shows.
void GameLoop::scheduleFrame() {
    m_nextFrame = std::max(m_nextFrame + m_framePeriod, m_lastFrame + m_framePeriod / 2);
    m_frames.start(std::chrono::round<std::chrono::milliseconds>(m_nextFrame - m_lastFrame));
}

void GameLoop::onFrame() {
    const std::chrono::nanoseconds now(m_sinceStart.nsecsElapsed());
    const std::chrono::nanoseconds elapsed = now - std::exchange(m_lastFrame, now);
    scheduleFrame();
    playTicks(elapsed);
    // The listeners go first, so that what they change is painted in the same pass.
    emit drawn();
    m_view.presentNow(*m_match, m_clock.blend());
}

void GameLoop::advance(std::chrono::nanoseconds elapsed) {
    playTicks(elapsed);
    redraw();
}

void GameLoop::playTicks(std::chrono::nanoseconds elapsed) {
    if (const int count = beatsOfCountdown(m_countdown); count > 0) {
        setCountdown(m_countdown - std::exchange(elapsed, {}));
        if (beatsOfCountdown(m_countdown) != count)
            emit counted(beatsOfCountdown(m_countdown));
    }
    // A listener may pause the loop, or start another match.
    for (Ticks due = m_clock.advance(elapsed, m_speedPercent * m_ratePercent / 100); due > 0 && isRunning(); --due)
        playTick();
}

void GameLoop::playTick() {
    emit ticked(m_match->hasSeats() ? m_match->tick(m_seats.take()) : m_match->tick(m_latch.take()));
}

void GameLoop::seek(Ticks tick) {
    m_match->seek(tick);
    redraw();
}

void GameLoop::stepBack() {
    pause();
    seek(m_match->timeline().now() - 1);
}

void GameLoop::stepOn() {
    // Pausing clears the latch, and held keys must still steer single steps.
    if (isRunning())
        pause();
    if (m_match->timeline().isAtEnd() && !m_match->isOver()) {
        playTick();
        seek(m_match->timeline().now());
    } else {
        seek(m_match->timeline().now() + 1);
    }
}

void GameLoop::redraw() {
    if (m_match)
        m_view.present(*m_match, m_clock.blend());
    emit drawn();
}

} // namespace mw
