#include "app/play/hud.h"

#include "app/play/input/seats.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"
#include "engine/run/run.h"
#include "engine/scene/gauges.h"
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

int secondsLeftOf(const GameState& state) {
    return (state.timeLeft + ticksPerSecond - 1) / ticksPerSecond;
}

QString minutesText(int seconds) {
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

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
        drawSprite(painter, {rest.left(), rest.center().y() - side / 2, side, side}, *icon, defaultTheme());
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

void drawLives(QPainter& painter, const QRectF& box, int lives, bool isOneNew, const Theme& theme, qreal scale) {
    const QRectF rest = isOneNew ? drawCaption(painter, box, tr("Extra life"), Qt::AlignRight, scale, look::accent)
                                 : drawCaption(painter, box, tr("Lives"), Qt::AlignRight, scale);
    const qreal pitch = 33 * scale;
    const bool counted = lives > std::min(5, static_cast<int>(rest.width() / pitch));
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({rest.right() - pitch / 2, rest.center().y()});
    for (int life = 0; life < (counted ? 1 : lives); ++life, icon.translate(-pitch, 0))
        drawSprite(painter, icon, PlayerSprite{Direction::Left}, theme);
    if (counted) {
        painter.setFont(plateFont(20 * scale, QFont::Bold));
        painter.setPen(look::text);
        painter.drawText(rest.adjusted(0, 0, -pitch - 4 * scale, 0), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 ×").arg(lives));
    }
}

/// The round's number, with its fruit on the inner side.
void drawRound(QPainter& painter, const QRectF& box, int round, const Theme& theme, Qt::Alignment side, qreal scale) {
    drawStat(painter, box, tr("Round"), round, look::text, side, scale);
    const qreal reach = painter.fontMetrics().horizontalAdvance(QLocale().toString(round)) + 20 * scale;
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({side == Qt::AlignLeft ? box.left() + reach : box.right() - reach, box.center().y() + 7 * scale});
    drawSprite(painter, icon, FruitSprite::ofRound(Round(round)), theme);
}

void drawScores(QPainter& painter, const QRectF& box, Score score, Score best, bool isUnranked, bool stacked,
                qreal scale) {
    const auto [first, second] = halvesOf(box, stacked);
    const Qt::Alignment side = stacked ? Qt::AlignRight : Qt::AlignLeft;
    drawStat(painter, first, isUnranked ? tr("Unranked") : tr("Score"), score, look::accent, side, scale);
    drawStat(painter, second, tr("Best"), isUnranked ? best : std::max(best, score), look::text, side, scale);
}

/// Versus has no lives.
void drawRoundAndLives(QPainter& painter, const QRectF& box, int round, std::optional<int> lives, bool isOneNew,
                       const Theme& theme, bool stacked, qreal scale) {
    const auto [first, second] = halvesOf(box, stacked);
    drawRound(painter, lives ? first : box, round, theme, stacked ? Qt::AlignRight : Qt::AlignLeft, scale);
    if (lives)
        drawLives(painter, second, *lives, isOneNew, theme, scale);
}

/// The seat's number and actor, its score, and a bar that ends at the goal. The player's seat is framed.
void drawSeat(QPainter& painter, const QRectF& whole, int seat, const Sprite& actor, Score score, Score goal,
              const Theme& theme, qreal scale) {
    const QColor color = seatColor(seat);
    const bool isPlayer = std::holds_alternative<PlayerSprite>(actor);
    QRectF box = whole.adjusted(2 * scale, 3 * scale, -2 * scale, -3 * scale);
    painter.setPen(isPlayer ? QPen(color, 2 * scale) : QPen(Qt::NoPen));
    painter.setBrush(isPlayer ? mixed(look::panel, color, 0.18) : look::panel);
    painter.drawRoundedRect(box, 8 * scale, 8 * scale);

    box.adjust(7 * scale, 2 * scale, -7 * scale, -3 * scale);
    const QRectF line(box.topLeft(), QSizeF(box.width(), 30 * scale));
    const auto drawIcon = [&](const Sprite& sprite, qreal x, qreal side) {
        QRectF icon(0, 0, side * scale, side * scale);
        icon.moveCenter({line.left() + x * scale, line.center().y()});
        drawSprite(painter, icon, sprite, theme);
    };
    drawIcon(SeatSprite{seat}, 10, 42);
    drawIcon(actor, 38, 32);

    painter.setPen(isPlayer ? color : look::text);
    drawFigure(painter, line.adjusted(55 * scale, 0, 0, 0), QLocale().toString(qlonglong{score}), 22 * scale,
               Qt::AlignRight);

    const QRectF foot = box.adjusted(0, line.height(), 0, 0);
    QRectF goalBox;
    painter.setFont(plateFont(11 * std::max(scale, leastPrintScale)));
    painter.setPen(mixed(look::muted, look::text, 0.3));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QLocale().toString(qlonglong{goal}),
                     &goalBox);
    const QRectF bar(foot.left(), foot.center().y() - 2.5 * scale, goalBox.left() - foot.left() - 5 * scale, 5 * scale);
    drawShareBar(painter, bar, score, goal, color);
}

/// Near the end the clock turns to dark figures on a plate, which shows without color too. A clock that clears the
/// round is green and has another caption.
void drawClock(QPainter& painter, const QRectF& box, int seconds, bool wins, Qt::Alignment side, qreal scale) {
    const bool isUrgent = seconds <= urgentSeconds;
    const QColor color = wins ? look::success : look::error;
    QRectF rest = drawCaption(painter, box, wins ? tr("Clear in") : tr("Time left"), side, scale,
                              isUrgent || wins ? color : look::muted);
    painter.setFont(plateFont(24 * scale, QFont::Bold));
    if (isUrgent) {
        const qreal padding = 6 * scale;
        rest.adjust(padding, 0, -padding, 0);
        const QRectF figures =
            painter.boundingRect(rest, static_cast<int>(side | Qt::AlignVCenter), minutesText(seconds));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(figures.adjusted(-padding, scale, padding, 0), padding, padding);
    }
    painter.setPen(isUrgent ? look::desk : wins ? color : look::text);
    painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), minutesText(seconds));
}

/// Every signal has its place, and is only a shadow while it is off.
void drawLamps(QPainter& painter, const QRectF& box, const std::vector<SignalLamp>& lamps, const Theme& theme,
               Qt::Alignment side, qreal scale) {
    const QRectF rest = drawCaption(painter, box, tr("Signals"), side, scale);
    const auto count = static_cast<qreal>(lamps.size());
    const qreal pitch = std::min(40 * scale, rest.width() / count);
    QPointF center((side == Qt::AlignLeft ? rest.left() : rest.right() - count * pitch) + pitch / 2, rest.center().y());
    for (const SignalLamp& lamp : lamps) {
        const QImage picture = spriteImage(lamp.sprite, theme, pitch * 1.15, painter.device()->devicePixelRatio());
        painter.setOpacity(lamp.isOn ? 1 : 0.4);
        painter.drawImage((center - QRectF({}, picture.deviceIndependentSize()).center()).toPoint(), picture);
        center.rx() += pitch;
    }
}

void drawClockAndLamps(QPainter& painter, const QRectF& box, std::optional<int> seconds, bool clockWins,
                       const std::vector<SignalLamp>& lamps, const Theme& theme, bool stacked, qreal scale) {
    const Qt::Alignment side = stacked ? Qt::AlignRight : Qt::AlignLeft;
    QRectF part = stacked ? halvesOf(box, true)[0] : box;
    if (seconds) {
        drawClock(painter, part, *seconds, clockWins, side, scale);
        part = stacked ? halvesOf(box, true)[1] : box.adjusted(104 * scale, 0, -8 * scale, 0);
    }
    if (!lamps.empty())
        drawLamps(painter, part, lamps, theme, side, scale);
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

void drawAboutBeside(QPainter& painter, const QRectF& whole, const std::string& name, const std::string& notes,
                     const QString& hints, qreal scale) {
    QRectF box = whole;
    QRectF used;
    useHintStyle(painter, scale);
    painter.drawText(box, Qt::AlignBottom | Qt::TextWordWrap, hints, &used);
    box.setBottom(used.top() - 14 * scale);
    painter.setPen(look::text);
    painter.setFont(plateFont(20 * scale, QFont::Bold));
    box.setTop(drawWrapped(painter, box, QString::fromStdString(name)).bottom() + 8 * scale);
    painter.setPen(look::muted);
    painter.setFont(plateFont(14 * std::max(scale, leastPrintScale)));
    drawWrapped(painter, box, QString::fromStdString(notes));
}

void drawAboutBelow(QPainter& painter, const QRectF& box, const std::string& wholeName, const QString& hints,
                    qreal scale) {
    useHintStyle(painter, scale);
    // There is room for two lines. The name gets the first, unless the hints need both or all fits on one.
    const QString gap = QStringLiteral("  ·  ");
    QString line = QString(hints).replace(' ', QChar::Nbsp).replace('\n', gap);
    const QFontMetrics metrics = painter.fontMetrics();
    const auto fits = [&](const QString& text) { return metrics.horizontalAdvance(text) < box.width() - 2; };
    const QString name = metrics.elidedText(isolatedLine(wholeName), Qt::ElideRight, qRound(box.width()) - 2);
    if (!name.isEmpty() && fits(line))
        line.prepend(line.isEmpty() ? name : name + (fits(name + gap + line) ? gap : QStringLiteral("\n")));
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, line);
}

void drawRivalLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(look::text, 0.9));
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setFont(font);
    painter.setPen(look::desk);
    painter.drawText(box, Qt::AlignCenter, text);
}

/// In a block beside the maze they stand in two columns, and over the maze in one line.
void showReadings(Plates& plates, const HudLayout& layout, const std::vector<Reading>& readings) {
    const int count = static_cast<int>(readings.size());
    const int columns = layout.isAboutBeside() ? 2 : count;
    for (int index = 0; index < count; ++index) {
        const QSize cell(layout.race.width() / columns, layout.race.height() / ((count + columns - 1) / columns));
        const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
        plates.show({layout.race.topLeft() + corner, cell}, drawReading, readings[index], layout.isAboutBeside(),
                    layout.scale);
    }
}

/// The player, or the ghost that a seat steers in Versus.
Sprite actorOfSeat(const Board& board, const GameState& state, int seat) {
    const int ghost = state.versus.seats[seat].ghost;
    if (ghost < 0)
        return PlayerSprite{};
    return GhostSprite{.personality = board.ghosts()[ghost].personality, .color = versusColors[seat]};
}

} // namespace

QString timeLeftText(const GameState& state) {
    return minutesText(secondsLeftOf(state));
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
    // The mark to beat is for one maze, and the score is the whole run's.
    if (run.markToBeat() && run.mark().isScore && run.mark().value != run.state().score)
        readings.push_back({mw::tr("This maze"), markText(run.mark())});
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

HudLayout showHud(Plates& plates, const HudLayout& room, const QRect& maze, const Run& run, const GameScene& scene,
                  Score best, const QString& hints) {
    const Stage& stage = run.stage();
    const GameState& state = run.state();
    const Level& level = stage.board->level();
    const Theme& theme = scene.theme();
    const int seats = state.versus.seatCount;
    const std::vector<Reading> readings = Reading::allOf(run);
    const std::vector<SignalLamp> lamps = lampsOf(stage, state);
    const auto seconds = stage.tuning.timeLimit > 0 ? std::optional(secondsLeftOf(state)) : std::nullopt;
    const bool hasQuest = seconds || !lamps.empty();
    HudLayout layout = room.around(maze, hasQuest, seats, static_cast<int>(readings.size()));
    const qreal scale = layout.scale;

    if (seats == 0)
        plates.show(layout.score, drawScores, state.score, best,
                    run.progress().isForfeit || run.kind() == RunKind::TakenOver, layout.beside, scale);
    plates.show(layout.lives, drawRoundAndLives, state.round.value(),
                seats == 0 ? std::optional<int>(state.lives) : std::nullopt, scene.scene().showsExtraLife(), theme,
                layout.beside, scale);
    if (layout.isAboutBeside())
        plates.show(layout.about, drawAboutBeside, level.name, level.notes, hints, scale);
    else
        plates.show(layout.about, drawAboutBelow, level.name, hints, scale);
    if (hasQuest)
        plates.show(layout.quest, drawClockAndLamps, seconds, doesClockWin(stage, state), lamps, theme, layout.beside,
                    scale);
    plates.show(layout.goal, drawGoal, gaugeOf(stage, state), layout.isAboutBeside(), scale);
    for (int seat = 0; seat < seats; ++seat)
        plates.show(layout.seats[seat], drawSeat, seat, actorOfSeat(*stage.board, state, seat),
                    state.versus.seats[seat].score, state.versus.goal, theme, scale);
    showReadings(plates, layout, readings);
    return layout;
}

void showRivalLabel(Plates& plates, const Race* race, const GameScene& scene) {
    constexpr Ticks labelTicks = 3 * ticksPerSecond;
    if (race == nullptr || scene.frame().rival.empty() || race->age() >= labelTicks)
        return;
    const QString maker = makerName(proofMakerOf(race->stage().board->level())).toUpper();
    const QString text = race->who() == Rival::Author ? mw::tr("VS. %1").arg(maker) : mw::tr("VS. YOUR BEST");
    const QFont font = plateFont(std::max(scene.viewport().tileSize * 0.55, 10.0), QFont::Bold);
    const QFontMetrics metrics(font);
    QRect place(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 2);
    // Under the figure, since the countdown and the points are above it.
    const QRect figure = scene.boxOf(scene.frame().rival.front()).toRect();
    const QRect maze = scene.bounds().toRect();
    place.moveCenter(figure.center());
    place.moveTop(figure.bottom());
    if (place.bottom() > maze.bottom())
        place.moveBottom(figure.top());
    place.moveLeft(std::max(std::min(place.left(), maze.right() + 1 - place.width()), maze.left()));
    plates.show(place, drawRivalLabel, text, font);
}

} // namespace mw
