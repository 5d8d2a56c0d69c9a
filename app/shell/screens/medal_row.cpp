#include "app/shell/screens/medal_row.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"
#include "engine/words/goal_words.h"

#include <QPainter>
#include <QPainterPath>
#include <QVariantAnimation>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mw {
namespace {

constexpr int leastNamedMedal = 30;
constexpr int medalCaptionHeight = 22;
constexpr int medalTopRoom = 4;
constexpr std::array medalColors{look::success, QColor(0x6c, 0xc4, 0xff), look::accent};

/// Like the emblem, within a square from -1 to 1.
QPainterPath medalOutline(Medal medal) {
    QPainterPath path;
    if (medal == Medal::Cleared) {
        path.addEllipse(QPointF(), 0.86, 0.86);
    } else if (medal == Medal::NoLifeLost) {
        path.moveTo(0, -0.94);
        path.quadTo(0.4, -0.68, 0.8, -0.68);
        path.cubicTo(0.86, 0.2, 0.55, 0.66, 0, 0.96);
        path.cubicTo(-0.55, 0.66, -0.86, 0.2, -0.8, -0.68);
        path.quadTo(-0.4, -0.68, 0, -0.94);
    } else {
        constexpr int corners = 16;
        QPolygonF star;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = corner * 2 * std::numbers::pi / corners;
            star << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.98 : 0.7);
        }
        path.addPolygon(star);
    }
    path.closeSubpath();
    return path;
}

QPainterPath medalEmblem(Medal medal) {
    QPainterPath path;
    if (medal == Medal::Cleared) {
        path.addPolygon(
            QPolygonF({{-0.52, 0.04}, {-0.34, -0.14}, {-0.13, 0.07}, {0.34, -0.4}, {0.52, -0.22}, {-0.13, 0.43}}));
    } else if (medal == Medal::NoLifeLost) {
        path.moveTo(0, 0.46);
        path.cubicTo(-0.85, -0.1, -0.3, -0.66, 0, -0.22);
        path.cubicTo(0.3, -0.66, 0.85, -0.1, 0, 0.46);
    } else {
        path.addPolygon(
            QPolygonF({{0.16, -0.56}, {-0.34, 0.1}, {-0.04, 0.1}, {-0.16, 0.56}, {0.34, -0.1}, {0.04, -0.1}}));
    }
    path.closeSubpath();
    return path;
}

void paintNewTag(QPainter& painter, const QPointF& topLeft, QFont font) {
    font.setPixelSize(10);
    font.setBold(true);
    const QString text = mw::tr("NEW");
    const QRectF tag(topLeft, QSizeF(QFontMetrics(font).horizontalAdvance(text) + 8, 14));
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::text);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(look::desk);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace

bool hasMedal(Medals medals, Medal medal) {
    return std::array{medals.cleared, medals.noLifeLost, medals.fast}[static_cast<std::size_t>(medal)];
}

QString medalName(Medal medal) {
    return std::array{mw::tr("Cleared"), mw::tr("No life lost"),
                      mw::tr("Beat the pacer")}[static_cast<std::size_t>(medal)];
}

QString medalsInWords(Medals medals) {
    QStringList names;
    for (const Medal medal : allMedals)
        if (hasMedal(medals, medal))
            names << medalName(medal);
    return names.isEmpty() ? mw::tr("No medal yet") : names.join(", ");
}

void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool isHeld) {
    const QColor color = isHeld ? medalColors[static_cast<std::size_t>(medal)] : look::muted.darker(150);
    const double radius = square.width() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(radius, radius);
    painter.setPen(QPen(color, std::max(0.06, 1 / radius), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isHeld ? QBrush(color) : QBrush());
    painter.drawPath(medalOutline(medal));
    painter.fillPath(medalEmblem(medal), isHeld ? look::desk : color);
    painter.restore();
}

MedalRow::MedalRow(int side) : m_side(side) {
    setObjectName("medals");
    setAccessibleName(tr("Medals"));
    setFixedHeight(medalTopRoom + side + (side < leastNamedMedal ? 0 : medalCaptionHeight + side / 8));
    setMedals({});
}

void MedalRow::setMedals(Medals held, Medals justWon) {
    m_held = held;
    m_justWon = justWon;
    setAccessibleDescription(medalsInWords(held));
    update();
}

void MedalRow::setMarkToBeat(std::optional<Mark> mark) {
    m_markToBeat = mark;
    update();
}

void MedalRow::playArrival() {
    auto* arrival = new QVariantAnimation(this);
    arrival->setKeyValues({{0, -0.5}, {1, m_arrived}});
    arrival->setDuration(1400);
    connect(arrival, &QVariantAnimation::valueChanged, this, [this](const QVariant& arrived) {
        m_arrived = arrived.toDouble();
        update();
    });
    m_arrived = 0;
    arrival->start();
}

QString MedalRow::captionOf(Medal medal) const {
    if (medal != Medal::Fast || !m_markToBeat)
        return medalName(medal);
    return (m_markToBeat->isScore ? tr("Over %1") : tr("Under %1")).arg(markText(*m_markToBeat));
}

void MedalRow::paintEvent(QPaintEvent*) {
    ScaledPainter painter(*this);
    const QFont captions = displayFont(std::max(13, m_side / 6));
    const int count = m_markToBeat || m_held.fast ? 3 : 2;
    const qreal column = std::min(m_side * (m_side < leastNamedMedal ? 1.2 : 2.5), painter.room().width() / count);
    for (int index = 0; index < count; ++index) {
        const Medal medal = allMedals[index];
        const qreal left = (painter.room().width() - count * column) / 2 + index * column;
        const QRectF square(left + (column - m_side) / 2, medalTopRoom, m_side, m_side);
        const qreal grown =
            hasMedal(m_justWon, medal) ? QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_arrived - index) : 1;
        const qreal inset = m_side * (1 - grown) / 2;
        if (grown < 1)
            paintMedal(painter, square, medal, false);
        if (grown > 0)
            paintMedal(painter, square.adjusted(inset, inset, -inset, -inset), medal, hasMedal(m_held, medal));
        painter.setFont(captions);
        painter.setPen(hasMedal(m_held, medal) ? look::text : look::muted);
        if (m_side >= leastNamedMedal)
            painter.drawText(QRectF(QPointF(left, square.bottom()), QPointF(left + column, painter.room().bottom())),
                             Qt::AlignCenter,
                             painter.fontMetrics().elidedText(captionOf(medal), Qt::ElideRight, qRound(column)));
        if (hasMedal(m_justWon, medal) && m_arrived >= index + 1)
            paintNewTag(painter, QPointF(square.right() - m_side / 6.0, 0), captions);
    }
}

} // namespace mw
