#include "editor/panels/campaign/campaign_list.h"

#include "editor/document/goal_edits.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"
#include "engine/level/validate.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"
#include "engine/words/goal_words.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

LevelCard::Verdict proofVerdictOf(const SavedStatus& status) {
    using enum SavedStatus::Kind;
    if (status.kind == Holds)
        return {mw::tr("Proven: %1").arg(markText(status.mark)), look::success};
    if (status.kind == Stale)
        return {mw::tr("Stale proof"), look::warning};
    return {status.kind == Checking ? mw::tr("Checking the proof…") : mw::tr("No proof"), look::muted};
}

LevelCard::Verdict problemsVerdictOf(int errors, int warnings) {
    if (errors > 0)
        return {errors == 1 ? mw::tr("1 error") : mw::tr("%1 errors").arg(errors), look::error};
    if (warnings > 0)
        return {warnings == 1 ? mw::tr("1 warning") : mw::tr("%1 warnings").arg(warnings), look::warning};
    return {};
}

} // namespace

CampaignModel::CampaignModel(EditorContext& editor, QObject* parent) : QAbstractListModel(parent), m_editor(editor) {
    connect(&editor.analyst, &Analyst::changed, this, &CampaignModel::repaintCards);
    connect(&editor.proofs, &ProofKeeper::changed, this, &CampaignModel::repaintCards);
    m_examining.onResult([this](const Findings& findings) {
        const std::shared_ptr<Entry> entry = std::exchange(m_examined, nullptr);
        entry->findings = findings;
        entry->picture = QPixmap::fromImage(std::exchange(entry->findings->picture, {}));
        repaintCards();
    });
}

void CampaignModel::refresh() {
    if (m_editor.document.hasDraft())
        return;
    std::vector<std::shared_ptr<Entry>> entries;
    for (Level& level : withFirstLives(m_editor.document.campaign()).levels) {
        auto old = std::ranges::find_if(m_entries, [&](const auto& each) { return each->level == level; });
        if (old != m_entries.end()) {
            entries.push_back(*old);
            continue;
        }
        old = std::ranges::find_if(m_entries, [&](const auto& each) { return each->level.name == level.name; });
        entries.push_back(
            std::make_shared<Entry>(Entry{std::move(level), old != m_entries.end() ? (*old)->picture : QIcon()}));
    }
    // Not a reset, which would scroll the views to their tops.
    emit layoutAboutToBeChanged();
    m_entries = std::move(entries);
    for (const QModelIndex& kept : persistentIndexList())
        changePersistentIndex(kept, index(kept.row()));
    emit layoutChanged();
    emit refreshed();
}

void CampaignModel::examine(const std::shared_ptr<Entry>& entry) const {
    // Each result repaints the cards in sight, and the first that still lacks one comes next.
    if (m_examined)
        return;
    m_examined = entry;
    m_examining.start([level = entry->level, ratio = m_editor.canvas.devicePixelRatioF()](QPromise<Findings>& promise) {
        const QSize tiles(level.maze.width(), level.maze.height());
        Findings found{renderLevel(level, tiles.scaled(pictureSide, pictureSide, Qt::KeepAspectRatio), ratio),
                       fingerprintOf(level)};
        for (const Problem& problem : validate(level))
            ++(isError(problem.code) ? found.errors : found.warnings);
        promise.addResult(std::move(found));
    });
}

LevelCard CampaignModel::cardAt(int row) const {
    const Entry& entry = *m_entries[row];
    const Level& level = entry.level;
    LevelCard card;
    card.picture = entry.picture;
    const QString name = level.name.empty() ? tr("Unnamed") : isolated(QString::fromStdString(level.name).simplified());
    card.title = {QString::number(row + 1) + ". " + name, look::text};
    card.goal = {goalTitle(goalOf(level.rules).kind), look::muted};
    card.proof = proofVerdictOf(m_editor.proofs.statusOf(Slot(row)));
    card.isChosen = row == chosenRow();
    if (!entry.findings) {
        examine(m_entries[row]);
        return card;
    }
    card.problems = problemsVerdictOf(entry.findings->errors, entry.findings->warnings);
    // The surveys lag behind an edit, so one is found by what it played and not by its place.
    for (const auto& survey : m_editor.analyst.levels()) {
        if (survey->fingerprint != entry.findings->fingerprint || survey->round != firstRoundInSlot(level, Slot(row)) ||
            survey->regular().games == 0)
            continue;
        card.rate = {tr("Regular bot: %1").arg(clearsText(survey->regular())),
                     survey->isDone() ? look::accent : look::muted};
        card.clears = survey->regular().clearRate();
    }
    return card;
}

QVariant CampaignModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    if (index.row() >= levelCount())
        return tr("Add a level");
    const LevelCard card = cardAt(index.row());
    QStringList parts{card.title.text, card.goal.text, card.rate.text, card.proof.text, card.problems.text};
    parts.removeAll(QString());
    return parts.join(", ");
}

void CampaignModel::repaintCards() {
    emit dataChanged(index(0), index(levelCount()));
}

// The document may refuse these two, and then the views must go back to what it says.
void CampaignModel::choose(int row) {
    m_editor.document.chooseLevel(Slot(row));
    emit refreshed();
}

void CampaignModel::moveChosenTo(int row) {
    m_editor.document.rewrite([row](const LevelText& campaign) { return withChosenMoved(campaign, Slot(row)); },
                              tr("Move Level"));
    emit refreshed();
}

} // namespace mw
