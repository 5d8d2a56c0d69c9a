#include "app/play/rival_picture.h"

#include "engine/formats/translate.h"
#include "engine/words/goal_words.h"

#include <QFontMetrics>

#include <algorithm>
#include <limits>
#include <utility>

namespace mw {
namespace {

constexpr Ticks rivalLabelTicks = 3 * ticksPerSecond;

} // namespace

QRegion RivalPicture::show(const Race* race, const GameState& previous, const GameState& current, qreal blend,
                           const Theme& theme, const Viewport& viewport) {
    QRegion dirty = covered();
    const std::vector<Figure> shown = std::exchange(m_figures, rivalFiguresOf(race, previous, current, blend));
    if (m_figures.empty())
        return dirty + m_label.hide();

    // The scene repaints the whole maze when the theme or the viewport changes.
    m_viewport = viewport;
    m_maze = viewport.boundsOf(sizeOf(race->stage().board->maze()));
    m_sprites.prepare(theme, viewport.tileSize * spriteTiles, viewport.pixelRatio);
    return (m_figures == shown ? QRegion() : dirty + covered()) + showLabel(*race);
}

QRegion RivalPicture::showLabel(const Race& race) {
    if (race.age() >= rivalLabelTicks)
        return m_label.hide();
    const QString maker = makerName(proofMakerOf(race.stage().board->level())).toUpper();
    const QString text = race.who() == Rival::Author ? mw::tr("VS. %1").arg(maker) : mw::tr("VS. YOUR BEST");
    const QFont font = plateFont(std::max(m_viewport.tileSize * 0.55, 10.0), QFont::Bold);
    const QFontMetrics metrics(font);
    QRect place(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 2);
    // Under the figure, since the countdown and the points are above it.
    const QRect figure = m_sprites.boxAt(m_viewport.pointOf(m_figures.front().place)).toRect();
    const QRect maze = m_maze.toRect();
    place.moveCenter(figure.center());
    place.moveTop(figure.bottom());
    if (place.bottom() > maze.bottom())
        place.moveBottom(figure.top());
    place.moveLeft(std::max(std::min(place.left(), maze.right() + 1 - place.width()), maze.left()));
    return m_label.show(race.who(), place, m_viewport.pixelRatio, [&](QPainter& painter, const QRectF& box, Rival) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(look::text, 0.9));
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.setFont(font);
        painter.setPen(look::desk);
        painter.drawText(box, Qt::AlignCenter, text);
    });
}

QRegion RivalPicture::covered() const {
    QRegion region;
    for (const Figure& figure : m_figures)
        region += (m_sprites.boxAt(m_viewport.pointOf(figure.place)) & m_maze).toAlignedRect();
    return region;
}

void RivalPicture::paint(QPainter& painter, const QRegion& exposed) {
    if (m_figures.empty())
        return;
    painter.setOpacity(rivalOpacity);
    for (const Figure& figure : m_figures)
        m_sprites.draw(painter, m_viewport.pointOf(figure.place), figure.sprite, m_maze);
    painter.setOpacity(1);
    m_label.paint(painter, exposed);
}

} // namespace mw
