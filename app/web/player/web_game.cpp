#include "app/web/player/web_game.h"

#include "app/web/player/sprite_keys.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

template <typename Entries, typename Write>
void writeFrameList(JsonText& out, std::string_view name, const Entries& entries, Write write) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const auto& entry : entries) {
        out << std::exchange(separator, ",");
        write(entry);
    }
    out << "],";
}

std::string placeInJson(QPointF place) {
    return decimalInJson(place.x(), 3) + ',' + decimalInJson(place.y(), 3);
}

std::string_view boolInJson(bool value) {
    return value ? "true" : "false";
}

} // namespace

WebGame::WebGame(const GameSetup& setup) : m_timeline(setup), m_result{.round = setup.round} {
    surveyBoard();
}

void WebGame::surveyBoard() {
    // A state of the last round's board must not be drawn on this one.
    m_previous = state();
    const Board& board = *stage().board;
    m_pieces = PieceFigures(board);
    m_animatedTiles.clear();
    for (const Square& square : board.squares())
        if (square.tile == Tile::Energizer || arrowOf(square.tile))
            m_animatedTiles.push_back(board.maze().indexOf(square.cell));
}

void WebGame::tick(Direction held) {
    if (state().phase == Phase::GameOver)
        return;
    m_previous = state();
    const Events events = m_timeline.play({held});
    if (events.has(Event::RoundStarted))
        surveyBoard();
    m_result.follow(m_previous, state(), events);
    if (events.has(Event::Cleared))
        m_cleared.push_back(m_result);
    m_popUps.watch(stage(), state());
    for (const Sound sound : m_cues.follow(stage(), m_previous, state(), events))
        m_sounds.push_back(sound);
}

std::vector<Figure> WebGame::figures(double blend, Flashing flashing) const {
    const Board& board = *stage().board;
    std::vector<Figure> figures;
    for (const TileIndex tile : m_animatedTiles) {
        const Square& square = board.square(tile);
        const QPointF place(square.cell.x, square.cell.y);
        if (const std::optional<Direction> way = arrowOf(square.tile))
            figures.push_back({ArrowSprite{*way, arrowFrameAt(state().tick, flashing)}, place, 1 / spriteTiles});
        else if (state().dots.has(square.dot))
            figures.push_back({energizerAt(state().tick, flashing), place, 1 / spriteTiles});
    }
    const QRect everywhere{0, 0, board.maze().width(), board.maze().height()};
    for (const std::vector<Figure>& layer :
         {m_pieces.within(everywhere, state(), flashing), figuresOf(stage(), m_previous, state(), blend, flashing)})
        figures.insert(figures.end(), layer.begin(), layer.end());
    m_popUps.addTo(figures, board.maze(), flashing);
    std::erase_if(figures, [](const Figure& figure) { return spriteKey(figure.sprite).empty(); });
    return figures;
}

void WebGame::writeStatus(JsonText& out) const {
    const GameState& now = state();
    const Campaign& campaign = m_timeline.setup().course->campaign();
    const bool isWon = std::ranges::any_of(m_cleared, [&](const RoundResult& result) {
        return campaign.slotFor(result.round) + 1 == campaign.levels.size();
    });
    out << R"("level":)" << campaign.slotFor(now.round).value() << R"(,"round":)" << now.round.value();
    out << R"(,"phase":)" << wordInJson(phaseKeys[ordinal(now.phase)]);
    out << R"(,"score":)" << now.score << R"(,"lives":)" << now.lives;
    out << R"(,"lifeSprite":)" << wordInJson(spriteKey(PlayerSprite{}));
    out << R"(,"ticksLeft":)" << (stage().tuning.timeLimit > 0 ? std::to_string(now.timeLeft) : "null");
    out << R"(,"roundTicks":)" << m_result.time;
    out << R"(,"count":)" << (now.phase == Phase::Ready ? (3 * now.phaseLeft + readyTicks - 1) / readyTicks : 0);
    out << R"(,"won":)" << boolInJson(isWon) << R"(,"over":)" << boolInJson(now.phase == Phase::GameOver);
}

std::string WebGame::takeFrame(double blend, Flashing flashing) {
    JsonText out{"{"};
    writeFrameList(out, "figures", figures(blend, flashing), [&](const Figure& figure) {
        out << "[" << wordInJson(spriteKey(figure.sprite)) << "," << placeInJson(figure.place) << ","
            << decimalInJson(figure.scale, 2) << "]";
    });
    writeFrameList(out, "keys", lettersOf(state().keys),
                   [&](char letter) { out << wordInJson(spriteKey(KeySprite{*keyOf(*tileOf(letter))})); });
    writeFrameList(out, "sounds", std::exchange(m_sounds, {}), [&](Sound sound) { out << ordinal(sound); });
    writeFrameList(out, "cleared", m_cleared, [&](const RoundResult& result) {
        out << R"({"round":)" << result.round.value() << R"(,"ticks":)" << result.time << R"(,"deaths":)"
            << result.deaths << "}";
    });
    out << R"("player":[)" << placeInJson(playerPlace(*stage().board, m_previous, state(), blend)) << "],";
    out << R"("wallsLit":)" << boolInJson(flashing.lightsWalls(state())) << ",";
    writeStatus(out);
    out << "}";
    return std::move(out.text);
}

std::string WebGame::dots() const {
    std::string dots;
    for (const Square& square : stage().board->squares())
        dots += static_cast<char>(square.tile == Tile::Dot && state().dots.has(square.dot));
    return dots;
}

} // namespace mw
