#include "engine/sim/replay.h"

#include "engine/level/format.h"

#include <algorithm>
#include <type_traits>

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

constexpr Ticks longestInputRun = 255;

template <typename Number>
void putBigEndian(std::string& bytes, std::type_identity_t<Number> value) {
    for (int shift = 8 * (int{sizeof(Number)} - 1); shift >= 0; shift -= 8)
        bytes += static_cast<char>(value >> shift);
}

void putInputRuns(std::string& bytes, const std::vector<Input>& inputs, int seats) {
    for (auto run = inputs.begin(); run != inputs.end();) {
        const Input input = *run;
        const auto limit = run + std::min<std::ptrdiff_t>(longestInputRun, inputs.end() - run);
        const auto next = std::find_if(run, limit, [&](Input other) { return other != input; });
        bytes += static_cast<char>(ordinal(input.held) | (input.invulnerable ? invulnerableInputBit : 0U));
        bytes += static_cast<char>(next - run);
        for (int seat = 0; seat < seats; ++seat)
            bytes += static_cast<char>(input.seats[seat]);
        run = next;
    }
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

std::string replayHeadOf(const GameSetup& setup, const Campaign& recorded) {
    const std::uint16_t format = setup.versus        ? versusReplayFormat
                                 : setup.players > 1 ? togetherReplayFormat
                                                     : soloReplayFormat;
    std::string bytes(replayMagic);
    putBigEndian<std::uint16_t>(bytes, format);
    putBigEndian<std::uint16_t>(bytes,
                                std::max(std::min(rulesVersionOf(recorded), setup.rules), leastRulesVersionIn(format)));
    return bytes;
}

std::string replayBodyOf(const Replay& replay) {
    std::string bytes;
    putBigEndian<Seed>(bytes, replay.setup.seed);
    putBigEndian<std::int32_t>(bytes, replay.setup.round);
    putBigEndian<std::int32_t>(bytes, replay.lastRound);
    bytes += static_cast<char>(replay.setup.countdown == Countdown::Skip);
    putBigEndian<Ticks>(bytes, replay.length());
    if (replay.setup.seats() > 0)
        bytes += static_cast<char>(replay.setup.seats());
    if (replay.setup.versus)
        putBigEndian<Score>(bytes, replay.setup.versus->goal);
    putInputRuns(bytes, replay.inputs, replay.setup.seats());
    for (const StateHash hash : replay.hashes)
        putBigEndian<StateHash>(bytes, hash);
    putBigEndian<StateHash>(bytes, replay.lastHash);
    return bytes;
}

} // namespace mw
