#include "app/play/hud.h"

#include "engine/formats/translate.h"
#include "engine/render/user_text.h"
#include "engine/run/run.h"
#include "engine/scene/moments.h"
#include "engine/words/time_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

/// Small print stops shrinking with the window here.
constexpr qreal leastPrintScale = 1;
constexpr Ticks ticksPerTenth = ticksPerSecond / 10;

/// Bold, and smaller than `size` if it would not fit.
void drawFigure(QPainter& painter, const QRectF& box, const QString& text, qreal size, Qt::Alignment side) {
    const qreal needed = QFontMetricsF(plateFont(size, QFont::Bold)).horizontalAdvance(text);
    painter.setFont(plateFont(std::floor(std::round(size) * std::clamp(box.width() / needed, 0.4, 1.0)), QFont::Bold));
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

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
    painter.setPen(color);
    drawFigure(painter, rest, QLocale().toString(qlonglong{value}), 24 * scale, side);
}

/// In a block the caption stands over the figure, and in a line before it.
void drawReading(QPainter& painter, const QRectF& box, const RaceReading& reading, bool isInBlock, qreal scale) {
    QRectF rest = box.adjusted(box.width() * 0.5, 0, 0, 0);
    if (isInBlock) {
        rest = drawCaption(painter, box.adjusted(0, 0, -6 * scale, 0), reading.caption(), Qt::AlignLeft, scale);
    } else {
        const QRectF before(box.topLeft(), rest.bottomLeft() - QPointF(7 * scale, 0));
        drawCaption(painter, before.adjusted(0, scale, 0, 0), reading.caption(), Qt::AlignRight, scale);
    }
    painter.setPen(reading.color());
    drawFigure(painter, rest, reading.text(), (isInBlock ? 24 : 19) * scale, Qt::AlignLeft);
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

    painter.setPen(isPlayer ? color : look::text);
    drawFigure(painter, line.adjusted(55 * scale, 0, 0, 0), QLocale().toString(qlonglong{facts.score}), 22 * scale,
               Qt::AlignRight);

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
    QRectF rest = drawCaption(painter, box, tr("Time left"), side, scale, isUrgent ? look::error : look::muted);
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
    for (const Signal letter : allSignals) {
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
        keys = stacked ? halvesOf(box, true)[1] : box.adjusted(104 * scale, 0, -8 * scale, 0);
    }
    if (!facts.keysInMaze.empty())
        drawKeys(painter, keys, facts, side, scale);
}

void useHintStyle(QPainter& painter, qreal scale) {
    painter.setPen(mixed(look::muted, look::text, 0.5));
    painter.setFont(plateFont(13 * std::max(scale, leastPrintScale)));
}

/// A user's text, which ends in an ellipsis if `box` cannot hold it. Returns the room that it took.
QRectF drawWrapped(QPainter& painter, const QRectF& box, const QString& text) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QString shown = isolated(text);
    for (qsizetype length = text.size(); length > 0; length = length * 9 / 10) {
        if (const QRectF used = painter.boundingRect(box, shown, wrapping); used.height() <= box.height()) {
            painter.drawText(box, shown, wrapping);
            return used;
        }
        shown = isolated(text.left(length).trimmed() + QChar(0x2026));
    }
    return box;
}

void drawAboutBeside(QPainter& painter, const QRectF& whole, const AboutFacts& facts, qreal scale) {
    QRectF box = whole;
    QRectF used;
    useHintStyle(painter, scale);
    painter.drawText(box, Qt::AlignBottom | Qt::TextWordWrap, facts.hints, &used);
    box.setBottom(used.top() - 14 * scale);
    painter.setPen(look::text);
    painter.setFont(plateFont(20 * scale, QFont::Bold));
    box.setTop(drawWrapped(painter, box, facts.name).bottom() + 8 * scale);
    painter.setPen(look::muted);
    painter.setFont(plateFont(14 * std::max(scale, leastPrintScale)));
    drawWrapped(painter, box, facts.notes);
}

void drawAboutBelow(QPainter& painter, const QRectF& box, const AboutFacts& facts, qreal scale) {
    useHintStyle(painter, scale);
    // There is room for two lines. The name gets the first, unless the hints need both or all fits on one.
    const QString gap = QStringLiteral("  ·  ");
    QString line = QString(facts.hints).replace(' ', QChar::Nbsp).replace('\n', gap);
    const QFontMetrics metrics = painter.fontMetrics();
    const auto fits = [&](const QString& text) { return metrics.horizontalAdvance(text) < box.width() - 2; };
    const QString name = metrics.elidedText(isolated(facts.name.simplified()), Qt::ElideRight, qRound(box.width()) - 2);
    if (!name.isEmpty() && fits(line))
        line.prepend(line.isEmpty() ? name : name + (fits(name + gap + line) ? gap : QStringLiteral("\n")));
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, line);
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

QuestFacts QuestFacts::of(const Stage& stage, const GameState& state, SignalSet keysInMaze, const Theme& theme) {
    const int seconds = (state.timeLeft + ticksPerSecond - 1) / ticksPerSecond;
    return {stage.tuning.timeLimit > 0 ? std::optional(seconds) : std::nullopt, keysInMaze, state.signalsOn, theme};
}

QString QuestFacts::clock() const {
    const int seconds = secondsLeft.value_or(0);
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

std::vector<RaceReading> RaceReading::of(const Run& run) {
    if (!run.spec().isSolo())
        return {};
    const auto inTenths = [](Ticks time) { return time / ticksPerTenth * ticksPerTenth; };
    std::vector<RaceReading> readings{{Kind::Clock, inTenths(run.result().time)}};
    if (run.progress().isMazeSlowed)
        readings.push_back({Kind::Slowed, run.progress().speedPercent});
    else if (const std::optional<Ticks> time = run.timeToBeat())
        readings.push_back({Kind::ToBeat, *time});
    readings.push_back({Kind::Dots, run.state().dots.left()});
    if (const Race* race = run.race())
        readings.push_back({Kind::Gap, inTenths(race->gap())});
    return readings;
}

QString RaceReading::caption() const {
    const QString gap = value < 0 ? mw::tr("Ahead") : value > 0 ? mw::tr("Behind") : mw::tr("Gap");
    return std::array{mw::tr("Clock"), mw::tr("Dots"), mw::tr("To beat"), mw::tr("Slowed"), gap}[ordinal(kind)];
}

QString RaceReading::text() const {
    switch (kind) {
    case Kind::Clock:
        return formatTime(value).chopped(1);
    case Kind::ToBeat:
        return formatTime(value);
    case Kind::Slowed:
        return mw::tr("%1%").arg(value);
    case Kind::Gap:
        return (value < 0   ? mw::tr("−%1 s")
                : value > 0 ? mw::tr("+%1 s")
                            : mw::tr("%1 s"))
            .arg(QLocale().toString(qreal(std::abs(value)) / ticksPerSecond, 'f', 1));
    case Kind::Dots:
        break;
    }
    return QLocale().toString(value);
}

QColor RaceReading::color() const {
    if (kind == Kind::Gap && value != 0)
        return value < 0 ? look::success : look::error;
    return kind == Kind::Slowed ? look::warning : look::text;
}

QRegion Hud::showRace(const HudLayout& layout, qreal pixelRatio, const std::vector<RaceReading>& readings) {
    const bool isBlock = layout.isAboutBeside();
    const int count = static_cast<int>(readings.size());
    const int columns = isBlock ? 2 : std::max(count, 1);
    const QSize cell(layout.race.width() / columns, layout.race.height() / (isBlock ? 2 : 1));
    const auto draw = [&](QPainter& painter, const QRectF& box, const RaceReading& reading) {
        drawReading(painter, box, reading, isBlock, layout.scale);
    };
    QRegion dirty;
    for (int index = 0; index < std::ssize(m_race); ++index) {
        const QPoint offset(index % columns * cell.width(), index / columns * cell.height());
        dirty += index < count
                     ? m_race[index].show(readings[index], {layout.race.topLeft() + offset, cell}, pixelRatio, draw)
                     : m_race[index].hide();
    }
    return dirty;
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
    for (Plate<RaceReading>& reading : m_race)
        dirty += reading.hide();
    return dirty;
}

void Hud::paint(QPainter& painter, const QRegion& exposed) const {
    m_score.paint(painter, exposed);
    m_lives.paint(painter, exposed);
    m_about.paint(painter, exposed);
    m_quest.paint(painter, exposed);
    for (const Plate<SeatFacts>& seat : m_seats)
        seat.paint(painter, exposed);
    for (const Plate<RaceReading>& reading : m_race)
        reading.paint(painter, exposed);
}

} // namespace mw
