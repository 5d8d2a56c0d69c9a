#include "app/web/player/web_scene.h"

#include "app/web/player/sprite_keys.h"
#include "app/web/player/wasm_export.h"

#include <utility>

namespace mw {
namespace {

/// In CSS pixels. A phone is held nearer than a monitor, and its finer pixels keep small tiles sharp.
constexpr double leastTileOnPage = 10;
constexpr double leastTileOnPhone = 7;
constexpr double largestTileOnPage = 64;

/// What the page has for the maze. It outlasts each game.
Point pageRoom{800, 600};
double pagePixelRatio = 1;
/// The last that the page asked for.
Waveform pageClip;

std::string pointInJson(Point point) {
    return decimalInJson(point.x, 3) + ',' + decimalInJson(point.y, 3);
}

void writeFigures(JsonText& out, std::string_view name, const std::vector<Figure>& figures) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const auto& [key, place, scale, turns] : bakedFiguresOf(figures))
        out << std::exchange(separator, ",") << "[" << wordInJson(key) << "," << pointInJson(place) << ","
            << decimalInJson(scale, 2) << "," << decimalInJson(turns, 4) << "]";
    out << "],";
}

template <typename Enum>
void writeOrdinals(JsonText& out, std::string_view name, const std::vector<Enum>& values) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const Enum value : values)
        out << std::exchange(separator, ",") << ordinal(value);
    out << "],";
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
void writeView(JsonText& out, const Framing& framing) {
    const auto pixelsOf = [](Point point) { return pointInJson(snapped(point * pagePixelRatio, 1)); };
    out << R"("view":{"tile":)" << std::lround(framing.tileSize * pagePixelRatio);
    out << R"(,"size":[)" << pixelsOf(framing.window.size) << R"(],"corner":[)" << pixelsOf(framing.pan * -1);
    out << R"(],"follows":)" << (framing.follows ? "true" : "false") << "},";
}

} // namespace

void WebScene::hear(const Run& run, Events events) {
    const SceneSound sound = m_scene.hear(run.stage(), run.previous(), run.state(), events);
    m_sound.effects.insert(m_sound.effects.end(), sound.effects.begin(), sound.effects.end());
    m_sound.music = sound.music;
}

void WebScene::writePicture(JsonText& out, const Run& run, double blend, Flashing flashing) {
    const Stage& stage = run.stage();
    const GameState& state = run.state();
    const Point tiles(stage.board->maze().width(), stage.board->maze().height());
    const Rect players = playersBox(*stage.board, run.previous(), state, blend);
    const Rect area{{}, Rect{{}, tiles * largestTileOnPage}.nearestTo(pageRoom)};
    m_camera.setLeastTile(pagePixelRatio >= 2 ? leastTileOnPhone : leastTileOnPage);
    m_camera.setGlides(!flashing.reduceMotion);
    const Framing framing = m_camera.follow(tiles, area, pagePixelRatio, players, state.tick + blend);
    m_scene.setFlashing(flashing);
    const SceneFrame frame = m_scene.show(stage, run.previous(), state, blend, framing.placesInSight());

    std::vector<Figure> figures;
    for (const auto* layer : {&frame.tiles, &frame.pieces, &frame.bursts, &frame.actors})
        figures.insert(figures.end(), layer->begin(), layer->end());
    writeFigures(out, "figures", figures);
    writeFigures(out, "tags", frame.tags);
    writeFigures(out, "rival", rivalFiguresOf(run.race(), run.previous(), state, blend));
    writeFigures(out, "marks", framing.follows ? marksForPage(m_scene, stage, state) : std::vector<Figure>());
    writeView(out, framing);
    out << R"("player":[)" << pointInJson(players.center()) << R"(],"wallsLit":)"
        << (frame.wallsLit ? "true" : "false");
    out << R"(,"isDark":)" << (frame.isDark ? "true" : "false");
    out << R"(,"rivalOpacity":)" << decimalInJson(rivalOpacity, 2) << ",";
    writeOrdinals(out, "sounds", std::exchange(m_sound.effects, {}));
    writeOrdinals(out, "music", layersIn(m_sound.music));
}

std::string WebScene::cells(const Run& run) const {
    const std::vector<Darkness::Shade>& shades = m_scene.darkness().shades().values();
    std::string cells;
    for (const Square& square : run.stage().board->squares()) {
        const int ground =
            square.tile == Tile::Wall ? 2 : int{square.tile == Tile::Dot && run.state().dots.has(square.dot)};
        cells += static_cast<char>(ground + 4 * (cells.size() < shades.size() ? shades[cells.size()] : 0));
    }
    return cells;
}

namespace exports {

MW_EXPORT("setRoom") void setRoom(double width, double height, double pixelRatio) {
    pageRoom = {width, height};
    pagePixelRatio = pixelRatio;
}

MW_EXPORT("effectClip") const float* effectClip(int sound) {
    pageClip = synthesize(notesOf(static_cast<Sound>(sound)));
    return pageClip.data();
}

MW_EXPORT("phraseClip")
const float* phraseClip(const char* notes, std::size_t length, int timbre, double level, double gate, double glide) {
    pageClip = synthesizePhrase({static_cast<Timbre>(timbre), level, gate, glide}, notes, length);
    return pageClip.data();
}

MW_EXPORT("clipLength") std::size_t clipLength() {
    return pageClip.size();
}

} // namespace exports
} // namespace mw
