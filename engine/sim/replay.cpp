#include "engine/sim/replay.h"

#include <algorithm>

namespace mw {
namespace {

std::optional<Ticks> firstDivergence(const Replay& replay, const Timeline& played) {
    const std::vector<StateHash>& hashes = played.hashes();
    if (const auto differing = std::ranges::mismatch(hashes, replay.hashes).in1; differing != hashes.end())
        return static_cast<Ticks>(differing - hashes.begin()) * Timeline::hashTicks;
    if (played.now() == replay.length() && hashOf(played.game()) != replay.lastHash)
        return played.now();
    return std::nullopt;
}

} // namespace

Replay recordOf(const Timeline& timeline) {
    const Game last = timeline.gameAt(timeline.length());
    return {timeline.setup(), timeline.inputs(), timeline.hashes(), hashOf(last), last.state().round};
}

Playback playBack(const Replay& replay, const std::function<bool(Ticks)>& keepGoing) {
    Timeline timeline(replay.setup);
    while (timeline.now() < replay.length() && (!keepGoing || keepGoing(timeline.now())))
        timeline.play(replay.inputs[timeline.now()]);
    const std::optional<Ticks> divergesAt = firstDivergence(replay, timeline);
    timeline.seek(0);
    return {std::move(timeline), divergesAt};
}

} // namespace mw
