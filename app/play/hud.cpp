#include "app/play/hud.h"

#include "engine/formats/translate.h"
#include "engine/render/user_text.h"
#include "engine/render/viewport.h"
#include "engine/scene/moments.h"

#include <QLocale>

#include <functional>
#include <numeric>

namespace mw {
namespace {

constexpr int statHeight = 56;
constexpr int sideWidth = 210;
constexpr int footHeight = 34;
/// Small print stops shrinking with the window here.
constexpr qreal leastPrintScale = 1;
constexpr int hudMargin = 14;
constexpr int leastMapHeight = 32;

/// A small caption, with the rest of `box` returned for its value.
QRectF drawCaption(QPainter& painter, const QRectF& box, const QString& caption, Qt::Alignment side, qreal scale,
                   const QColor& color = look::muted) {
    painter.setFont(plateFont(11 * std::max(scale, leastPrintScale), QFont::DemiBold, 1.5 * scale));
    painter.setPen(color);
    painter.drawText(box.adjusted(0, 5 * scale, 0, 0), static_cast<int>(side | Qt::AlignTop), caption.toUpper());
    return box.adjusted(0, 18 * scale, 0, -4 * scale);
}

void drawStat(QPainter& painter, const QRectF& box, const QString& caption, Score value, const QColor& color,
              Qt::Alignment side, qreal scale) {
    const QRectF rest = drawCaption(painter, box, caption, side, scale);
    painter.setFont(plateFont(24 * scale, QFont::Bold));
    painter.setPen(color);
    painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), QLocale().toString(qlonglong{value}));
}

/// Two stats share a plate: one over the other beside the maze, side by side above it.
std::array<QRectF, 2> halvesOf(const QRectF& box, bool stacked) {
    const QRectF first(box.topLeft(),
                       stacked ? QSizeF(box.width(), box.height() / 2) : QSizeF(box.width() / 2, box.height()));
    return {first, first.translated(box.bottomRight() - first.bottomRight())};
}

void drawLives(QPainter& painter, const QRectF& box, const LifeFacts& facts, qreal scale) {
    const QRectF rest = facts.justEarnedLife
                            ? drawCaption(painter, box, tr("Extra life"), Qt::AlignRight, scale, look::accent)
                            : drawCaption(painter, box, tr("Lives"), Qt::AlignRight, scale);
    const qreal pitch = 33 * scale;
    const bool counted = facts.lives > std::min(5, static_cast<int>(rest.width() / pitch));
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({rest.right() - pitch / 2, rest.center().y()});
    for (int life = 0; life < (counted ? 1 : facts.lives); ++life, icon.translate(-pitch, 0))
        drawSprite(painter, icon, PlayerSprite{Direction::Left}, facts.theme);
    if (counted) {
        painter.setFont(plateFont(20 * scale, QFont::Bold));
        painter.setPen(look::text);
        painter.drawText(rest.adjusted(0, 0, -pitch - 4 * scale, 0), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 ×").arg(facts.lives));
    }
}

/// The round's number, with its fruit on the inner side.
void drawRound(QPainter& painter, const QRectF& box, const LifeFacts& facts, Qt::Alignment side, qreal scale) {
    drawStat(painter, box, tr("Round"), facts.round, look::text, side, scale);
    const qreal reach = painter.fontMetrics().horizontalAdvance(QLocale().toString(facts.round)) + 20 * scale;
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({side == Qt::AlignLeft ? box.left() + reach : box.right() - reach, box.center().y() + 7 * scale});
    drawSprite(painter, icon, FruitSprite::ofRound(facts.round), facts.theme);
}

/// The seat's number and actor, its score, and a bar that ends at the goal. The player's seat is framed.
void drawSeat(QPainter& painter, const QRectF& whole, const SeatFacts& facts, qreal scale) {
    const QColor color = seatColor(facts.seat);
    const bool isPlayer = std::holds_alternative<PlayerSprite>(facts.actor);
    QRectF box = whole.adjusted(2 * scale, 3 * scale, -2 * scale, -3 * scale);
    painter.setPen(isPlayer ? QPen(color, 2 * scale) : QPen(Qt::NoPen));
    painter.setBrush(isPlayer ? mixed(look::panel, color, 0.18) : look::panel);
    painter.drawRoundedRect(box, 8 * scale, 8 * scale);

    box.adjust(7 * scale, 2 * scale, -7 * scale, -3 * scale);
    const QRectF line(box.topLeft(), QSizeF(box.width(), 30 * scale));
    const auto drawIcon = [&](const Sprite& sprite, qreal x, qreal side) {
        QRectF icon(0, 0, side * scale, side * scale);
        icon.moveCenter({line.left() + x * scale, line.center().y()});
        drawSprite(painter, icon, sprite, facts.theme);
    };
    drawIcon(SeatSprite{facts.seat}, 10, 42);
    drawIcon(facts.actor, 38, 32);

    const QRectF room = line.adjusted(55 * scale, 0, 0, 0);
    const QString score = QLocale().toString(qlonglong{facts.score});
    const qreal needed = QFontMetricsF(plateFont(22 * scale, QFont::Bold)).horizontalAdvance(score);
    painter.setFont(plateFont(22 * scale * std::clamp(room.width() / needed, 0.4, 1.0), QFont::Bold));
    painter.setPen(isPlayer ? color : look::text);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, score);

    const QRectF foot = box.adjusted(0, line.height(), 0, 0);
    QRectF goal;
    painter.setFont(plateFont(11 * std::max(scale, leastPrintScale)));
    painter.setPen(mixed(look::muted, look::text, 0.3));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     QLocale().toString(qlonglong{facts.goal}), &goal);
    QRectF bar(foot.left(), foot.center().y() - 2.5 * scale, goal.left() - foot.left() - 5 * scale, 5 * scale);
    painter.fillRect(bar, withAlpha(color, 0.25));
    bar.setWidth(bar.width() *
                 std::min(static_cast<qreal>(facts.score) / static_cast<qreal>(std::max<Score>(facts.goal, 1)), 1.0));
    painter.fillRect(bar, color);
}

/// Near the end it turns to dark figures on a red plate, which shows without color too.
void drawClock(QPainter& painter, const QRectF& box, const QuestFacts& facts, Qt::Alignment side, qreal scale) {
    const bool isUrgent = facts.secondsLeft <= urgentSeconds;
    QRectF rest = drawCaption(painter, box, tr("Time"), side, scale, isUrgent ? look::error : look::muted);
    painter.setFont(plateFont(24 * scale, QFont::Bold));
    if (isUrgent) {
        const qreal padding = 6 * scale;
        rest.adjust(padding, 0, -padding, 0);
        const QRectF figures = painter.boundingRect(rest, static_cast<int>(side | Qt::AlignVCenter), facts.clock());
        painter.setPen(Qt::NoPen);
        painter.setBrush(look::error);
        painter.drawRoundedRect(figures.adjusted(-padding, scale, padding, 0), padding, padding);
    }
    painter.setPen(isUrgent ? look::desk : look::text);
    painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), facts.clock());
}

/// Every key of the maze has its place, and is only a shadow until it is held.
void drawKeys(QPainter& painter, const QRectF& box, const QuestFacts& facts, Qt::Alignment side, qreal scale) {
    const QRectF rest = drawCaption(painter, box, tr("Keys"), side, scale);
    const int count = facts.keysInMaze.count();
    const qreal pitch = std::min(40 * scale, rest.width() / count);
    QPointF center((side == Qt::AlignLeft ? rest.left() : rest.right() - count * pitch) + pitch / 2, rest.center().y());
    for (const KeyLetter letter : allKeyLetters) {
        if (!facts.keysInMaze.has(letter))
            continue;
        const QImage key =
            spriteImage(KeySprite{letter}, facts.theme, pitch * 1.15, painter.device()->devicePixelRatio());
        painter.setOpacity(facts.keysHeld.has(letter) ? 1 : 0.3);
        painter.drawImage((center - QRectF({}, key.deviceIndependentSize()).center()).toPoint(), key);
        center.rx() += pitch;
    }
}

void drawQuest(QPainter& painter, const QRectF& box, const QuestFacts& facts, bool stacked, qreal scale) {
    const Qt::Alignment side = stacked ? Qt::AlignRight : Qt::AlignLeft;
    QRectF keys = stacked ? halvesOf(box, true)[0] : box;
    if (facts.secondsLeft) {
        drawClock(painter, keys, facts, side, scale);
        keys = stacked ? halvesOf(box, true)[1] : box.adjusted(96 * scale, 0, -8 * scale, 0);
    }
    if (!facts.keysInMaze.empty())
        drawKeys(painter, keys, facts, side, scale);
}

void useHintStyle(QPainter& painter, qreal scale) {
    painter.setPen(mixed(look::muted, look::text, 0.5));
    painter.setFont(plateFont(13 * std::max(scale, leastPrintScale)));
}

void drawAboutBeside(QPainter& painter, const QRectF& whole, const AboutFacts& facts, qreal scale) {
    QRectF box = whole;
    QRectF used;
    useHintStyle(painter, scale);
    painter.drawText(box, Qt::AlignBottom | Qt::TextWordWrap, facts.hints, &used);
    box.setBottom(used.top() - hudMargin);
    painter.setPen(look::text);
    painter.setFont(plateFont(20 * scale, QFont::Bold));
    painter.drawText(box, Qt::TextWordWrap, isolated(facts.name), &used);
    painter.setPen(look::muted);
    painter.setFont(plateFont(14 * std::max(scale, leastPrintScale)));
    painter.drawText(box.adjusted(0, used.height() + 8 * scale, 0, 0), Qt::TextWordWrap, isolated(facts.notes));
}

void drawAboutBelow(QPainter& painter, const QRectF& box, const AboutFacts& facts, qreal scale) {
    useHintStyle(painter, scale);
    // The hints come first: they take a second line if they must, and the name gets the room that is left.
    const QString gap = QStringLiteral("   ·   ");
    QString line = QString(facts.hints).replace(' ', QChar::Nbsp).replace('\n', gap);
    const QFontMetrics metrics = painter.fontMetrics();
    const QString name = metrics.elidedText(isolated(facts.name.simplified()), Qt::ElideRight,
                                            qRound(box.width()) - metrics.horizontalAdvance(gap + line) - 2);
    if (name.size() > 1)
        line.prepend(line.isEmpty() ? name : name + gap);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, line);
}

int footHeightAt(qreal scale) {
    return qRound(footHeight * std::max(scale, leastPrintScale));
}

} // namespace

std::vector<SeatFacts> SeatFacts::of(const Stage& stage, const GameState& state, const Theme& theme) {
    std::vector<SeatFacts> seats;
    for (int seat = 0; seat < state.versus.seatCount; ++seat) {
        const auto& person = state.versus.seats[seat];
        seats.push_back({seat, person.score, state.versus.goal, PlayerSprite{}, theme});
        if (person.ghost < 0)
            continue;
        const BoardGhost& ghost = stage.board->ghosts()[person.ghost];
        seats.back().actor = GhostSprite{.personality = ghost.personality, .color = versusColors[seat]};
    }
    return seats;
}

QuestFacts QuestFacts::of(const Stage& stage, const GameState& state, KeySet keysInMaze, const Theme& theme) {
    const int seconds = (state.timeLeft + ticksPerSecond - 1) / ticksPerSecond;
    return {stage.tuning.timeLimit > 0 ? std::optional(seconds) : std::nullopt, keysInMaze, state.keys, theme};
}

QString QuestFacts::clock() const {
    const int seconds = secondsLeft.value_or(0);
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

HudLayout HudLayout::of(const QRect& view, QSize tiles, qreal pixelRatio) {
    HudLayout layout;
    layout.scale = std::clamp(std::min(view.height(), view.width()) / 720.0, 0.8, 3.0);
    const auto scaled = [&](int length) { return qRound(length * layout.scale); };
    const int side = scaled(sideWidth + 3 * hudMargin);
    const QRect between = view.adjusted(side, hudMargin, -side, -hudMargin);
    const QRect under = view.adjusted(hudMargin, scaled(statHeight), -hudMargin, -footHeightAt(layout.scale));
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
    } else {
        const int strip = std::max(under.height() / (isFlat ? 8 : 5), leastMapHeight);
        layout.maze = under.adjusted(0, 0, 0, -strip - hudMargin);
        layout.map = {under.left(), view.bottom() - hudMargin - strip, under.width(), strip};
    }
    return layout;
}

HudLayout HudLayout::around(const QRect& shownMaze, bool hasQuest, int seatCount) const {
    const auto scaled = [&](int length) { return qRound(length * scale); };
    HudLayout layout = *this;
    if (beside) {
        const QSize pair(scaled(sideWidth), scaled(2 * statHeight + hudMargin));
        layout.score = {QPoint(shownMaze.left() - scaled(2 * hudMargin) - pair.width(),
                               isAboutBeside() ? shownMaze.top() : maze.top()),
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
        layout.about = {shownMaze.right() + scaled(2 * hudMargin), shownMaze.top() + scaled(4), pair.width(),
                        shownMaze.height() - scaled(8)};
        if (!isAboutBeside()) {
            layout.about = {map.left(), maze.bottom() + 1, maze.right() - map.left(), footHeightAt(scale)};
            layout.map.moveLeft(layout.lives.left());
            layout.map.setTop((layout.lives | layout.quest).bottom() + 1);
        }
    } else if (seatCount > 0) {
        const int round = scaled(84);
        const int quest = hasQuest ? scaled(220) : 0;
        const int seatWidth = std::min((maze.width() - round - quest) / seatCount, scaled(sideWidth));
        QRect part(maze.left() + (maze.width() - seatCount * seatWidth - round - quest) / 2,
                   shownMaze.top() - scaled(statHeight), seatWidth, scaled(statHeight));
        for (int seat = 0; seat < seatCount; ++seat, part.translate(seatWidth, 0))
            layout.seats.push_back(part);
        layout.lives = {part.left() + scaled(8), part.top(), round - scaled(8), part.height()};
        layout.quest = {part.left() + round, part.top(), quest, part.height()};
        layout.about = {maze.left(), shownMaze.bottom() + 1, maze.width(), footHeightAt(scale)};
    } else {
        QRect bar(0, shownMaze.top() - scaled(statHeight),
                  std::clamp(scaled(hasQuest ? 820 : 560), shownMaze.width(), maze.width()), scaled(statHeight));
        bar.moveLeft(maze.left() + (maze.width() - bar.width()) / 2);
        const int lives = hasQuest ? bar.width() * 7 / 10 : bar.width() * 3 / 5;
        const int quest = hasQuest ? bar.width() * 7 / 20 : lives;
        layout.score = bar.adjusted(scaled(6), 0, quest - bar.width(), 0);
        layout.quest = bar.adjusted(quest, 0, lives - bar.width(), 0);
        layout.lives = bar.adjusted(lives, 0, -scaled(6), 0);
        layout.about = {maze.left(), shownMaze.bottom() + 1, maze.width(), footHeightAt(scale)};
    }
    if (!beside && !map.isEmpty())
        layout.map.moveTop(layout.about.bottom() + 1);
    return layout;
}

QRect HudLayout::bounds() const {
    return std::accumulate(seats.begin(), seats.end(), score | lives | quest | about, std::bit_or());
}

QRegion Hud::show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                  const AboutFacts& about, const QuestFacts& quest, const std::vector<SeatFacts>& seats) {
    const qreal scale = layout.scale;
    QRegion dirty;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat)
        dirty += seat >= seats.size()
                     ? m_seats[seat].hide()
                     : m_seats[seat].show(seats[seat], layout.seats[seat], pixelRatio,
                                          [&](QPainter& painter, const QRectF& box, const SeatFacts& facts) {
                                              drawSeat(painter, box, facts, scale);
                                          });
    dirty += !seats.empty()
                 ? m_score.hide()
                 : m_score.show(score, layout.score, pixelRatio,
                                [&](QPainter& painter, const QRectF& box, const ScoreFacts& facts) {
                                    const auto [first, second] = halvesOf(box, layout.beside);
                                    const Qt::Alignment side = layout.beside ? Qt::AlignRight : Qt::AlignLeft;
                                    drawStat(painter, first, facts.isUnranked ? mw::tr("Unranked") : mw::tr("Score"),
                                             facts.score, look::accent, side, scale);
                                    drawStat(painter, second, mw::tr("Best"),
                                             facts.isUnranked ? facts.best : std::max(facts.best, facts.score),
                                             look::text, side, scale);
                                });
    dirty += m_lives.show(lives, layout.lives, pixelRatio,
                          [&](QPainter& painter, const QRectF& box, const LifeFacts& facts) {
                              const auto [first, second] = halvesOf(box, layout.beside);
                              drawRound(painter, seats.empty() ? first : box, facts,
                                        layout.beside ? Qt::AlignRight : Qt::AlignLeft, scale);
                              if (seats.empty())
                                  drawLives(painter, second, facts, scale);
                          });
    dirty += quest.isEmpty() ? m_quest.hide()
                             : m_quest.show(quest, layout.quest, pixelRatio,
                                            [&](QPainter& painter, const QRectF& box, const QuestFacts& facts) {
                                                drawQuest(painter, box, facts, layout.beside, scale);
                                            });
    return dirty +
           m_about.show(about, layout.about, pixelRatio,
                        [&](QPainter& painter, const QRectF& box, const AboutFacts& facts) {
                            (layout.isAboutBeside() ? drawAboutBeside : drawAboutBelow)(painter, box, facts, scale);
                        });
}

QRegion Hud::hide() {
    QRegion dirty = m_score.hide() + m_lives.hide() + m_about.hide() + m_quest.hide();
    for (Plate<SeatFacts>& seat : m_seats)
        dirty += seat.hide();
    return dirty;
}

void Hud::paint(QPainter& painter, const QRegion& exposed) const {
    m_score.paint(painter, exposed);
    m_lives.paint(painter, exposed);
    m_about.paint(painter, exposed);
    m_quest.paint(painter, exposed);
    for (const Plate<SeatFacts>& seat : m_seats)
        seat.paint(painter, exposed);
}

} // namespace mw
