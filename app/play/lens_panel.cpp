#include "app/play/lens.h"

#include "app/play/hud.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/scene/figures.h"
#include "engine/sim/targets.h"
#include "engine/words/goal_words.h"

#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <numeric>

namespace mw {
namespace {

constexpr int lensRow = 20;
constexpr int lensPadding = 10;
constexpr int lensMargin = 16;
constexpr int lensCaptionWidth = 176;
constexpr qreal lensRulesShareOfView = 0.25;

/// The clocks count tenths of a second, so that most frames draw none of them again.
Ticks nearestTenth(Ticks ticks) {
    constexpr Ticks tenth = ticksPerSecond / 10;
    return (ticks + tenth / 2) / tenth * tenth;
}

QString lensSeconds(Ticks ticks) {
    return mw::tr("%1 s").arg(QLocale().toString(static_cast<double>(nearestTenth(ticks)) / ticksPerSecond, 'f', 1));
}

QString lensSightOf(const Senses& senses) {
    if (senses.sees)
        return mw::tr("sees you");
    return senses.secondsUnseen == neverSeenSeconds ? mw::tr("never saw you")
                                                    : mw::tr("unseen %1 s").arg(senses.secondsUnseen);
}

QString lensModeOf(const Stage& stage, const GameState& state, int index) {
    const Ghost& ghost = state.ghostSlots[index];
    if (ghost.status == GhostStatus::Waiting) {
        const bool shared = state.house.sharedCounting;
        return mw::tr("%1/%2 dots")
            .arg(shared ? state.house.sharedDots : ghost.dotsCounted)
            .arg((shared ? stage.tuning.releaseDotsAfterDeath : stage.tuning.releaseDots)[index]);
    }
    if (ghost.status == GhostStatus::Gone)
        return mw::tr("gone");
    if (ghost.isEaten())
        return ghost.status == GhostStatus::Eyes ? mw::tr("eyes") : mw::tr("re-forming");
    if (ghost.frightened)
        return mw::tr("frightened");
    if (ghost.status == GhostStatus::Leaving)
        return mw::tr("leaving");
    if (ghost.status == GhostStatus::Asleep)
        return mw::tr("asleep");
    if (state.versus.seatOf(index))
        return mw::tr("steered");
    if (stage.board->ghosts()[index].sight > 0)
        return lensSightOf(sensesOf(*stage.board, state, index));
    if (aimOf(stage, state, index).kind == AimResult::Kind::Patrol)
        return mw::tr("patrol");
    if (const Elroy elroy = elroyOf(stage, state, index); elroy != Elroy::Off)
        return mw::tr("sprint %1").arg(ordinal(elroy));
    return isChasing(stage, state, index) ? mw::tr("chase") : mw::tr("scatter");
}

void writeLensText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
                   Qt::Alignment side = Qt::AlignLeft, QFont::Weight weight = QFont::Normal) {
    painter.setFont(plateFont(13, weight));
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void drawLensHeading(QPainter& painter, const QRectF& box, const QString& figures, const QString& keys) {
    writeLensText(painter, box, figures, look::accent, Qt::AlignLeft, QFont::DemiBold);
    const int taken = painter.fontMetrics().horizontalAdvance(figures) + lensPadding;
    writeLensText(painter, box.adjusted(std::min<qreal>(taken, box.width()), 0, 0, 0),
                  mw::tr("Sets no score · %1").arg(keys), look::muted, Qt::AlignRight);
}

void drawLensCaption(QPainter& painter, const QRectF& box, const QString& caption, const QColor& color) {
    // A long name gives way to the mode after it.
    const int room = qRound(box.width()) - lensPadding;
    writeLensText(painter, box, QFontMetrics(plateFont(13)).elidedText(caption, Qt::ElideMiddle, room), color);
}

void drawLensRule(QPainter& painter, const QRectF& box, const MarkedRule& rule) {
    painter.setFont(plateFont(13));
    rule.paint(painter, {0, (lensRow - QFontMetricsF(painter.font()).height()) / 2}, box.width());
}

/// Writes a clock's label, and returns the bar under it.
QRectF labelLensBar(QPainter& painter, const QRectF& box, const QString& label) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    writeLensText(painter, {box.topLeft(), QSizeF(box.width(), lensRow)}, label, look::text);
    return {box.left(), box.top() + lensRow + 1, box.width(), 8};
}

void fillLensBar(QPainter& painter, const QRectF& bar, qreal share, const QColor& color) {
    painter.fillRect(bar, withAlpha(color, 0.3));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(share, 0.0, 1.0), bar.height())), color);
}

void drawLensClock(QPainter& painter, const QRectF& box, const QString& label, Ticks left, Ticks whole,
                   const QColor& color) {
    fillLensBar(painter, labelLensBar(painter, box, label), left / std::max<qreal>(whole, 1), color);
}

QString lensWaveLabel(const WaveClock& clock) {
    const QString name = clock.wave() == Wave::Scatter ? mw::tr("Scatter") : mw::tr("Chase");
    return clock.left > 0 ? mw::tr("%1: %2").arg(name, lensSeconds(clock.left)) : mw::tr("%1 from now on").arg(name);
}

/// `hasEndless` adds a last wave that never ends.
void drawLensWaves(QPainter& painter, const QRectF& box, const QString& label, const std::vector<Ticks>& waves,
                   bool hasEndless, const WaveClock& clock) {
    const QRectF bar = labelLensBar(painter, box, label);
    // A wave may last many minutes, and must not squeeze the others out of sight.
    constexpr Ticks longestShown = 25 * ticksPerSecond;
    std::vector<Ticks> widths;
    widths.reserve(waves.size() + 1);
    for (const Ticks length : waves)
        widths.push_back(std::min(length, longestShown));
    if (hasEndless)
        widths.push_back(longestShown);
    const qreal scale = bar.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    qreal left = bar.left();
    for (int index = 0; index < std::ssize(widths); ++index) {
        const qreal width = widths[index] * scale;
        qreal done = index <= clock.index ? 1 : 0;
        if (index == clock.index && clock.left > 0)
            done -= static_cast<qreal>(clock.left) / waves[index];
        fillLensBar(painter, {left, bar.top(), std::max(width - 2, 0.0), bar.height()}, done,
                    WaveClock{index}.wave() == Wave::Scatter ? QColor(0x5c, 0xc8, 0xff) : look::warning);
        left += width;
    }
}

QString lensScoresOf(const GameState& state) {
    const auto number = [](Score score) { return QLocale().toString(qlonglong{score}); };
    if (state.versus.seatCount == 0)
        return mw::tr("Score %1 · Round %2 · Lives %3")
            .arg(number(state.score))
            .arg(state.round.value())
            .arg(state.lives);
    QStringList scores;
    for (int seat = 0; seat < state.versus.seatCount; ++seat)
        scores << number(state.versus.seats[seat].score);
    return mw::tr("%1 of %2 · Round %3")
        .arg(scores.join(QStringLiteral(" : ")), number(state.versus.goal))
        .arg(state.round.value());
}

QString lensFiguresOf(const Stage& stage, const GameState& state) {
    QString figures = mw::tr("%1 · Goal: %2").arg(lensScoresOf(state), wordsOf(gaugeOf(stage, state)).figure);
    if (stage.tuning.timeLimit > 0)
        figures = mw::tr("%1 · Time left %2").arg(figures, timeLeftText(state));
    if (!state.signalsOn.empty())
        figures = mw::tr("%1 · On: %2").arg(figures, QString::fromStdString(lettersOf(state.signalsOn)).toUpper());
    return stage.rules.combo ? mw::tr("%1 · ×%2").arg(figures).arg(state.combo.multiplier()) : figures;
}

qreal lensRuleHeight(const BoardGhost& ghost, qreal width) {
    const auto heightOf = [&](const AimRule& rule) {
        return MarkedRule::longestOf(rule.text()).sizeWithin(width, plateFont(13)).height() + 2;
    };
    return std::max({qreal{lensRow}, heightOf(ghost.chase), heightOf(ghost.scatter)});
}

void showLensClocks(Plates& plates, const QRect& row, const Stage& stage, const GameState& state) {
    const auto between = [&](qreal from, qreal to) {
        return row.adjusted(qRound(row.width() * from), 0, -qRound(row.width() * (1 - to)), 0);
    };
    plates.show(between(0, 0.48), drawLensWaves, lensWaveLabel(state.waves), stage.tuning.waves,
                !stage.rules.wavesRepeat || state.waves.left == 0,
                WaveClock{state.waves.index, nearestTenth(state.waves.left)});
    plates.show(between(0.5, 0.68), drawLensClock, mw::tr("Fright: %1").arg(lensSeconds(state.frightLeft)),
                nearestTenth(state.frightLeft), stage.tuning.fright, look::text);
    const House& house = state.house;
    const Ticks wait = house.nextOut < 0 ? 0 : std::max(stage.tuning.releaseIdle - house.idle, 0);
    const QString label = house.nextOut < 0      ? mw::tr("House: no one waits")
                          : house.sharedCounting ? mw::tr("House (shared): %1 idle").arg(lensSeconds(wait))
                                                 : mw::tr("House: out after %1 idle").arg(lensSeconds(wait));
    plates.show(between(0.7, 1), drawLensClock, label, nearestTenth(wait), stage.tuning.releaseIdle, look::muted);
}

} // namespace

QColor lensColorOf(const Run& run, const Theme& theme, int ghost) {
    const BoardGhost& seat = run.stage().board->ghosts()[ghost];
    return theme.ghostColor(seat.personality, colorOfGhost(*run.stage().board, run.state(), ghost));
}

QString lensCaptionOf(const Run& run, int ghost) {
    return mw::tr("%1: %2").arg(shownGhostName(ghostSpecs(run.stage().board->level())[ghost]),
                                lensModeOf(run.stage(), run.state(), ghost));
}

Thought lensThoughtOf(const Run& run, int ghost) {
    const Board& board = *run.stage().board;
    const Ghost& actor = run.state().ghostSlots[ghost];
    const BoardGhost& seat = board.ghosts()[ghost];
    return {board.square(actor.tile).cell, currentAim(run.stage(), run.state(), ghost),
            run.state().versus.seatOf(ghost) ? std::vector<Cell>() : seat.patrol,
            actor.status == GhostStatus::Asleep ? seat.wakesWithin : 0};
}

MarkedRule lensRuleOf(const Run& run, const Theme& theme, int ghost) {
    if (const std::optional<int> seat = run.state().versus.seatOf(ghost))
        return MarkedRule(mw::tr("by P%1").arg(*seat + 1));
    if (const Thought thought = lensThoughtOf(run, ghost); thought.aim || thought.wakesWithin > 0)
        return {thought, lensColorOf(run, theme, ghost)};
    const BoardGhost& seat = run.stage().board->ghosts()[ghost];
    if (seat.chase.text() == "patrol" && !seat.heedsWaves)
        return MarkedRule(mw::tr("patrols %1 stops").arg(seat.patrol.size()));
    return MarkedRule(
        QString::fromStdString((isChasing(run.stage(), run.state(), ghost) ? seat.chase : seat.scatter).text()));
}

int LensPanel::layOut(const std::shared_ptr<const Board>& board, QSize view) {
    if (board == m_board && view == m_view)
        return m_height;
    m_board = board;
    m_view = view;
    const std::vector<BoardGhost>& ghosts = board->ghosts();
    m_entries.assign(ghosts.size(), {});
    // Where not every rule has room, those that a designer wrote come first.
    std::vector<std::size_t> order(ghosts.size());
    std::iota(order.begin(), order.end(), 0);
    if (ghosts.size() > personalityKeys.size())
        std::ranges::stable_partition(order, [&](std::size_t ghost) { return ghosts[ghost].hasOwnBehavior; });

    const qreal width = view.width() - 2 * lensMargin;
    const int ruleColumns = view.width() >= 1200 ? 2 : 1;
    const qreal ruleWidth = width / ruleColumns - lensCaptionWidth - lensPadding;
    qreal top = 0;
    qreal bottom = 0;
    auto next = order.begin();
    for (int column = 0; next != order.end(); ++next, column = (column + 1) % ruleColumns) {
        top = column == 0 ? bottom : top;
        const qreal height = lensRuleHeight(ghosts[*next], ruleWidth);
        if (ruleWidth < lensCaptionWidth || top + height > view.height() * lensRulesShareOfView)
            break;
        const QRectF caption(column * width / ruleColumns, top, lensCaptionWidth, lensRow);
        m_entries[*next] = {caption, {caption.right(), top, ruleWidth, height}};
        bottom = std::max(bottom, top + height);
    }
    const int columns = view.width() >= 1200 ? 6 : 4;
    for (int column = 0; next != order.end(); ++next, column = (column + 1) % columns) {
        top = column == 0 ? bottom : top;
        m_entries[*next].caption = {column * width / columns, top, width / columns, lensRow};
        bottom = top + lensRow;
    }
    m_height = 2 * lensPadding + 3 * lensRow - 4 + qCeil(bottom);
    return m_height;
}

void LensPanel::show(Plates& plates, const QRect& box, const Run& run, const Theme& theme, const QString& keys) const {
    const QRect row(box.left() + lensMargin, box.top() + lensPadding - 2, box.width() - 2 * lensMargin, lensRow);
    plates.show(row, drawLensHeading, lensFiguresOf(run.stage(), run.state()), keys);
    showLensClocks(plates, row.adjusted(0, lensRow, 0, lensRow + lensPadding), run.stage(), run.state());
    const QPoint corner = row.topLeft() + QPoint(0, 3 * lensRow - 4);
    for (int ghost = 0; ghost < run.state().ghostCount; ++ghost) {
        const auto& [caption, rule] = m_entries[ghost];
        plates.show(caption.toRect().translated(corner), drawLensCaption, lensCaptionOf(run, ghost),
                    lensColorOf(run, theme, ghost));
        if (!rule.isEmpty())
            plates.show(rule.toAlignedRect().translated(corner), drawLensRule, lensRuleOf(run, theme, ghost));
    }
}

} // namespace mw
