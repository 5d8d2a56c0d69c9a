#pragma once

#include "app/play/plate.h"
#include "engine/render/viewport.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <tuple>

namespace mw {

struct BannerText {
    QString headline;
    QString detail;

    /// What there is to announce at this moment; no headline if nothing.
    static BannerText of(const Stage& stage, const GameState& state);

    bool operator==(const BannerText&) const = default;
};

/// The countdown and other short announcements, over the maze.
class Banner {
public:
    /// `taken` is the maze with the figures round it, and what that leaves of `view` is free. Returns the banner's
    /// place.
    QRect show(Plates& plates, const BannerText& text, const Board& board, const GameState& state, const Shot& shot,
               const QRect& taken, const QRect& view, qreal scale);

private:
    /// Lays the text out, which is too slow to do in every frame.
    void measure(const BannerText& text, qreal scale, int viewWidth);

    std::tuple<BannerText, qreal, int> m_measured;
    /// The headline as it fits the view.
    QString m_title;
    QSize m_size;
};

} // namespace mw
