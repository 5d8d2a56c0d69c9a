#include "engine/run/state_json.h"

#include "engine/sim/view.h"

#include <cmath>
#include <cstdlib>
#include <utility>

namespace mw {
namespace {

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
