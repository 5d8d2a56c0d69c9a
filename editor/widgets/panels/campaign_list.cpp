#include "editor/widgets/panels/campaign_list.h"

#include "editor/ui/look.h"
#include "engine/bots/proof.h"
#include "engine/level/validate.h"
#include "engine/render/snapshot.h"
#include "engine/render/user_text.h"

namespace mw {

CampaignList::CampaignList() {
    setObjectName("campaignList");
    setAccessibleName(tr("Levels of the campaign"));
    setIconSize({40, 40});
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Queued, so that the drop is over before the rows are written again.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this] {
            m_listed.clear();
            emit dragged(currentRow());
        },
        Qt::QueuedConnection);
}

void CampaignList::present(const std::vector<Level>& levels, std::size_t chosen) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(levels))
        delete takeItem(count() - 1);
    while (count() < std::ssize(levels))
        addItem(QString());
    for (int row = 0; row < count(); ++row)
        if (row >= std::ssize(m_listed) || m_listed[row] != levels[row])
            describe(row, levels[row]);
    m_listed = levels;
    setCurrentRow(static_cast<int>(chosen));
}

void CampaignList::describe(int row, const Level& level) {
    const bool isBroken = hasErrors(validate(level));
    const QString name =
        level.name.empty() ? tr("Unnamed level") : isolated(QString::fromStdString(level.name).simplified());
    QString facts = tr("Round %1 · %2 × %3").arg(row + 1).arg(level.maze.width()).arg(level.maze.height());
    if (isBroken)
        facts = tr("%1 · has errors").arg(facts);
    else if (const std::optional<Proof> proof = savedProof(level);
             proof && proof->round == firstRoundInSlot(level, static_cast<std::size_t>(row)))
        facts = tr("%1 · has a proof").arg(facts);
    const QPixmap picture = QPixmap::fromImage(renderLevel(level, iconSize(), devicePixelRatioF()));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    item(row)->setText(name + '\n' + facts);
    item(row)->setForeground(isBroken ? look::error : look::text);
    item(row)->setIcon(icon);
}

} // namespace mw
