#include "app/play/hud.h"

#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/render/text.h"
#include "engine/scene/gauges.h"

#include <QLocale>

#include <algorithm>
#include <bit>

namespace mw {
namespace {

constexpr int detailFlags = Qt::AlignHCenter | Qt::TextWordWrap;

QFont headlineFont(qreal scale) {
    return plateFont(34 * scale, QFont::Bold, scale);
}

QFont detailFont(qreal scale) {
    return plateFont(std::max(14 * scale, 13.0));
}

int bannerPadding(qreal scale) {
    return qRound(14 * scale);
}

BannerText catchBanner(const Board& board, const GameState& state) {
    const auto& versus = state.versus;
    const bool isVersus = versus.seatCount > 0;
    if (isVersus && versus.catcher >= 0)
        return {mw::tr("P%1 caught P%2").arg(versus.catcher + 1).arg(versus.playerSeat + 1),
                mw::tr("P%1 takes %2 points and becomes the player.")
                    .arg(versus.catcher + 1)
                    .arg(QLocale().toString(qlonglong{versus.taken}))};

    const QString next =
        isVersus
            ? mw::tr("No points are taken. P%1 becomes the player.").arg((versus.playerSeat + 1) % versus.seatCount + 1)
            : QString();
    if (state.ghostsMet == 0)
        return {mw::tr("Time is up"), next};
    const std::vector<GhostSpec> ghosts = ghostSpecs(board.level());
    const GhostSpec* killer = &ghosts[std::countr_zero(state.ghostsMet)];
    for (int ghost = 0; ghost < state.ghostCount && killer->name.empty(); ++ghost)
        if ((state.ghostsMet & (1U << static_cast<unsigned>(ghost))) != 0)
            killer = &ghosts[ghost];
    if (!isVersus && killer->name.empty())
        return {};
    return {mw::tr("Caught by %1").arg(shownGhostName(*killer)), next};
}

/// In the half of the maze that the player is not in, unless another place hides fewer actors.
QRect bannerPlaceFor(QSize size, const Board& board, const GameState& state, const Shot& shot, const QRect& taken,
                     const QRect& view) {
    constexpr int gap = 8;
    const auto boxOf = [&](const Actor& actor) {
        const QRectF tile = shot.viewport.rectOf(board.square(actor.tile).cell).translated(shot.pan);
        const qreal overhang = tile.width() * 0.4;
        // The banner must not cover the seats' tags, which people look for during the countdown.
        const qreal tag = state.versus.seatCount > 0 || state.playerCount > 1 ? tile.width() * 1.1 : 0;
        return tile.adjusted(-overhang, -overhang - tag, overhang, overhang);
    };
    const QRect& maze = shot.window;
    const Actor& player = state.players()[state.playerMet];
    const auto centeredAt = [&](int y) {
        QRect place({}, size);
        place.moveCenter({maze.center().x(), y});
        return place;
    };
    const int middle = maze.center().y();
    const int quarter = maze.height() / 4;
    const int away = boxOf(player).center().y() >= middle - quarter / 2.0 ? -quarter : quarter;
    std::vector places{centeredAt(middle + away), centeredAt(middle - away)};
    for (const int y :
         {middle + away * 3 / 2, taken.top() - gap - size.height() / 2, taken.bottom() + gap + size.height() / 2})
        if (const QRect place = centeredAt(y);
            view.contains(place) && (maze.contains(place) || !taken.intersects(place)))
            places.push_back(place);

    const auto hiddenBy = [&](const QRectF& place) {
        const auto isHidden = [&](const Actor& actor) { return place.intersects(boxOf(actor)); };
        return std::pair(isHidden(player),
                         state.phase == Phase::Cleared ? 0 : std::ranges::count_if(state.ghosts(), isHidden));
    };
    return std::ranges::min(places, {}, hiddenBy);
}

void drawBanner(QPainter& painter, const QRectF& box, const QString& title, const QString& detail, qreal scale) {
    const int padding = bannerPadding(scale);
    painter.setPen(QPen(look::muted.darker(200), 1));
    painter.setBrush(look::plate);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), padding, padding);
    const QRectF inside = box.adjusted(padding, padding, -padding, -padding);
    painter.setFont(headlineFont(scale));
    painter.setPen(look::accent);
    painter.drawText(inside, Qt::AlignHCenter, title);
    const int titleHeight = QFontMetrics(headlineFont(scale)).size(0, title).height();
    painter.setFont(detailFont(scale));
    painter.setPen(look::text);
    painter.drawText(inside.adjusted(padding - 1, titleHeight, 1 - padding, 0), detailFlags, isolated(detail));
}

} // namespace

BannerText BannerText::of(const Stage& stage, const GameState& state) {
    if (hasMissedPoints(stage, state))
        return {mw::tr("Too few points"), {}};
    if (state.phase == Phase::Cleared)
        return {mw::tr("Round %1 clear").arg(state.round.value()), {}};
    if (state.phase == Phase::Dying)
        return catchBanner(*stage.board, state);
    if (state.phase != Phase::Ready)
        return {};
    const QString count = QString::number(1 + (state.phaseLeft - 1) * 3 / readyTicks);
    if (state.versus.seatCount > 0)
        return {count, mw::tr("P%1 is the player.").arg(state.versus.playerSeat + 1)};
    return {count, {}};
}

void Banner::measure(const BannerText& text, qreal scale, int viewWidth) {
    m_measured = {text, scale, viewWidth};
    const int padding = bannerPadding(scale);
    const QFontMetrics metrics(headlineFont(scale));
    m_title = metrics.elidedText(text.headline, Qt::ElideRight, std::min(qRound(560 * scale), viewWidth - 5 * padding));
    const QSize headline = metrics.size(0, m_title);
    const QRect widest(0, 0, qRound(380 * scale), qRound(120 * scale));
    QSize detail(0, 0);
    if (!text.detail.isEmpty())
        detail = QFontMetrics(detailFont(scale)).boundingRect(widest, detailFlags, isolated(text.detail)).size();
    detail = detail.boundedTo(widest.size());
    m_size = {std::max({headline.width(), detail.width(), headline.height()}) + 4 * padding,
              headline.height() + detail.height() + 2 * padding};
}

QRect Banner::show(Plates& plates, const BannerText& text, const Board& board, const GameState& state, const Shot& shot,
                   const QRect& taken, const QRect& view, qreal scale) {
    if (m_measured != std::tuple(text, scale, view.width()))
        measure(text, scale, view.width());
    const QRect place = bannerPlaceFor(m_size, board, state, shot, taken, view);
    plates.show(place, drawBanner, m_title, text.detail, scale);
    return place;
}

} // namespace mw
