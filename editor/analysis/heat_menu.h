#pragma once

#include "engine/bots/habits.h"
#include "engine/bots/tally.h"

#include <QMenu>

class QActionGroup;

namespace mw {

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

} // namespace mw
