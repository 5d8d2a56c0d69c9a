#include "editor/panels/campaign/campaign_list.h"

#include "editor/document/goal_edits.h"
#include "editor/document/new_level.h"
#include "editor/files/new_level_dialog.h"
#include "editor/ui/controls.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/identify.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"
#include "engine/level/validate.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"
#include "engine/words/goal_words.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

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

namespace {

constexpr int cardTextLines = 4;
/// Round a card in its cell, and again inside its frame.
constexpr int cardMargin = 6;

void paintCardText(QPainter& painter, QRect line, const LevelCard& card) {
    line.setHeight(painter.fontMetrics().height());
    QFont font = painter.font();
    font.setBold(true);
    for (const auto& [text, color] : {card.title, card.goal, card.rate, card.proof}) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(line, Qt::AlignLeft, painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
        font.setBold(false);
    }
}

void paintBadge(QPainter& painter, QPoint topRight, const LevelCard::Verdict& verdict) {
    QRect badge(QPoint(), painter.fontMetrics().size(0, verdict.text) + QSize(10, 2));
    badge.moveTopRight(topRight);
    painter.setPen(verdict.color);
    painter.drawRoundedRect(badge, 4, 4);
    painter.drawText(badge, Qt::AlignCenter, verdict.text);
}

class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(const CampaignModel& levels, QListView& view)
        : QAbstractItemDelegate(&view), m_levels(levels), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int gap = m_view.isWrapping() ? cardMargin : 2;
        const QRect frame = option.rect.adjusted(cardMargin, gap, -cardMargin, -gap);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? look::frame : look::panel);
        if (index.row() < m_levels.levelCount()) {
            const LevelCard card = m_levels.cardAt(index.row());
            painter->setPen(card.isChosen ? QPen(look::accent, hasFocus ? 2 : 1) : QPen(look::frame));
            painter->drawRoundedRect(frame, 8, 8);
            paintLevel(*painter, frame.marginsRemoved(QMargins() + cardMargin + 2), card);
        } else {
            painter->setPen(QPen(hasFocus ? look::accent : look::muted, 1, Qt::DashLine));
            painter->drawRoundedRect(frame, 8, 8);
            painter->setPen(look::text);
            painter->drawText(frame, Qt::AlignCenter, "+  " + index.data().toString());
        }
        painter->restore();
    }

private:
    void paintLevel(QPainter& painter, QRect inside, const LevelCard& card) const {
        QRect picture = inside;
        if (m_view.isWrapping()) {
            inside.setTop(inside.bottom() - cardTextLines * painter.fontMetrics().height());
            picture.setBottom(inside.top() - 2 * cardMargin);
            QRect bar(inside.left(), inside.top() - cardMargin, inside.width(), 3);
            painter.fillRect(bar, look::frame);
            bar.setWidth(qRound(bar.width() * card.clears));
            painter.fillRect(bar, card.rate.color);
        } else {
            picture.setWidth(picture.height());
            inside.setLeft(picture.right() + 2 * cardMargin);
        }
        card.picture.paint(&painter, picture);
        paintCardText(painter, inside, card);
        if (!card.problems.text.isEmpty())
            paintBadge(painter, {inside.right(), picture.top()}, card.problems);
    }

    const CampaignModel& m_levels;
    const QListView& m_view;
};

} // namespace

CampaignList::CampaignList(CampaignModel& levels, QMenu& addMenu, Shape shape) : m_levels(levels), m_addMenu(addMenu) {
    setObjectName(shape == Shape::Rows ? "campaignList" : "campaignTiles");
    setAccessibleName(tr("Levels of the campaign"));
    setModel(&levels);
    setItemDelegate(new CardDelegate(levels, *this));
    setFlow(shape == Shape::Rows ? TopToBottom : LeftToRight);
    setWrapping(shape == Shape::Tiles);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The cells follow the width, which a bar that came and went would change.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&levels, &CampaignModel::refreshed, this, [this] {
        if (m_levels.chosenRow() < m_levels.levelCount())
            setCurrentIndex(m_levels.index(m_levels.chosenRow()));
    });
}

/// Tiles are as large as lets them all be seen, within limits.
QSize CampaignList::cellSize() const {
    const QSize room = viewport()->size();
    const int text = cardTextLines * fontMetrics().height() + 4 * cardMargin;
    if (!isWrapping())
        return {room.width(), text - 2};
    const int count = m_levels.rowCount();
    const int mostColumns = std::max(1, room.width() / (24 * fontMetrics().averageCharWidth()));
    for (int columns = std::min(mostColumns, room.width() / CampaignModel::pictureSide + 1);; ++columns) {
        const int width = (room.width() - 1) / columns;
        const int height = room.height() / ((count + columns - 1) / columns);
        if (height >= text + width * 3 / 4 || columns == mostColumns)
            return {width, std::clamp(height, text + width / 2, text + width)};
    }
}

void CampaignList::updateGeometries() {
    setGridSize(cellSize());
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(fontMetrics().height() * 2);
}

void CampaignList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (previous.isValid() && current.isValid() && current.row() < m_levels.levelCount() &&
        current.row() != m_levels.chosenRow())
        m_levels.choose(current.row());
}

void CampaignList::activateCurrent() {
    if (currentIndex().row() == m_levels.levelCount())
        m_addMenu.popup(viewport()->mapToGlobal(visualRect(currentIndex()).center()));
    else
        emit opened();
}

void CampaignList::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key()))
        activateCurrent();
    else if (event->key() == Qt::Key_Escape && m_dropRow) {
        m_pressedAt.reset();
        m_dropRow.reset();
        viewport()->update();
    } else
        QListView::keyPressEvent(event);
}

// Qt's own dragging marks a place only above or below a row, and would have the model move it before the document.
void CampaignList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex pressed = indexAt(event->pos());
    if (!pressed.isValid())
        return;
    setCurrentIndex(pressed);
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
}

void CampaignList::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    if (!m_pressedAt || currentIndex().row() == m_levels.levelCount() ||
        (!m_dropRow && (m_pointer - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    const QModelIndex under = indexAt(m_pointer);
    m_dropRow =
        under.isValid() ? std::min(under.row(), m_levels.levelCount() - 1) : m_dropRow.value_or(m_levels.chosenRow());
    scrollTo(under);
    viewport()->update();
}

void CampaignList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<int> row = std::exchange(m_dropRow, std::nullopt);
    if (std::exchange(m_pressedAt, std::nullopt) && !row)
        activateCurrent();
    else if (row && *row != m_levels.chosenRow())
        m_levels.moveChosenTo(*row);
    viewport()->update();
}

void CampaignList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_dropRow || m_levels.chosenRow() >= m_levels.levelCount())
        return;
    QPainter painter(viewport());
    const QRect cell = visualRect(m_levels.index(*m_dropRow));
    const bool isAfter = *m_dropRow > m_levels.chosenRow();
    painter.fillRect(isWrapping() ? QRect(isAfter ? cell.right() - 2 : cell.left(), cell.top(), 3, cell.height())
                                  : QRect(cell.left(), isAfter ? cell.bottom() - 2 : cell.top(), cell.width(), 3),
                     look::accent);
    painter.setOpacity(0.85);
    m_levels.cardAt(m_levels.chosenRow()).picture.paint(&painter, QRect(m_pointer - QPoint(45, 45), QSize(90, 90)));
}

CampaignAddMenu::CampaignAddMenu(DocumentFile& file, FileController& files, QWidget* parent)
    : QMenu(parent), m_file(file), m_files(files) {
    addAction(tr("&New Level…"), this, &CampaignAddMenu::addBlank)->setObjectName("addBlankLevel");
    addAction(tr("From &Files…"), this, &CampaignAddMenu::chooseFiles);
    QMenu* builtIns = addMenu(tr("&Built-in Maze"));
    builtIns->setObjectName("addBuiltInLevel");
    connect(
        builtIns, &QMenu::aboutToShow, this, [this, builtIns] { listBuiltIns(*builtIns); }, Qt::SingleShotConnection);
}

void CampaignAddMenu::addBlank() {
    NewLevelDialog dialog(parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    // A new level starts at the round of its place in the campaign.
    m_file.document().rewrite(
        [&](const LevelText& campaign) { return withLevelsAdded(campaign, {newLevelText(dialog.wanted())}); },
        tr("Add Level"));
}

void CampaignAddMenu::chooseFiles() {
    addFiles(QFileDialog::getOpenFileNames(parentWidget(), tr("Add Levels"), QFileInfo(m_file.path()).path(),
                                           openableFilesFilter()));
}

void CampaignAddMenu::listBuiltIns(QMenu& menu) {
    for (const char* path : builtInCampaignPaths) {
        const auto campaign = loadFile(path);
        QMenu& levels = *menu.addMenu(menuText(QString::fromStdString(campaign->name)));
        for (std::size_t index = 0; index < campaign->levels.size(); ++index)
            levels.addAction(menuText(QString::fromStdString(campaign->levels[index].level.name)), this,
                             [this, path, index] { addLevels({*textAlone(*loadFile(path), roundOf(Slot(index)))}); });
    }
}

void CampaignAddMenu::addFiles(const QStringList& paths) {
    if (paths.size() == 1 && identifyFile(paths.first()).isForImporter()) {
        m_files.bring(paths.first());
        return;
    }
    std::vector<LevelText> levels;
    for (const QString& path : paths) {
        const auto file = loadFile(path);
        auto text = file ? selfContained(*file) : file.error();
        if (!text) {
            showFailure(parentWidget(), tr("No level was added."), text.error());
            return;
        }
        levels.push_back(std::move(*text));
    }
    if (!levels.empty())
        addLevels(levels);
}

void CampaignAddMenu::addLevels(const std::vector<LevelText>& levels) {
    m_file.document().rewrite([&](const LevelText& campaign) { return withLevelsAddedUnchanged(campaign, levels); },
                              tr("Add Level"));
}

} // namespace mw
