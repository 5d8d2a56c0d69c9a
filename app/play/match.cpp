#include "app/play/match.h"

namespace mw {

Match::Match(GameSetup setup, Purpose purpose)
    : m_setup(std::move(setup)), m_purpose(purpose), m_game(m_setup), m_previous(state()), m_autopilot(m_setup.seed) {}

Events Match::tick(Direction held) {
    m_previous = state();
    const Events events = m_game.advance({m_purpose == Purpose::Attract ? m_autopilot.steer(stage(), state()) : held});
    // A state of the last round's board must not be drawn on this one.
    if (events.has(Event::RoundStarted))
        m_previous = state();
    return events;
}

} // namespace mw
