#include "engine/run/input_script.h"

#include "engine/bots/seat_bots.h"

#include <algorithm>
#include <charconv>
#include <iterator>

namespace mw {
namespace {

std::string_view withoutBlanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<Ticks> tickOfEntry(std::string_view entry) {
    std::string_view digits = withoutBlanks(entry.substr(0, entry.find(':')));
    if (digits.starts_with('+'))
        digits.remove_prefix(1);
    Ticks tick = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), tick);
    if (fault != std::errc{} || end != digits.data() + digits.size() || tick < 0)
        return std::nullopt;
    return tick;
}

std::optional<Direction> directionOfEntry(std::string_view entry) {
    std::string word(withoutBlanks(entry.substr(entry.find(':') + 1)));
    for (char& letter : word)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    const auto key = std::ranges::find(directionKeys, word);
    if (key == directionKeys.end())
        return std::nullopt;
    return static_cast<Direction>(key - directionKeys.begin());
}

Direction scriptedDirection(const InputScript& script, Ticks tick) {
    const auto later = script.upper_bound(tick);
    return later == script.begin() ? Direction::None : std::prev(later)->second;
}

} // namespace

Result<InputScript, BadScriptEntry> parseInputScript(std::string_view list) {
    InputScript script;
    for (std::size_t start = 0; start <= list.size();) {
        const std::string_view entry = list.substr(start, list.find(',', start) - start);
        const std::optional<Ticks> tick = tickOfEntry(entry);
        const std::optional<Direction> direction = directionOfEntry(entry);
        if (!tick || !direction)
            return BadScriptEntry{std::string(entry), std::nullopt};
        if (!script.emplace(*tick, *direction).second)
            return BadScriptEntry{std::string(entry), tick};
        start += entry.size() + 1;
    }
    return script;
}

Game simulateRound(const GameSetup& setup, Ticks ticks, const InputScript& script,
                   const std::function<void(const Game&, Input)>& beforeTick) {
    Game game(setup);
    const GameState& state = game.state();
    Autopilot autopilot(setup.seed);
    BotSeats seats;
    std::fill_n(seats.begin(), setup.seats(), Skill::Expert);
    SeatBots party(seats, setup.seed);
    while (state.tick < ticks && state.phase != Phase::Cleared && state.phase != Phase::GameOver) {
        Input input = party.steer(game.stage(), state);
        if (setup.seats() == 0)
            input.held = script.empty() ? autopilot.steer(game.stage(), state) : scriptedDirection(script, state.tick);
        if (beforeTick)
            beforeTick(game, input);
        game.advance(input);
    }
    return game;
}

} // namespace mw
