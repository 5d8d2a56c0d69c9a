#include "app/play/lens_panel.h"

#include "app/play/hud.h"
#include "app/play/plate.h"
#include "editor/ui/look.h"
#include "engine/io/translate.h"
#include "engine/sim/targets.h"

#include <QLocale>

#include <numeric>

namespace mw {
namespace {

constexpr int lensRow = 20;
constexpr int lensPadding = 10;

int lensColumns(int width) {
    return width >= 1200 ? 6 : 4;
}

QString lensSeconds(Ticks ticks) {
    return tr("%1 s").arg(QLocale().toString(static_cast<double>(ticks) / ticksPerSecond, 'f', 1));
}

QString lensModeOf(const Stage& stage, const GameState& state, int index) {
    const Ghost& ghost = state.ghostSlots[index];
    if (ghost.status == GhostStatus::Waiting) {
        const bool shared = state.house.sharedCounting;
        return tr("%1/%2 dots")
            .arg(shared ? state.house.sharedDots : ghost.dotsCounted)
            .arg((shared ? stage.tuning.releaseDotsAfterDeath : stage.tuning.releaseDots)[index]);
    }
    if (ghost.isEaten())
        return ghost.status == GhostStatus::Eyes ? tr("eyes") : tr("re-forming");
    if (ghost.frightened)
        return tr("frightened");
    if (ghost.status == GhostStatus::Leaving)
        return tr("leaving");
    if (const Elroy elroy = elroyOf(stage, state, index); elroy != Elroy::Off)
        return tr("Elroy %1").arg(ordinal(elroy));
    return isChasing(stage, state, index) ? tr("chase") : tr("scatter");
}

void writeLensText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
                   Qt::Alignment side = Qt::AlignLeft) {
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

/// Writes the label, and returns the bar under it.
QRectF labelLensBar(QPainter& painter, const QRectF& box, const QString& label) {
    writeLensText(painter, {box.topLeft(), QSizeF(box.width(), lensRow)}, label, look::text);
    return {box.left(), box.top() + lensRow + 1, box.width(), 8};
}

void fillLensBar(QPainter& painter, const QRectF& bar, qreal share, const QColor& color) {
    painter.fillRect(bar, withAlpha(color, 0.3));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(share, 0.0, 1.0), bar.height())), color);
}

void paintLensWaves(QPainter& painter, const QRectF& box, const Stage& stage, const WaveClock& clock) {
    const QString name = clock.wave() == Wave::Scatter ? tr("Scatter") : tr("Chase");
    const QRectF bar =
        labelLensBar(painter, box,
                     clock.left > 0 ? tr("%1: %2").arg(name, lensSeconds(clock.left)) : tr("%1 from now on").arg(name));
    // A wave may last many minutes, and must not squeeze the others out of sight.
    constexpr Ticks longestShown = 25 * ticksPerSecond;
    const std::vector<Ticks>& waves = stage.tuning.waves;
    std::vector<Ticks> widths;
    widths.reserve(waves.size() + 1);
    for (const Ticks length : waves)
        widths.push_back(std::min(length, longestShown));
    if (!stage.rules.wavesRepeat || clock.left == 0)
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

void paintLensClocks(QPainter& painter, const QRectF& row, const Stage& stage, const GameState& state) {
    const auto part = [&](qreal from, qreal to) {
        return row.adjusted(row.width() * from, 0, -row.width() * (1 - to), 0);
    };
    paintLensWaves(painter, part(0, 0.48), stage, state.waves);
    fillLensBar(painter, labelLensBar(painter, part(0.5, 0.68), tr("Fright: %1").arg(lensSeconds(state.frightLeft))),
                state.frightLeft / std::max<qreal>(stage.tuning.fright, 1), look::text);
    const House& house = state.house;
    const Ticks wait = house.nextOut < 0 ? 0 : std::max(stage.tuning.releaseIdle - house.idle, 0);
    const QString label = house.nextOut < 0      ? tr("House: no one waits")
                          : house.sharedCounting ? tr("House (shared): %1 idle").arg(lensSeconds(wait))
                                                 : tr("House: out after %1 idle").arg(lensSeconds(wait));
    fillLensBar(painter, labelLensBar(painter, part(0.7, 1), label),
                wait / std::max<qreal>(stage.tuning.releaseIdle, 1), look::muted);
}

} // namespace

QColor lensColorOf(const Match& match, const Theme& theme, int ghost) {
    const BoardGhost& seat = match.stage().board->ghosts()[ghost];
    return theme.ghostColor(seat.personality, seat.color);
}

QString lensCaptionOf(const Match& match, int ghost) {
    return tr("%1: %2").arg(personalityName(match.stage().board->ghosts()[ghost].personality),
                            lensModeOf(match.stage(), match.state(), ghost));
}

int lensPanelHeight(const Match& match, int width) {
    const int columns = lensColumns(width);
    return 2 * lensPadding + lensRow * (3 + (match.state().ghostCount + columns - 1) / columns) - 4;
}

void paintLensPanel(QPainter& painter, const QRect& box, const Match& match, const Theme& theme, const QString& keys) {
    const GameState& state = match.state();
    painter.fillRect(box, look::panel);
    painter.setFont(plateFont(13, QFont::DemiBold));
    QRectF row(box.left() + 16, box.top() + lensPadding - 2, box.width() - 32, lensRow);
    QString figures = tr("Score %1 · Round %2 · Lives %3")
                          .arg(QLocale().toString(qlonglong{state.score}))
                          .arg(state.round)
                          .arg(state.lives);
    if (const QuestFacts quest = QuestFacts::of(match.stage(), state, state.keys, theme); quest.secondsLeft)
        figures = tr("%1 · Time %2").arg(figures, quest.clock());
    if (!state.keys.empty())
        figures = tr("%1 · Keys %2").arg(figures, QString::fromStdString(lettersOf(state.keys)).toUpper());
    writeLensText(painter, row, figures, look::accent);
    const int used = painter.fontMetrics().horizontalAdvance(figures) + lensPadding;
    painter.setFont(plateFont(13));
    writeLensText(painter, row.adjusted(used, 0, 0, 0), tr("Sets no score · %1").arg(keys), look::muted,
                  Qt::AlignRight);
    row.translate(0, lensRow);
    paintLensClocks(painter, row, match.stage(), state);
    row.translate(0, 2 * lensRow - 4);
    const int columns = lensColumns(box.width());
    const qreal width = row.width() / columns;
    for (int ghost = 0; ghost < state.ghostCount; ++ghost) {
        const int line = ghost / columns;
        const QRectF cell(row.left() + ghost % columns * width, row.top() + line * lensRow, width, lensRow);
        writeLensText(painter, cell, lensCaptionOf(match, ghost), lensColorOf(match, theme, ghost));
    }
}

} // namespace mw
