#pragma once

#include "editor/analysis/analyst.h"
#include "editor/canvas/overlay.h"
#include "engine/bots/habits.h"
#include "engine/bots/tally.h"
#include "engine/words/bot_words.h"

#include <QColor>
#include <QImage>
#include <QMenu>

class QActionGroup;

namespace mw {

class Canvas;

/// Which heat map is on the maze, if any, and of which bot.
///
/// Actions: `heatDeaths`, `heatTraffic`, `heatLastDots` and `nextHeat`.
class HeatMenu : public QMenu {
    Q_OBJECT

public:
    explicit HeatMenu(QWidget* parent);

    std::optional<Heat> heat() const;
    Skill skill() const { return m_skill; }
    void setSkill(Skill skill);
    /// A switch for each map, in the order of Heat. At most one is on.
    QList<QAction*> switches() const;

signals:
    void choiceChanged();

private:
    void chooseNext();

    QActionGroup* m_switches;
    Skill m_skill = Skill::Regular;
};

/// The chosen heat map over the dimmed maze, and its legend at the foot of the canvas.
class HeatOverlay : public QObject, public Overlay {
    Q_OBJECT

public:
    HeatOverlay(Canvas& canvas, const Analyst& analyst, const HeatMenu& choice);

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    /// All that the map depends on. It is made anew only when this changes.
    struct Subject {
        /// Empty while no map is chosen.
        QString title;
        QString absence;
        std::uint64_t fingerprint = 0;
        int games = 0;

        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void showHeat(Heat heat, const Tally& tally, QSize tiles);
    QString absenceText() const;
    void paintLegend(QPainter& painter) const;

    Canvas& m_canvas;
    const Analyst& m_analyst;
    const HeatMenu& m_choice;
    Subject m_subject;
    /// A pixel for each tile. Null while there is nothing to show.
    QImage m_picture;
    /// What the hottest color stands for, or else why there is no picture.
    QString m_scale;
};

} // namespace mw
