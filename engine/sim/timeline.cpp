#include "engine/sim/timeline.h"

#include <algorithm>

namespace mw {

Timeline::Timeline(GameSetup setup)
    : m_setup(std::move(setup)), m_game(m_setup), m_hashes{hashOf(m_game)}, m_keyframes{m_game} {}

Events Timeline::play(Input input) {
    m_inputs.resize(now());
    m_hashes.resize(now() / hashTicks + 1);
    m_keyframes.erase(m_keyframes.begin() + now() / keyframeTicks + 1, m_keyframes.end());
    while (!m_landmarks.empty() && m_landmarks.back().tick > now())
        m_landmarks.pop_back();
    m_inputs.push_back(input);
    const Events events = m_game.advance(input);
    for (const Event event : {Event::Caught, Event::RoundStarted})
        if (events.has(event))
            m_landmarks.push_back({now(), event});
    if (now() % hashTicks == 0)
        m_hashes.push_back(hashOf(m_game));
    if (now() % keyframeTicks == 0)
        m_keyframes.push_back(m_game);
    return events;
}

Events Timeline::replayTick() {
    return isAtEnd() ? Events() : m_game.advance(m_inputs[now()]);
}

void Timeline::seek(Ticks tick) {
    m_game = gameAt(tick);
}

Game Timeline::gameAt(Ticks tick) const {
    tick = std::clamp(tick, 0, length());
    const bool isJustAhead = tick >= now() && tick / keyframeTicks == now() / keyframeTicks;
    Game game = isJustAhead ? m_game : m_keyframes[tick / keyframeTicks];
    while (game.state().tick < tick)
        game.advance(m_inputs[game.state().tick]);
    return game;
}

} // namespace mw
