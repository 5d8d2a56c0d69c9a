#include "engine/run/simulate.h"

#include "engine/bots/autopilot.h"
#include "engine/sim/view.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <utility>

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

std::string tilesInJson(Length length) {
    return decimalInJson(static_cast<double>(length) / tileLength, length % tileLength == 0 ? 1 : 4);
}

void writeActorJson(JsonText& out, Position position, Direction facing) {
    out << R"("x": )" << tilesInJson(position.x) << R"(, "y": )" << tilesInJson(position.y) << R"(, "dir": )"
        << wordInJson(directionKeys[ordinal(facing)]);
}

void writeGhostJson(JsonText& out, const Stage& stage, const GameState& state, int index) {
    const Ghost& ghost = state.ghosts()[index];
    writeActorJson(out, positionOf(*stage.board, ghost), ghost.facing);
    out << R"(, "mode": )" << wordInJson(ghostModeKeys[ordinal(ghostMode(stage, state, index))]) << R"(, "target": )";
    if (const std::optional<Cell> target = ghostTarget(stage, state, index))
        out << "[" << target->x << ", " << target->y << "]";
    else
        out << "null";
}

void writeVersusJson(JsonText& out, const Versus& versus) {
    out << R"(, "versus": {"scores": [)";
    for (int seat = 0; seat < versus.seatCount; ++seat)
        out << (seat == 0 ? "" : ", ") << versus.seats[seat].score;
    out << R"(], "goal": )" << versus.goal << R"(, "player_seat": )" << versus.playerSeat;
    out << R"(, "winner": )" << (versus.winner >= 0 ? std::to_string(versus.winner) : "null") << "}";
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

std::string decimalInJson(double value, int decimals) {
    long long unit = 1;
    for (int place = 0; place < decimals; ++place)
        unit *= 10;
    // The wider type holds the product exactly, so it is rounded only once.
    const long long units = std::llround(static_cast<long double>(value) * unit);
    const long long size = std::abs(units);
    std::string text = units < 0 ? "-" : "";
    text += std::to_string(size / unit) + '.' + std::to_string(unit + size % unit).substr(1);
    return text;
}

std::string wordInJson(std::string_view word) {
    return '"' + std::string(word) + '"';
}

std::string stateJson(const Stage& stage, const GameState& state) {
    JsonText out;
    out << R"({"tick": )" << state.tick << R"(, "phase": )" << wordInJson(phaseKeys[ordinal(state.phase)]);
    out << R"(, "round": )" << state.round.value() << R"(, "score": )" << state.score << R"(, "lives": )"
        << state.lives;
    out << R"(, "dots_left": )" << state.dots.left();
    out << R"(, "wave": )" << wordInJson(waveKeys[ordinal(state.waves.wave())]);
    out << R"(, "fright_ticks": )" << state.frightLeft << R"(, "player": {)";
    writeActorJson(out, positionOf(*stage.board, state.player()), state.player().facing);
    out << R"(}, "ghosts": [)";
    for (int index = 0; index < state.ghostCount; ++index) {
        out << (index == 0 ? "{" : ", {");
        writeGhostJson(out, stage, state, index);
        out << "}";
    }
    out << R"(], "keys": )" << wordInJson(lettersOf(state.signalsOn & stage.board->keys()));
    out << R"(, "signals": )" << wordInJson(capitalsOf(state.signalsOn));
    out << R"(, "goal": )" << wordInJson(goalKeys[ordinal(stage.rules.goal.kind)]) << R"(, "fruit": )";
    if (const std::optional<Position> fruit = fruitPosition(stage, state))
        out << R"({"x": )" << tilesInJson(fruit->x) << R"(, "y": )" << tilesInJson(fruit->y) << "}";
    else
        out << "null";
    out << R"(, "time_left_ticks": )" << (stage.tuning.timeLimit > 0 ? std::to_string(state.timeLeft) : "null");
    for (int seat = 0; state.playerCount > 1 && seat < state.playerCount; ++seat) {
        const Player& player = state.playerSlots[seat];
        out << (seat == 0 ? R"(, "players": [{)" : ", {");
        writeActorJson(out, positionOf(*stage.board, player), player.facing);
        out << R"(, "down": )" << (player.isDown() ? "true" : "false") << (seat + 1 == state.playerCount ? "}]" : "}");
    }
    if (state.versus.seatCount > 0)
        writeVersusJson(out, state.versus);
    out << "}";
    return std::move(out.text);
}

} // namespace mw
