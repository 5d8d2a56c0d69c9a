#include "app/play/banner.h"

#include "engine/render/user_text.h"

#include <algorithm>

namespace mw {

QRect BannerRoom::placeFor(QSize size) const {
    constexpr int gap = 8;
    const auto centeredAt = [&](int y) {
        QRect place({}, size);
        place.moveCenter({maze.center().x(), y});
        return place;
    };
    const int middle = maze.center().y();
    const int quarter = maze.height() / 4;
    const int away = player.center().y() >= middle - quarter / 2.0 ? -quarter : quarter;
    std::vector places{centeredAt(middle + away), centeredAt(middle - away)};
    for (const int y :
         {middle + away * 3 / 2, taken.top() - gap - size.height() / 2, taken.bottom() + gap + size.height() / 2})
        if (const QRect place = centeredAt(y);
            view.contains(place) && (maze.contains(place) || !taken.intersects(place)))
            places.push_back(place);

    const auto hiddenBy = [&](const QRectF& place) {
        const auto isHidden = [&](const QRectF& actor) { return place.intersects(actor); };
        return std::pair(isHidden(player), std::ranges::count_if(ghosts, isHidden));
    };
    return std::ranges::min(places, {}, hiddenBy);
}

QRegion Banner::show(const BannerText& text, const BannerRoom& room, qreal scale, qreal pixelRatio) {
    const QFont headlineFont = plateFont(34 * scale, QFont::Bold, scale);
    const QFont detailFont = plateFont(std::max(14 * scale, 13.0));
    constexpr int wrapped = Qt::AlignHCenter | Qt::TextWordWrap;
    const int padding = qRound(14 * scale);
    const QRect widest(0, 0, qRound(380 * scale), qRound(120 * scale));
    const QSize headline = QFontMetrics(headlineFont).size(0, text.headline);
    const QString note = isolated(text.detail);
    const QSize detail =
        text.detail.isEmpty()
            ? QSize(0, 0)
            : QFontMetrics(detailFont).boundingRect(widest, wrapped, note).size().boundedTo(widest.size());

    const QRect place = room.placeFor({std::max({headline.width(), detail.width(), headline.height()}) + 4 * padding,
                                       headline.height() + detail.height() + 2 * padding});
    return m_plate.show(text, place, pixelRatio, [&](QPainter& painter, const QRectF& box, const BannerText&) {
        painter.setPen(QPen(look::muted.darker(200), 1));
        painter.setBrush(look::plate);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), padding, padding);
        const QRectF inside = box.adjusted(padding, padding, -padding, -padding);
        painter.setFont(headlineFont);
        painter.setPen(look::accent);
        painter.drawText(inside, Qt::AlignHCenter, text.headline);
        painter.setFont(detailFont);
        painter.setPen(look::text);
        painter.drawText(inside.adjusted(padding - 1, headline.height(), 1 - padding, 0), wrapped, note);
    });
}

} // namespace mw
