#include "app/play/match.h"

namespace mw {

Match::Match(GameSetup setup, Purpose purpose)
    : m_purpose(purpose), m_timeline(std::move(setup)), m_previous(state()), m_autopilot(m_timeline.setup().seed),
      m_isOnAutopilot(purpose == Purpose::Attract) {}

Match::Match(Timeline recorded)
    : m_purpose(Purpose::Replay), m_timeline(std::move(recorded)), m_autopilot(setup().seed) {
    m_timeline.seek(0);
    while (!m_timeline.isAtEnd())
        noteLandmarks(m_timeline.replayTick());
    seek(0);
}

void Match::noteLandmarks(Events events) {
    while (!m_landmarks.empty() && m_landmarks.back().tick >= m_timeline.now())
        m_landmarks.pop_back();
    for (const Event event : {Event::Caught, Event::RoundStarted})
        if (events.has(event))
            m_landmarks.push_back({m_timeline.now(), event});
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
    if (m_purpose != Purpose::Replay)
        noteLandmarks(events);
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
