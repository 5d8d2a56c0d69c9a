#include "engine/render/backdrop.h"

#include "engine/render/scenery.h"

#include <QHash>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mw {
namespace {

constexpr qreal backdropWidthToHeight = 2.0 / 3;
constexpr Ticks moteLifeTicks = 6 * ticksPerSecond;
/// Motes take turns to move, so that a frame repaints few of them.
constexpr Ticks ticksPerMoteStep = 4;
constexpr int moteFadeSteps = 12;

} // namespace

void Backdrop::paint(QPainter& painter, const Theme& theme, const QRect& area) {
    if (!theme.hasBackdrop() || area.height() < 2) {
        painter.fillRect(area, theme.background);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio();
    // A multiple of four is a whole number of pixels at the usual ratios.
    const int width = (qRound(area.height() * backdropWidthToHeight) / 4 + 1) * 4;
    const QSize pixels = QSize(width, area.height()) * ratio;
    if (pixels != m_picture.size() || theme != m_theme) {
        m_theme = theme;
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.fill(theme.background);
        QPainter strip(&m_picture);
        drawSvg(strip, theme.scenery->svgOf("backdrop", theme.wall), m_picture.rect());
        m_motePicture = svgPicture(theme.scenery->svgOf("mote"),
                                   QSize(1, 1) * qRound(theme.scenery->moteSize * area.height()) * ratio);
    }
    for (int left = 0; left < area.width(); left += width) {
        const QSize part(std::min(width, area.width() - left), area.height());
        painter.drawImage(QRect(area.topLeft() + QPoint(left, 0), part), m_picture, QRect({}, part * ratio));
    }
    const QRectF exposed = painter.hasClipping() ? painter.clipBoundingRect() : area;
    for (const Mote& mote : m_motes) {
        if (!exposed.intersects(mote.box))
            continue;
        painter.setOpacity(mote.opacity);
        painter.drawImage(mote.box, m_motePicture);
    }
    painter.setOpacity(1);
}

QRegion Backdrop::moveMotes(const Theme& theme, const QRect& area, Ticks now) {
    QRegion changed;
    m_motes.resize(theme.hasBackdrop() ? theme.scenery->moteCount : 0);
    for (int index = 0; Mote & mote : m_motes) {
        const Scenery& scenery = *theme.scenery;
        const Ticks time =
            (now + index) / ticksPerMoteStep * ticksPerMoteStep + index * moteLifeTicks / scenery.moteCount;
        const Ticks age = time % moteLifeTicks;
        // Each life begins at a place of its own.
        const std::size_t chance = qHash(time / moteLifeTicks * scenery.moteCount + ++index, 1);
        const QPointF start(qreal(chance % 997) / 997 * area.width(), qreal(chance / 997 % 991) / 991 * area.height());
        const QPointF drifted = scenery.moteDrift * area.height() * (age - moteLifeTicks / 2.0) / ticksPerSecond;
        const Mote moved{
            {area.topLeft() + (start + drifted).toPoint(), QSize(1, 1) * qRound(scenery.moteSize * area.height())},
            std::round(std::sin(std::numbers::pi * age / moteLifeTicks) * moteFadeSteps) / moteFadeSteps};
        if (moved != mote)
            changed += moved.box.intersects(mote.box) ? QRegion(moved.box | mote.box) : QRegion(moved.box) + mote.box;
        mote = moved;
    }
    return changed;
}

} // namespace mw
