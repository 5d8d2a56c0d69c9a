#include "editor/panels/campaign/campaign_list.h"

#include "editor/ui/look.h"
#include "engine/bots/proof.h"
#include "engine/level/fingerprint.h"
#include "engine/level/validate.h"
#include "engine/render/level_pictures.h"
#include "engine/render/user_text.h"

#include <QPainter>
#include <QStyle>
#include <QStyledItemDelegate>

#include <algorithm>

namespace mw {
namespace {

constexpr int listedFingerprintRole = Qt::UserRole;
constexpr int listedRateRole = Qt::UserRole + 1;
constexpr int isRateFinalRole = Qt::UserRole + 2;

/// Writes a level's rate at the right of its row.
class RateDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString rate = index.data(listedRateRole).toString();
        const QString caption = CampaignList::tr("regular bot");
        const int width =
            std::max(option.fontMetrics.horizontalAdvance(rate), option.fontMetrics.horizontalAdvance(caption)) + 16;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        QStyleOptionViewItem rest = option;
        rest.rect.adjust(0, 0, -width, 0);
        QStyledItemDelegate::paint(painter, rest, index);
        if (rate.isEmpty())
            return;
        const QRect box = option.rect.adjusted(0, 0, -8, 0);
        painter->save();
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? look::text : look::muted);
        painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, '\n' + caption);
        painter->setPen(index.data(isRateFinalRole).toBool() ? look::accent : look::muted);
        painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, rate + "\n ");
        painter->restore();
    }
};

} // namespace

CampaignList::CampaignList() {
    setObjectName("campaignList");
    setAccessibleName(tr("Levels of the campaign"));
    setIconSize({40, 40});
    setItemDelegate(new RateDelegate(this));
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

void CampaignList::present(const std::vector<Level>& levels, Slot chosen) {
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
    showRates(m_surveys);
}

void CampaignList::showRates(const BotSurveys& surveys) {
    m_surveys = surveys;
    for (int row = 0; row < count(); ++row) {
        const BotSurvey* survey = row < std::ssize(surveys) ? surveys[row].get() : nullptr;
        const bool isKnown = survey != nullptr && survey->regular().games > 0 &&
                             survey->fingerprint == item(row)->data(listedFingerprintRole).toULongLong();
        const QString rate = isKnown ? rateText(survey->regular()) : QString();
        item(row)->setData(listedRateRole, rate);
        item(row)->setData(isRateFinalRole, isKnown && survey->isDone());
        item(row)->setData(Qt::AccessibleDescriptionRole, isKnown ? tr("Regular bot: %1").arg(rate) : QString());
    }
}

void CampaignList::describe(int row, const Level& level) {
    const bool isBroken = hasErrors(validate(level));
    const QString name =
        level.name.empty() ? tr("Unnamed level") : isolated(QString::fromStdString(level.name).simplified());
    const TableRound round = firstRoundInSlot(level, Slot(row));
    QString facts = tr("Round %1 · %2 × %3").arg(round).arg(level.maze.width()).arg(level.maze.height());
    if (isBroken)
        facts = tr("%1 · has errors").arg(facts);
    else if (const std::optional<Proof> proof = savedProof(level); proof && proof->round == round)
        facts = tr("%1 · has a proof").arg(facts);
    const QPixmap picture = QPixmap::fromImage(renderLevel(level, iconSize(), devicePixelRatioF()));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    item(row)->setText(name + '\n' + facts);
    item(row)->setForeground(isBroken ? look::error : look::text);
    item(row)->setIcon(icon);
    item(row)->setData(listedFingerprintRole, qulonglong{fingerprintOf(level)});
}

} // namespace mw
