#pragma once

#include "app/play/plate.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <vector>

namespace mw {

struct BannerText {
    QString headline;
    QString detail;

    /// What there is to announce at this moment; no headline if nothing.
    static BannerText of(const Stage& stage, const GameState& state);

    bool operator==(const BannerText&) const = default;
};

/// Where a banner may go.
struct BannerRoom {
    QRect maze;
    /// The maze with the figures round it. What is left of `view` is free.
    QRect taken;
    QRect view;
    QRectF player;
    std::vector<QRectF> ghosts;

    /// In the half of the maze that the player is not in, unless another place hides fewer actors.
    QRect placeFor(QSize size) const;
};

/// The countdown and other short announcements, over the maze.
class Banner {
public:
    QRegion show(const BannerText& text, const BannerRoom& room, qreal scale, qreal pixelRatio);
    QRegion hide() { return m_plate.hide(); }
    QRect place() const { return m_plate.place(); }
    void paint(QPainter& painter, const QRegion& exposed) const { m_plate.paint(painter, exposed); }

private:
    /// All that the banner's look depends on.
    struct Wording {
        BannerText text;
        qreal scale = 0;
        int viewWidth = 0;

        bool operator==(const Wording&) const = default;
    };

    /// Lays the text out, which is too slow to do in every frame.
    void measure(const Wording& wording);

    Plate<Wording> m_plate;
    /// The headline as it fits the view.
    QString m_title;
    int m_titleHeight = 0;
    QSize m_size;
};

} // namespace mw
