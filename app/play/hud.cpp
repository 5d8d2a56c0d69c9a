#include "app/play/hud.h"

#include "app/play/input/seats.h"
#include "engine/formats/translate.h"
#include "engine/render/user_text.h"
#include "engine/run/run.h"
#include "engine/scene/moments.h"
#include "engine/words/goal_words.h"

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
void drawReading(QPainter& painter, const QRectF& box, const Reading& reading, bool isInBlock, qreal scale) {
    const auto& [caption, figure, color, icon] = reading;
    QRectF rest =
        drawCaption(painter, box.adjusted(0, isInBlock ? 0 : scale, -6 * scale, 0), caption, Qt::AlignLeft, scale);
    if (!isInBlock)
        rest = box.adjusted(painter.fontMetrics().horizontalAdvance(caption.toUpper()) + 6 * scale, 0, -6 * scale, 0);
    if (icon) {
        const qreal side = 28 * scale;
        drawSprite(painter, {rest.left(), rest.center().y() - side / 2, side, side}, *icon, themeOrDefault({}));
        rest.setLeft(rest.left() + side + 2 * scale);
    }
    painter.setPen(color);
    drawFigure(painter, rest, figure, (isInBlock ? 24 : 19) * scale, Qt::AlignLeft);
}

Reading gapReading(Mark gap) {
    gap.value -= gap.isScore ? 0 : gap.value % ticksPerTenth;
    if (gap.value == 0)
        return {tr("Gap"), gapText(gap, 1)};
    const QString text = (gap.value < 0 ? "−" : "+") + gapText(gap, 1);
    return gap.merit() > 0 ? Reading{tr("Ahead"), text, look::success} : Reading{tr("Behind"), text, look::error};
}

void drawShareBar(QPainter& painter, QRectF bar, Score done, Score total, const QColor& color) {
    painter.fillRect(bar, withAlpha(color, 0.25));
    bar.setWidth(bar.width() * std::min(static_cast<qreal>(done) / static_cast<qreal>(std::max<Score>(total, 1)), 1.0));
    painter.fillRect(bar, color);
}

void drawGoal(QPainter& painter, const QRectF& whole, const GoalGauge& goal, bool isInBlock, qreal scale) {
    const TaskWords words = wordsOf(goal);
    const QRectF box = whole.adjusted(0, 0, -12 * scale, -(isInBlock ? 12 : 4) * scale);
    drawReading(painter, box, {words.title, words.figure}, isInBlock, scale);
    drawShareBar(painter, {box.bottomLeft(), QSizeF(box.width(), (isInBlock ? 5 : 3) * scale)}, goal.done, goal.total,
                 look::success);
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

void drawScores(QPainter& painter, const QRectF& box, const ScoreFacts& facts, bool stacked, qreal scale) {
    const auto [first, second] = halvesOf(box, stacked);
    const Qt::Alignment side = stacked ? Qt::AlignRight : Qt::AlignLeft;
    const Score best = facts.isUnranked ? facts.best : std::max(facts.best, facts.score);
    drawStat(painter, first, facts.isUnranked ? tr("Unranked") : tr("Score"), facts.score, look::accent, side, scale);
    drawStat(painter, second, tr("Best"), best, look::text, side, scale);
}

void drawRoundAndLives(QPainter& painter, const QRectF& box, const LifeFacts& facts, bool hasLives, bool stacked,
                       qreal scale) {
    const auto [first, second] = halvesOf(box, stacked);
    drawRound(painter, hasLives ? first : box, facts, stacked ? Qt::AlignRight : Qt::AlignLeft, scale);
    if (hasLives)
        drawLives(painter, second, facts, scale);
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
    const QRectF bar(foot.left(), foot.center().y() - 2.5 * scale, goal.left() - foot.left() - 5 * scale, 5 * scale);
    drawShareBar(painter, bar, facts.score, facts.goal, color);
}

/// Near the end it turns to dark figures on a plate, which shows without color too. A clock that wins is green and
/// has another caption.
void drawClock(QPainter& painter, const QRectF& box, const QuestFacts& facts, Qt::Alignment side, qreal scale) {
    const bool isUrgent = facts.secondsLeft <= urgentSeconds;
    const QColor color = facts.clockWins ? look::success : look::error;
    QRectF rest = drawCaption(painter, box, facts.clockWins ? tr("Clear in") : tr("Time left"), side, scale,
                              isUrgent || facts.clockWins ? color : look::muted);
    painter.setFont(plateFont(24 * scale, QFont::Bold));
    if (isUrgent) {
        const qreal padding = 6 * scale;
        rest.adjust(padding, 0, -padding, 0);
        const QRectF figures = painter.boundingRect(rest, static_cast<int>(side | Qt::AlignVCenter), facts.clock());
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(figures.adjusted(-padding, scale, padding, 0), padding, padding);
    }
    painter.setPen(isUrgent ? look::desk : facts.clockWins ? color : look::text);
    painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), facts.clock());
}

/// Every signal has its place, and is only a shadow while it is off.
void drawLamps(QPainter& painter, const QRectF& box, const QuestFacts& facts, Qt::Alignment side, qreal scale) {
    const QRectF rest = drawCaption(painter, box, tr("Signals"), side, scale);
    const auto count = static_cast<qreal>(facts.lamps.size());
    const qreal pitch = std::min(40 * scale, rest.width() / count);
    QPointF center((side == Qt::AlignLeft ? rest.left() : rest.right() - count * pitch) + pitch / 2, rest.center().y());
    for (const SignalLamp& lamp : facts.lamps) {
        const QImage picture =
            spriteImage(lamp.sprite, facts.theme, pitch * 1.15, painter.device()->devicePixelRatio());
        painter.setOpacity(lamp.isOn ? 1 : 0.4);
        painter.drawImage((center - QRectF({}, picture.deviceIndependentSize()).center()).toPoint(), picture);
        center.rx() += pitch;
    }
}

void drawQuest(QPainter& painter, const QRectF& box, const QuestFacts& facts, bool stacked, qreal scale) {
    const Qt::Alignment side = stacked ? Qt::AlignRight : Qt::AlignLeft;
    QRectF part = stacked ? halvesOf(box, true)[0] : box;
    if (facts.secondsLeft) {
        drawClock(painter, part, facts, side, scale);
        part = stacked ? halvesOf(box, true)[1] : box.adjusted(104 * scale, 0, -8 * scale, 0);
    }
    if (!facts.lamps.empty())
        drawLamps(painter, part, facts, side, scale);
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

QuestFacts QuestFacts::of(const Stage& stage, const GameState& state, const Theme& theme) {
    const int seconds = (state.timeLeft + ticksPerSecond - 1) / ticksPerSecond;
    return {stage.tuning.timeLimit > 0 ? std::optional(seconds) : std::nullopt, doesClockWin(stage, state),
            lampsOf(stage, state), theme};
}

QString QuestFacts::clock() const {
    const int seconds = secondsLeft.value_or(0);
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

std::vector<Reading> Reading::allOf(const Run& run) {
    std::vector<Reading> readings;
    if (run.spec().isTogether())
        for (int seat = 0; const Player& fish : run.state().players()) {
            readings.push_back({seatName(seat), fish.isDown() ? mw::tr("Down") : QLocale().toString(fish.deeds.dots),
                                fish.isDown() ? look::error : seatColor(seat), PlayerSprite{.seat = seat}});
            ++seat;
        }
    if (run.spec().isOwnGame() && !run.spec().isTogether() && !run.mark().isScore)
        readings.push_back({mw::tr("Clock"), markText(run.mark()).chopped(1)});
    if (run.spec().isOwnGame() && run.progress().isMazeSlowed)
        readings.push_back({mw::tr("Slowed"), mw::tr("%1%").arg(run.progress().speedPercent), look::warning});
    else if (const std::optional<Mark> mark = run.markToBeat())
        readings.push_back({mw::tr("To beat"), markText(*mark)});
    if (const Race* race = run.race())
        readings.push_back(gapReading(race->gap()));
    if (const int times = run.state().combo.multiplier(); run.stage().rules.combo)
        readings.push_back({mw::tr("Combo"), mw::tr("×%1").arg(times), times > 1 ? look::accent : look::text});
    return readings;
}

QRegion Hud::showGoal(const HudLayout& layout, qreal pixelRatio, const GoalGauge& goal) {
    return m_goal.show(goal, layout.goal, pixelRatio, drawGoal, layout.isAboutBeside(), layout.scale);
}

QRegion Hud::showRace(const HudLayout& layout, qreal pixelRatio, const std::vector<Reading>& readings) {
    const bool isBlock = layout.isAboutBeside();
    const int count = static_cast<int>(readings.size());
    const int columns = isBlock ? 2 : std::max(count, 1);
    const QSize cell(layout.race.width() / columns,
                     layout.race.height() / std::max((count + columns - 1) / columns, 1));
    QRegion dirty;
    for (int index = 0; index < std::ssize(m_race); ++index) {
        const QRect place(
            layout.race.topLeft() + QPoint(index % columns * cell.width(), index / columns * cell.height()), cell);
        dirty += index < count
                     ? m_race[index].show(readings[index], place, pixelRatio, drawReading, isBlock, layout.scale)
                     : m_race[index].hide();
    }
    return dirty;
}

QRegion Hud::show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                  const AboutFacts& about, const QuestFacts& quest, const std::vector<SeatFacts>& seats) {
    const qreal scale = layout.scale;
    const bool beside = layout.beside;
    QRegion dirty;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat)
        dirty += seat < seats.size() ? m_seats[seat].show(seats[seat], layout.seats[seat], pixelRatio, drawSeat, scale)
                                     : m_seats[seat].hide();
    dirty += seats.empty() ? m_score.show(score, layout.score, pixelRatio, drawScores, beside, scale) : m_score.hide();
    dirty += m_lives.show(lives, layout.lives, pixelRatio, drawRoundAndLives, seats.empty(), beside, scale);
    dirty += quest.isEmpty() ? m_quest.hide() : m_quest.show(quest, layout.quest, pixelRatio, drawQuest, beside, scale);
    return dirty + m_about.show(about, layout.about, pixelRatio,
                                layout.isAboutBeside() ? drawAboutBeside : drawAboutBelow, scale);
}

QRegion Hud::hide() {
    QRegion dirty = m_score.hide() + m_lives.hide() + m_about.hide() + m_quest.hide() + m_goal.hide();
    for (Plate<SeatFacts>& seat : m_seats)
        dirty += seat.hide();
    for (Plate<Reading>& reading : m_race)
        dirty += reading.hide();
    return dirty;
}

void Hud::paint(QPainter& painter, const QRegion& exposed) const {
    m_score.paint(painter, exposed);
    m_lives.paint(painter, exposed);
    m_about.paint(painter, exposed);
    m_quest.paint(painter, exposed);
    m_goal.paint(painter, exposed);
    for (const Plate<SeatFacts>& seat : m_seats)
        seat.paint(painter, exposed);
    for (const Plate<Reading>& reading : m_race)
        reading.paint(painter, exposed);
}

} // namespace mw
