#include "app/play/hud.h"

#include "engine/render/viewport.h"

#include <algorithm>
#include <numeric>

namespace mw {
namespace {

constexpr int statHeight = 56;
constexpr int sideWidth = 210;
constexpr int hudMargin = 14;
constexpr int leastMapHeight = 32;
constexpr int raceLineHeight = 30;
constexpr int goalWidth = 350;
constexpr int readingWidth = 175;

/// The line under the maze has small print, which does not shrink with the window.
int footHeightAt(qreal scale) {
    return qRound(pauseCorner.height() * std::max(scale, 1.0));
}

} // namespace

HudLayout HudLayout::of(const QRect& view, QSize tiles, qreal pixelRatio) {
    HudLayout layout;
    layout.scale = std::clamp(std::min(view.height(), view.width()) / 720.0, 0.8, 3.0);
    const auto scaled = [&](int length) { return qRound(length * layout.scale); };
    const int side = scaled(sideWidth + 3 * hudMargin);
    const QRect between = view.adjusted(side, hudMargin, -side, -hudMargin);
    const QRect under =
        view.adjusted(hudMargin, scaled(statHeight) + scaled(raceLineHeight), -hudMargin, -footHeightAt(layout.scale));
    layout.beside = between.isValid() && tiles.scaled(between.size(), Qt::KeepAspectRatio).width() >=
                                             tiles.scaled(under.size(), Qt::KeepAspectRatio).width();
    layout.maze = layout.beside ? between : under;
    if (fitViewport(tiles, layout.maze, pixelRatio).tileSize >= Camera::leastReadableTile || !under.isValid())
        return layout;
    const bool isFlat = tiles.width() > 3 * tiles.height();
    layout.beside = !isFlat && view.width() >= std::max(view.height(), 2 * side);
    if (layout.beside) {
        layout.maze = view.adjusted(side, hudMargin, -hudMargin, -footHeightAt(layout.scale));
        layout.map = {view.left() + scaled(hudMargin), layout.maze.top(), scaled(sideWidth), layout.maze.height()};
        layout.maze.setTop(layout.maze.top() + scaled(raceLineHeight));
    } else {
        const int strip = std::max(under.height() / (isFlat ? 8 : 5), leastMapHeight);
        layout.maze = under.adjusted(0, 0, 0, -strip - hudMargin);
        layout.map = {under.left(), view.bottom() - hudMargin - strip, under.width(), strip};
        layout.map.adjust(pauseCorner.width(), 0, -pauseCorner.width(), 0);
    }
    return layout;
}

QRect HudLayout::clearOfPad(const QRect& view, QSize pad, QSize tiles, qreal pixelRatio) {
    const auto tileIn = [&](const QRect& room) {
        return fitViewport(tiles, of(room, tiles, pixelRatio).maze, pixelRatio).tileSize;
    };
    return std::ranges::max({view.adjusted(0, 0, -pad.width(), 0), view.adjusted(0, 0, 0, -pad.height())}, {}, tileIn);
}

HudLayout HudLayout::around(const QRect& shownMaze, bool hasQuest, int seatCount, int readings) const {
    const auto scaled = [&](int length) { return qRound(length * scale); };
    HudLayout layout = *this;
    const int wanted = goalWidth + readings * readingWidth;
    const int lineWidth = std::min(scaled(wanted), maze.width());
    const QRect line(maze.left() + (maze.width() - lineWidth) / 2, shownMaze.top() - scaled(raceLineHeight), lineWidth,
                     scaled(raceLineHeight));
    layout.goal = {line.topLeft(), QSize(lineWidth * goalWidth / wanted, line.height())};
    layout.race = line.adjusted(layout.goal.width(), 0, 0, 0);
    layout.about = {maze.left(), shownMaze.bottom() + 1, maze.width(), footHeightAt(scale)};
    if (beside) {
        const QSize pair(scaled(sideWidth), scaled(2 * statHeight + hudMargin));
        layout.score = {QPoint(shownMaze.left() - scaled(2 * hudMargin) - pair.width(),
                               isAboutBeside() ? shownMaze.top() : map.top()),
                        pair};
        layout.lives = layout.score.translated(0, pair.height());
        if (seatCount > 0) {
            const QRect first(layout.score.topLeft(), QSize(pair.width(), scaled(statHeight)));
            for (int seat = 0; seat < seatCount; ++seat)
                layout.seats.push_back(first.translated(0, seat * first.height()));
            layout.lives = first.translated(0, seatCount * first.height() + scaled(hudMargin / 2));
            layout.score = {};
        }
        if (hasQuest)
            layout.quest = {layout.lives.bottomLeft() + QPoint(0, 1), pair};
        if (isAboutBeside()) {
            layout.goal = {shownMaze.right() + scaled(2 * hudMargin), shownMaze.top(), pair.width(),
                           scaled(statHeight + hudMargin)};
            layout.race = {layout.goal.left(), layout.goal.bottom() + 1, pair.width(),
                           (readings + 1) / 2 * pair.height() / 2};
            layout.about = {layout.race.bottomLeft() + QPoint(0, 1 + scaled(4)),
                            QPoint(layout.race.right(), shownMaze.bottom() - scaled(4))};
        } else {
            layout.about = {map.left(), maze.bottom() + 1, maze.right() - map.left(), footHeightAt(scale)};
            layout.map.moveLeft(layout.lives.left());
            layout.map.setTop((layout.lives | layout.quest).bottom() + 1);
        }
    } else if (seatCount > 0) {
        const int round = scaled(84);
        const int quest = hasQuest ? scaled(220) : 0;
        const int seatWidth = std::min((maze.width() - round - quest) / seatCount, scaled(sideWidth));
        QRect part(maze.left() + (maze.width() - seatCount * seatWidth - round - quest) / 2,
                   line.top() - scaled(statHeight), seatWidth, scaled(statHeight));
        for (int seat = 0; seat < seatCount; ++seat, part.translate(seatWidth, 0))
            layout.seats.push_back(part);
        layout.lives = {part.left() + scaled(8), part.top(), round - scaled(8), part.height()};
        layout.quest = {part.left() + round, part.top(), quest, part.height()};
    } else {
        QRect bar(0, line.top() - scaled(statHeight),
                  std::clamp(scaled(hasQuest ? 820 : 560), shownMaze.width(), maze.width()), scaled(statHeight));
        bar.moveLeft(maze.left() + (maze.width() - bar.width()) / 2);
        const int lives = hasQuest ? bar.width() * 7 / 10 : bar.width() * 3 / 5;
        const int quest = hasQuest ? bar.width() * 7 / 20 : lives;
        layout.score = bar.adjusted(scaled(6), 0, quest - bar.width(), 0);
        layout.quest = bar.adjusted(quest, 0, lives - bar.width(), 0);
        layout.lives = bar.adjusted(lives, 0, -scaled(6), 0);
    }
    if (!isAboutBeside())
        layout.about.adjust(pauseCorner.width() - hudMargin / 2, 0, 0, 0);
    if (!beside && !map.isEmpty())
        layout.map.moveTop(layout.about.bottom() + 1);
    return layout;
}

QRect HudLayout::bounds() const {
    return std::accumulate(seats.begin(), seats.end(), score | lives | quest | goal | race | about, std::bit_or());
}

} // namespace mw
