#include "app/play/match.h"

namespace mw {

Match::Match(GameSetup setup, Purpose purpose)
    : m_purpose(purpose), m_timeline(std::move(setup)), m_previous(state()), m_autopilot(m_timeline.setup().seed),
      m_isOnAutopilot(purpose == Purpose::Attract) {}

Match::Match(Timeline recorded)
    : m_purpose(Purpose::Replay), m_timeline(std::move(recorded)), m_autopilot(setup().seed) {
    seek(0);
}

Events Match::tick(Direction held) {
    return advance({m_isOnAutopilot ? m_autopilot.steer(stage(), state()) : held, m_isInvulnerable});
}

Events Match::tick(const std::array<Direction, maxSeats>& seats) {
    return advance({.seats = seats});
}

Events Match::advance(const Input& input) {
    m_previous = state();
    if (m_purpose == Purpose::Playtest) {
        m_autopilotTicks.resize(m_timeline.now());
        m_autopilotTicks.push_back(m_isOnAutopilot);
    }
    const Events events = m_purpose == Purpose::Replay ? m_timeline.replayTick() : m_timeline.play(input);
    // A state of the last round's board must not be drawn on this one.
    if (events.has(Event::RoundStarted))
        m_previous = state();
    return events;
}

void Match::seek(Ticks tick) {
    m_timeline.seek(tick);
    m_previous = state();
    // Its plan was made for another moment.
    m_autopilot = Autopilot(setup().seed);
}

void Match::takeOver() {
    m_purpose = Purpose::Play;
    forfeitScore();
}

void Match::setAutopilot(bool on) {
    m_isOnAutopilot = on;
    m_autopilot = Autopilot(setup().seed);
}

} // namespace mw
