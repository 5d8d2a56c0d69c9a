#include "engine/render/game_scene.h"

#include "engine/scene/moments.h"

#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

/// More changes than this are cheaper to repaint as one rectangle.
constexpr std::size_t mostSeparateChanges = 96;

Theme withWallsLit(Theme theme) {
    theme.wallFill = mixed(theme.wallFill, theme.wall, 0.3);
    theme.wall = mixed(theme.wall, theme.flash, 0.8);
    return theme;
}

QRegion regionOfChanges(std::vector<QRectF> changes, const QRectF& bounds) {
    std::erase_if(changes, [&](const QRectF& change) { return !change.intersects(bounds); });
    if (changes.size() > mostSeparateChanges)
        return bounds.toAlignedRect();
    QRegion region;
    for (const QRectF& change : changes)
        region += (change & bounds).toAlignedRect();
    return region;
}

/// The actors' sprites that nearly every round needs. Those needed first come last.
std::vector<Sprite> usualSpritesOf(const Board& board, const GameState& state) {
    std::vector<Sprite> sprites;
    for (int frame = 0; frame < GhostSprite::swayFrames; ++frame)
        for (const GhostLook look : {GhostLook::Flashing, GhostLook::Frightened})
            sprites.emplace_back(GhostSprite{.look = look, .frame = frame});
    for (const Direction facing : allDirections) {
        for (int index = 0; const BoardGhost& ghost : board.ghosts()) {
            const std::optional<Rgb> color = colorOfGhost(board, state, index++);
            for (int frame = 0; frame < GhostSprite::swayFrames; ++frame)
                sprites.emplace_back(
                    GhostSprite{ghost.personality, facing, GhostLook::Normal, frame, color, ghost.hasOwnBehavior});
        }
        for (int mouth = 0; mouth <= PlayerSprite::widestMouth; ++mouth)
            for (int seat = 0; seat < state.playerCount; ++seat)
                sprites.emplace_back(PlayerSprite{.facing = facing, .mouth = mouth, .seat = wornSeat(state, seat)});
    }
    return sprites;
}

} // namespace

GameScene::GameScene(Theme theme) : m_baseTheme(theme), m_theme(theme) {}

QRegion GameScene::show(const Stage& stage, const GameState& previous, const GameState& current, qreal blend,
                        const Viewport& viewport, const Race* race) {
    const Theme theme = m_baseTheme.withColorsOf(stage.board->level());
    SceneFrame frame =
        m_scene.show(stage, previous, current, blend, placesInSight(viewport, sizeOf(stage.board->maze())), race);
    QRegion changed;
    if (stage.board != m_board || viewport != m_viewport || theme != m_theme || frame.wallsLit != m_frame.wallsLit ||
        frame.isDark != m_frame.isDark) {
        // Where the maze was, and below, where it now is.
        changed = bounds().toAlignedRect();
        m_board = stage.board;
        m_viewport = viewport;
        m_theme = theme;
        m_shades = frame.isDark ? QImage(sizeOf(m_board->maze()), QImage::Format_ARGB32_Premultiplied) : QImage();
        m_shadeColors = shadeColorsOf(theme);
        if (frame.isDark)
            updateShades({{}, fromQt(m_shades.size())});
        m_sprites.prepare(theme, viewport.tileSize * spriteTiles, viewport.pixelRatio);
        m_spritesAhead = usualSpritesOf(*m_board, current);
        if (current.phase != Phase::Cleared)
            m_litBoardPainter = {};
        changed += bounds().toAlignedRect();
    } else {
        std::vector<QRectF> changes;
        forEachChangedDot(*m_board, m_dots, current.dots,
                          [&](TileIndex tile) { changes.push_back(viewport.rectOf(m_board->square(tile).cell)); });
        for (const auto layer :
             {&SceneFrame::rival, &SceneFrame::pieces, &SceneFrame::bursts, &SceneFrame::actors, &SceneFrame::tags})
            addChangedFigures(changes, m_frame.*layer, frame.*layer);
        if (frame.arrowFrame != m_frame.arrowFrame || frame.energizer != m_frame.energizer)
            for (const Figure& tile : frame.tiles)
                changes.push_back(boxOf(tile));
        for (const Rect& places : frame.isDark ? m_scene.darkness().changes() : std::vector<Rect>()) {
            updateShades(places);
            const Rect blended = places.grownBy(1);
            changes.emplace_back(viewport.pointOf(blended.corner), viewport.pointOf(blended.corner + blended.size));
        }
        changed = regionOfChanges(std::move(changes), bounds() & m_inSight.value_or(bounds()));
    }
    drawSpritesAhead(previous, current);
    m_dots = current.dots;
    m_frame = std::move(frame);
    return changed;
}

void GameScene::paint(QPainter& painter, const QRegion& exposed) {
    if (!m_board)
        return;
    painter.save();
    painter.setClipRegion(exposed, Qt::IntersectClip);
    paintBoard(painter, exposed);
    const auto paintFigures = [&](const std::vector<Figure>& figures) {
        for (const Figure& figure : figures)
            if (exposed.intersects(boxOf(figure).toAlignedRect()))
                m_sprites.draw(painter, m_viewport.pointOf(figure.place), figure.sprite, bounds(), figure.scale);
    };
    painter.setOpacity(rivalOpacity);
    paintFigures(m_frame.rival);
    painter.setOpacity(1);
    if (m_underlay)
        m_underlay(painter, exposed);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_frame.isDark);
    for (const auto* layer : {&m_frame.pieces, &m_frame.bursts, &m_frame.actors})
        paintFigures(*layer);
    if (m_frame.isDark)
        painter.drawImage(bounds(), m_shades);
    paintFigures(m_frame.tags);
    painter.restore();
}

void GameScene::dimAround(QPainter& painter, const QRect& window, const QRect& area) const {
    if (!isDark())
        return;
    // Scaled smoothly, it is solid over the window and fades out over a fifth of its size.
    QImage gloom(8, 8, QImage::Format_ARGB32_Premultiplied);
    gloom.fill(Qt::transparent);
    QPainter(&gloom).fillRect(1, 1, 6, 6, m_shadeColors.back());
    const QMarginsF reach = QMarginsF(window.width(), window.height(), window.width(), window.height()) * 0.3;
    painter.save();
    painter.setClipRegion(QRegion(area) - window.adjusted(1, 1, -1, -1), Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const QRectF exposed = painter.clipBoundingRect(); !exposed.isEmpty()) {
        painter.fillRect(exposed, withAlpha(m_shadeColors.back(), 0.45));
        painter.drawImage(QRectF(window) + reach, gloom);
    }
    painter.restore();
}

void GameScene::updateShades(const Rect& places) {
    const Grid<Darkness::Shade>& shades = m_scene.darkness().shades();
    forEachCellIn(shades, places, [&](Cell cell) {
        m_shades.setPixel(cell.x, cell.y, qPremultiply(m_shadeColors[shades[cell]].rgba()));
    });
}

// A sprite takes longer to draw than a whole frame does, so they are made while all stand still.
void GameScene::drawSpritesAhead(const GameState& previous, const GameState& current) {
    if (current.phase == Phase::Ready) {
        constexpr int spritesInAFrame = 2;
        for (int made = 0; made < spritesInAFrame && !m_spritesAhead.empty(); ++made) {
            m_sprites.pictureOf(m_spritesAhead.back());
            m_spritesAhead.pop_back();
        }
    } else if (current.phase == Phase::Dying && previous.phase != Phase::Dying && !flashing().reduceMotion) {
        // In one go they take a fraction of the time that they take a frame apart.
        for (int frame = 1; frame <= PlayerSprite::deathFrames; ++frame)
            for (int seat = 0; seat < current.playerCount; ++seat)
                m_sprites.pictureOf(PlayerSprite{
                    .facing = current.players()[seat].facing, .death = frame, .seat = wornSeat(current, seat)});
    }
}

QRectF GameScene::bounds() const {
    return m_board ? m_viewport.boundsOf(sizeOf(m_board->maze())) : QRectF();
}

Rect GameScene::placesInSight(const Viewport& viewport, QSize tiles) const {
    const QRectF shown = viewport.boundsOf(tiles) & m_inSight.value_or(viewport.boundsOf(tiles));
    return {fromQt(shown.topLeft() - viewport.pointOf({})) / viewport.tileSize,
            fromQt(shown.size()) / viewport.tileSize};
}

void GameScene::addChangedFigures(std::vector<QRectF>& changes, const std::vector<Figure>& shown,
                                  const std::vector<Figure>& figures) const {
    for (std::size_t index = 0; index < std::max(figures.size(), shown.size()); ++index) {
        const bool was = index < shown.size();
        const bool is = index < figures.size();
        if (was && is && shown[index] == figures[index])
            continue;
        const QRectF before = was ? boxOf(shown[index]) : QRectF();
        const QRectF after = is ? boxOf(figures[index]) : QRectF();
        if (before.intersects(after))
            changes.push_back(before | after);
        else
            changes.insert(changes.end(), {before, after});
    }
}

void GameScene::paintBoard(QPainter& painter, const QRegion& exposed) {
    const Theme theme = m_frame.wallsLit ? withWallsLit(m_theme) : m_theme;
    const auto isEaten = [this](Cell cell) { return !m_dots.has(m_board->square(m_board->maze().indexOf(cell)).dot); };
    const BoardLook look{.isEaten = isEaten,
                         .energizer = m_frame.energizer,
                         .arrowFrame = m_frame.arrowFrame,
                         .isVoidClear = m_isVoidClear};
    BoardPainter& board = m_frame.wallsLit ? m_litBoardPainter : m_boardPainter;
    for (const QRect& part : exposed)
        board.paint(painter, m_board->level(), theme, m_viewport, part, look);
}

} // namespace mw
