#pragma once

#include "app/play/plate.h"

namespace mw {

struct BannerText {
    QString headline;
    QString detail;

    bool operator==(const BannerText&) const = default;
};

/// The countdown and other short announcements, over the maze.
class Banner {
public:
    /// Sits in the half of `maze` that the player, at `playerY`, is not in.
    QRegion show(const BannerText& text, const QRect& maze, qreal playerY, qreal scale, qreal pixelRatio);
    QRegion hide() { return m_plate.hide(); }
    QRect place() const { return m_plate.place(); }
    void paint(QPainter& painter, const QRegion& exposed) const { m_plate.paint(painter, exposed); }

private:
    Plate<BannerText> m_plate;
};

} // namespace mw
