#include "app/cli/state_json.h"

#include "engine/sim/view.h"

#include <QTextStream>

namespace mw {
namespace {

QString tilesInJson(Length length) {
    return QString::number(static_cast<double>(length) / tileLength, 'f', length % tileLength == 0 ? 1 : 4);
}

QString wordInJson(std::string_view word) {
    return '"' + QString::fromLatin1(word.data(), std::ssize(word)) + '"';
}

void writeActorJson(QTextStream& out, Position position, Direction facing) {
    out << R"("x": )" << tilesInJson(position.x) << R"(, "y": )" << tilesInJson(position.y) << R"(, "dir": )"
        << wordInJson(directionKeys[ordinal(facing)]);
}

void writeGhostJson(QTextStream& out, const Stage& stage, const GameState& state, int index) {
    const Ghost& ghost = state.ghosts()[index];
    writeActorJson(out, positionOf(*stage.board, ghost), ghost.facing);
    out << R"(, "mode": )" << wordInJson(ghostModeKeys[ordinal(ghostMode(stage, state, index))]) << R"(, "target": )";
    if (const std::optional<Cell> target = ghostTarget(stage, state, index))
        out << '[' << target->x << ", " << target->y << ']';
    else
        out << "null";
}

void writeVersusJson(QTextStream& out, const Versus& versus) {
    out << R"(, "versus": {"scores": [)";
    for (int seat = 0; seat < versus.seatCount; ++seat)
        out << (seat == 0 ? "" : ", ") << versus.seats[seat].score;
    out << R"(], "goal": )" << versus.goal << R"(, "player_seat": )" << versus.playerSeat;
    out << R"(, "winner": )" << (versus.winner >= 0 ? QString::number(versus.winner) : "null") << '}';
}

} // namespace

QString stateJson(const Stage& stage, const GameState& state) {
    QString json;
    QTextStream out(&json);
    out << R"({"tick": )" << state.tick << R"(, "phase": )" << wordInJson(phaseKeys[ordinal(state.phase)]);
    out << R"(, "round": )" << state.round << R"(, "score": )" << state.score << R"(, "lives": )" << state.lives;
    out << R"(, "dots_left": )" << state.dots.left();
    out << R"(, "wave": )" << wordInJson(waveKeys[ordinal(state.waves.wave())]);
    out << R"(, "fright_ticks": )" << state.frightLeft << R"(, "player": {)";
    writeActorJson(out, positionOf(*stage.board, state.player), state.player.facing);
    out << R"(}, "ghosts": [)";
    for (int index = 0; index < state.ghostCount; ++index) {
        out << (index == 0 ? "{" : ", {");
        writeGhostJson(out, stage, state, index);
        out << '}';
    }
    out << R"(], "keys": )" << wordInJson(lettersOf(state.keys)) << R"(, "fruit": )";
    if (const std::optional<Position> fruit = fruitPosition(stage, state))
        out << R"({"x": )" << tilesInJson(fruit->x) << R"(, "y": )" << tilesInJson(fruit->y) << '}';
    else
        out << "null";
    out << R"(, "time_left_ticks": )" << (stage.tuning.timeLimit > 0 ? QString::number(state.timeLeft) : "null");
    if (state.versus.seatCount > 0)
        writeVersusJson(out, state.versus);
    out << '}';
    return json;
}

} // namespace mw
