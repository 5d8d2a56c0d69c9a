#include "app/web/player/web_scene.h"

#include "app/web/player/sprite_keys.h"
#include "app/web/player/wasm_export.h"

#include <utility>

namespace mw {
namespace {

/// In CSS pixels. A phone is held nearer than a monitor, so it may have smaller tiles than the window.
constexpr double leastTileOnPage = 10;
constexpr double largestTileOnPage = 64;

/// What the page has for the maze. It outlasts each game.
Point pageRoom{800, 600};
double pagePixelRatio = 1;

std::string pointInJson(Point point) {
    return decimalInJson(point.x, 3) + ',' + decimalInJson(point.y, 3);
}

void writeFigures(JsonText& out, std::string_view name, const std::vector<Figure>& figures) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const Figure& figure : figures)
        if (const std::string key = spriteKey(figure.sprite); !key.empty())
            out << std::exchange(separator, ",") << "[" << wordInJson(key) << "," << pointInJson(figure.place) << ","
                << decimalInJson(figure.scale, 2) << "]";
    out << "],";
}

/// In device pixels.
void writeView(JsonText& out, const Framing& framing) {
    const auto pixelsOf = [](Point point) { return pointInJson(snapped(point * pagePixelRatio, 1)); };
    out << R"("view":{"tile":)" << std::lround(framing.tileSize * pagePixelRatio);
    out << R"(,"size":[)" << pixelsOf(framing.window.size) << R"(],"corner":[)" << pixelsOf(framing.pan * -1);
    out << R"(],"follows":)" << (framing.follows ? "true" : "false") << "},";
}

} // namespace

void WebScene::hear(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    const SceneSound sound = m_scene.hear(stage, previous, state, events);
    m_sound.effects.insert(m_sound.effects.end(), sound.effects.begin(), sound.effects.end());
    m_sound.music = sound.music;
}

void WebScene::writePicture(JsonText& out, const Stage& stage, const GameState& previous, const GameState& state,
                            double blend, Flashing flashing) {
    const Point tiles(stage.board->maze().width(), stage.board->maze().height());
    const Point player = playerPlace(*stage.board, previous, state, blend);
    const Rect area{{}, Rect{{}, tiles * largestTileOnPage}.nearestTo(pageRoom)};
    m_camera.setLeastTile(leastTileOnPage);
    m_camera.setGlides(!flashing.reduceMotion);
    const Framing framing = m_camera.follow(tiles, area, pagePixelRatio, player, state.tick + blend);
    m_scene.setFlashing(flashing);
    const SceneFrame frame = m_scene.show(stage, previous, state, blend, framing.placesInSight());

    std::vector<Figure> figures;
    for (const auto* layer : {&frame.tiles, &frame.pieces, &frame.bursts, &frame.actors})
        figures.insert(figures.end(), layer->begin(), layer->end());
    writeFigures(out, "figures", figures);
    writeView(out, framing);
    out << R"("player":[)" << pointInJson(player) << R"(],"wallsLit":)" << (frame.wallsLit ? "true" : "false");
    out << R"(,"sounds":[)";
    std::string_view separator;
    for (const Sound sound : std::exchange(m_sound.effects, {}))
        out << std::exchange(separator, ",") << ordinal(sound);
    out << "],";
}

std::string cellsForPage(const Stage& stage, const GameState& state) {
    std::string cells;
    for (const Square& square : stage.board->squares())
        cells += square.tile == Tile::Wall ? '\2'
                                           : static_cast<char>(square.tile == Tile::Dot && state.dots.has(square.dot));
    return cells;
}

namespace exports {

MW_EXPORT("setRoom") void setRoom(double width, double height, double pixelRatio) {
    pageRoom = {width, height};
    pagePixelRatio = pixelRatio;
}

} // namespace exports
} // namespace mw
