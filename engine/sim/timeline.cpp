#include "engine/sim/timeline.h"

#include <algorithm>

namespace mw {

Timeline::Timeline(GameSetup setup) : m_setup(std::move(setup)), m_game(m_setup), m_keyframes{m_game} {}

Events Timeline::play(Input input) {
    m_inputs.resize(now());
    m_keyframes.erase(m_keyframes.begin() + now() / keyframeTicks + 1, m_keyframes.end());
    m_inputs.push_back(input);
    const Events events = m_game.advance(input);
    if (now() % keyframeTicks == 0)
        m_keyframes.push_back(m_game);
    return events;
}

Events Timeline::replayTick() {
    return isAtEnd() ? Events() : m_game.advance(m_inputs[now()]);
}

void Timeline::seek(Ticks tick) {
    tick = std::clamp(tick, 0, length());
    if (tick < now() || tick / keyframeTicks != now() / keyframeTicks)
        m_game = m_keyframes[tick / keyframeTicks];
    while (now() < tick)
        replayTick();
}

} // namespace mw
