#include "editor/analysis/heat_menu.h"

#include "editor/analysis/analysis_text.h"
#include "editor/ui/controls.h"

#include <QActionGroup>

namespace mw {

HeatMenu::HeatMenu(QWidget* parent) : QMenu(tr("&Heat Map"), parent), m_switches(new QActionGroup(this)) {
    constexpr std::array names{"heatDeaths", "heatTraffic", "heatLastDots"};
    m_switches->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Heat kind : allHeats)
        m_switches
            ->addAction(makeAction(this, names[ordinal(kind)], AnalysisText::name(kind), {}, AnalysisText::help(kind)))
            ->setCheckable(true);
    QAction* next = makeAction(this, "nextHeat", tr("&Next Heat Map"), {tr("Shift+H")},
                               tr("Shows each heat map in turn, and then none."));
    addActions(switches());
    addSeparator();
    addAction(next);
    connect(m_switches, &QActionGroup::triggered, this, &HeatMenu::choiceChanged);
    connect(next, &QAction::triggered, this, &HeatMenu::chooseNext);
}

std::optional<Heat> HeatMenu::heat() const {
    const qsizetype place = switches().indexOf(m_switches->checkedAction());
    return place < 0 ? std::nullopt : std::optional(allHeats[place]);
}

void HeatMenu::setSkill(Skill skill) {
    m_skill = skill;
    emit choiceChanged();
}

QList<QAction*> HeatMenu::switches() const {
    return m_switches->actions();
}

void HeatMenu::chooseNext() {
    // After the last map, its own switch turns it off.
    const QList<QAction*> all = switches();
    all.value(all.indexOf(m_switches->checkedAction()) + 1, all.last())->trigger();
}

} // namespace mw
