#include "app/web/player/web_game.h"

#include "app/web/player/page_store.h"
#include "app/web/player/sprite_keys.h"
#include "engine/scene/gauges.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// In CSS pixels. A phone is held nearer than a monitor, and its finer pixels keep small tiles sharp.
constexpr double leastTileOnPage = 10;
constexpr double leastTileOnPhone = 7;
constexpr double largestTileOnPage = 64;

/// In the order of Card.
constexpr std::array<std::string_view, 5> cardKeys{"maze", "tally", "ending", "lastMaze", "gameOver"};

template <typename Entries, typename Write>
void writeFrameList(JsonText& out, std::string_view name, const Entries& entries, Write write) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const auto& entry : entries)
        out << std::exchange(separator, ",") << write(entry);
    out << "],";
}

std::string_view boolInJson(bool value) {
    return value ? "true" : "false";
}

std::string resultInJson(const RoundResult& result) {
    JsonText out{"{"};
    writeFrameList(out, "deeds", result.deeds, [](const Deeds& deeds) {
        return (JsonText() << "[" << deeds.dots << "," << deeds.ghosts << "," << deeds.rescues << "," << deeds.falls
                           << "]")
            .text;
    });
    out << R"("round":)" << result.round.value() << R"(,"ticks":)" << result.time << R"(,"score":)" << result.score;
    out << R"(,"deaths":)" << result.deaths << R"(,"ghosts":)" << result.ghostsEaten;
    out << R"(,"fruit":)" << result.fruitEaten << "}";
    return std::move(out.text);
}

std::string pointInJson(Point point) {
    return decimalInJson(point.x, 3) + ',' + decimalInJson(point.y, 3);
}

void writeFigures(JsonText& out, std::string_view name, const std::vector<Figure>& figures) {
    writeFrameList(out, name, bakedFiguresOf(figures), [](const BakedFigure& figure) {
        return '[' + wordInJson(figure.key) + ',' + pointInJson(figure.place) + ',' + decimalInJson(figure.scale, 2) +
               ',' + decimalInJson(figure.turns, 4) + ']';
    });
}

std::vector<Layer> layersIn(Layers music) {
    std::vector<Layer> layers;
    for (std::size_t layer = 0; layer < music.size(); ++layer)
        if (music[layer])
            layers.push_back(static_cast<Layer>(layer));
    return layers;
}

std::vector<Figure> marksForPage(const Scene& scene, const Stage& stage, const GameState& state) {
    std::vector<Figure> marks = scene.mapMarks(stage, state);
    for (const Figure& figure : figuresOf(stage, state, state, 1, {.reduceMotion = true}))
        if (isActor(figure) && !figure.isEcho && scene.darkness().isLit(figure.place))
            marks.push_back({figure.sprite, figure.place});
    return marks;
}

/// In device pixels.
void writeView(JsonText& out, const Framing& framing, double pixelRatio) {
    const auto pixelsOf = [&](Point point) { return pointInJson(snapped(point * pixelRatio, 1)); };
    out << R"("view":{"tile":)" << std::lround(framing.tileSize * pixelRatio);
    out << R"(,"size":[)" << pixelsOf(framing.window.size) << R"(],"corner":[)" << pixelsOf(framing.pan * -1);
    out << R"(],"follows":)" << boolInJson(framing.follows) << "},";
}

} // namespace

std::string markInJson(std::optional<Mark> mark) {
    return mark ? std::to_string(mark->value) : "null";
}

void WebGame::advance(std::chrono::nanoseconds elapsed) {
    for (Ticks due = m_clock.advance(elapsed); due > 0 && !m_run.dueCard(); --due) {
        Input input;
        Direction* held = m_run.spec().isTogether() ? input.seats.data() : &input.held;
        for (int seat = 0; seat < m_run.state().playerCount; ++seat)
            held[seat] = m_latches[seat].take(m_run.state().phase);
        const Events events = m_run.tick(input);
        const SceneSound sound = m_scene.hear(m_run.stage(), m_run.previous(), m_run.state(), events);
        m_sound.effects.insert(m_sound.effects.end(), sound.effects.begin(), sound.effects.end());
        m_sound.music = sound.music;
    }
}

void WebGame::countIn() {
    if (isOnTheClock(m_run.state()))
        m_clock.startCountdown();
}

std::string WebGame::takeFrame(Flashing flashing, const PageRoom& room) {
    JsonText out{"{"};
    writePicture(out, flashing, room);
    writeHud(out);
    writeResults(out);
    out << "}";
    return std::move(out.text);
}

void WebGame::writePicture(JsonText& out, Flashing flashing, const PageRoom& room) {
    const double blend = m_clock.blend();
    const Stage& stage = m_run.stage();
    const GameState& state = m_run.state();
    const Point tiles(stage.board->maze().width(), stage.board->maze().height());
    const Rect players = playersBox(*stage.board, m_run.previous(), state, blend);
    const Rect area{{}, Rect{{}, tiles * largestTileOnPage}.nearestTo(room.size)};
    m_camera.setLeastTile(room.pixelRatio >= 2 ? leastTileOnPhone : leastTileOnPage);
    m_camera.setGlides(!flashing.reduceMotion);
    const Framing framing = m_camera.follow(tiles, area, room.pixelRatio, players, state.tick + blend);
    m_scene.setFlashing(flashing);
    const SceneFrame frame = m_scene.show(stage, m_run.previous(), state, blend, framing.placesInSight(), m_run.race());

    std::vector<Figure> figures;
    for (const auto* layer : {&frame.tiles, &frame.pieces, &frame.bursts, &frame.actors})
        figures.insert(figures.end(), layer->begin(), layer->end());
    writeFigures(out, "figures", figures);
    writeFigures(out, "tags", frame.tags);
    writeFigures(out, "rival", frame.rival);
    writeFigures(out, "marks", framing.follows ? marksForPage(m_scene, stage, state) : std::vector<Figure>());
    writeView(out, framing, room.pixelRatio);
    out << R"("player":[)" << pointInJson(players.center()) << R"(],"wallsLit":)" << boolInJson(frame.wallsLit);
    out << R"(,"isDark":)" << boolInJson(frame.isDark);
    out << R"(,"rivalOpacity":)" << decimalInJson(rivalOpacity, 2) << ",";
    writeFrameList(out, "sounds", std::exchange(m_sound.effects, {}), [](Sound sound) { return ordinal(sound); });
    writeFrameList(out, "music", layersIn(m_sound.music), [](Layer layer) { return ordinal(layer); });
}

std::string WebGame::cells() const {
    const std::vector<Darkness::Shade>& shades = m_scene.darkness().shades().values();
    std::string cells;
    for (const Square& square : m_run.stage().board->squares()) {
        const int ground =
            square.tile == Tile::Wall ? 2 : int{square.tile == Tile::Dot && m_run.state().dots.has(square.dot)};
        cells += static_cast<char>(ground + 4 * (cells.size() < shades.size() ? shades[cells.size()] : 0));
    }
    return cells;
}

void WebGame::writeHud(JsonText& out) const {
    const Stage& stage = m_run.stage();
    const GameState& now = m_run.state();
    writeFrameList(out, "lamps", lampsOf(stage, now), [](const SignalLamp& lamp) {
        return '[' + wordInJson(spriteKey(lamp.sprite)) + (lamp.isOn ? ",true]" : ",false]");
    });
    writeFrameList(out, "seatSprites", std::array{0, 1, 2, 3},
                   [](int seat) { return wordInJson(spriteKey(PlayerSprite{.seat = seat})); });
    const std::optional<Skill> bot = m_run.spec().bots[pageBotSeat];
    out << R"("team":[)" << now.playerCount << "," << (bot ? static_cast<int>(*bot) : -1) << "],";
    const auto [task, done, total] = gaugeOf(stage, now);
    out << R"("goal":{"task":)" << ordinal(task) << R"(,"done":)" << done << R"(,"total":)" << total << "},";
    out << R"("combo":)" << (stage.rules.combo ? std::to_string(now.combo.multiplier()) : "null");
    out << R"(,"clockWins":)" << boolInJson(doesClockWin(stage, now));
    out << R"(,"hasMissedPoints":)" << boolInJson(hasMissedPoints(stage, now)) << ",";
    out << R"("level":)" << m_run.spec().campaign().slotFor(now.round).value() << R"(,"round":)" << now.round.value();
    out << R"(,"phase":)" << wordInJson(phaseKeys[ordinal(now.phase)]);
    out << R"(,"score":)" << now.score << R"(,"lives":)" << now.lives << R"(,"dotsLeft":)" << now.dots.left();
    out << R"(,"lifeSprite":)" << wordInJson(spriteKey(PlayerSprite{}));
    out << R"(,"ticksLeft":)" << (stage.tuning.timeLimit > 0 ? std::to_string(now.timeLeft) : "null");
    out << R"(,"roundTicks":)" << m_run.result().time << R"(,"toBeat":)" << markInJson(m_run.markToBeat());
    out << R"(,"gap":)" << (m_run.race() != nullptr ? markInJson(m_run.race()->gap()) : "null");
    const int count = now.phase == Phase::Ready ? (3 * now.phaseLeft + readyTicks - 1) / readyTicks : m_clock.count();
    out << R"(,"count":)" << count << ",";
}

void WebGame::writeResults(JsonText& out) const {
    const RunProgress& progress = m_run.progress();
    const std::optional<Card> card = m_run.dueCard();
    const bool hasClearedLast = std::ranges::any_of(progress.cleared, [&](const RoundResult& maze) {
        return m_run.spec().campaign().slotFor(maze.round + 1) == 0;
    });
    writeFrameList(out, "cleared", progress.cleared, resultInJson);
    out << R"("card":)" << (card ? wordInJson(cardKeys[ordinal(*card)]) : "null");
    out << R"(,"result":)" << resultInJson(m_run.result()) << R"(,"total":)" << resultInJson(m_run.total());
    out << R"(,"catcher":)" << catcherOf(m_run.previous()).value_or(-1);
    out << R"(,"medalsWon":)" << bitsOf(m_run.outcome().won);
    out << R"(,"bestBefore":)" << markInJson(m_run.outcome().before.best);
    out << R"(,"isBest":)" << boolInJson(m_run.outcome().isBest);
    out << R"(,"continues":)" << progress.continues << R"(,"firstRound":)" << m_run.spec().game.round.value();
    out << R"(,"canContinue":)" << boolInJson(m_run.canContinue());
    out << R"(,"isOnFirstMaze":)" << boolInJson(m_run.isOnFirstMaze());
    out << R"(,"won":)" << boolInJson(hasClearedLast) << R"(,"over":)" << boolInJson(m_run.isOver());
}

} // namespace mw
