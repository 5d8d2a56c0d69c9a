#include "editor/menus/play_menu.h"

#include "editor/canvas/canvas.h"
#include "editor/document/piece_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/panels/problems/problem_model.h"
#include "editor/ui/controls.h"
#include "engine/level/fixes.h"
#include "engine/level/validate.h"

#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace mw {
namespace {

QString errorSummary(const std::vector<Problem>& problems) {
    constexpr qsizetype mostListed = 5;
    QStringList lines;
    for (const Problem& problem : problems)
        if (isError(problem.code))
            lines << "•  " + problemText(problem);
    if (const qsizetype more = lines.size() - mostListed; more > 0)
        lines = lines.first(mostListed) << PlayMenu::tr("…and %1 more.").arg(more);
    return PlayMenu::tr("This level cannot be played yet.") + "\n\n" + lines.join('\n');
}

Level withStartAt(Level level, Cell cell) {
    moveMark(level, Tile::Start, Spot::at(cell));
    return level;
}

} // namespace

PlayMenu::PlayMenu(Document& document, const Canvas& canvas, QToolBar& toolBar, QWidget* parent)
    : QMenu(tr("&Play"), parent), m_document(document), m_canvas(canvas), m_round(new QSpinBox) {
    m_round->setObjectName("roundChooser");
    m_round->setAccessibleName(tr("Round to playtest"));
    m_round->setToolTip(tr("The round that a playtest starts in"));
    m_round->setPrefix(tr("Round "));
    m_round->setRange(1, maxRound);
    connect(m_round, &QSpinBox::valueChanged, this,
            [this](int round) { m_document.choice().setRound(TableRound(round)); });
    connect(&document.choice(), &Choice::roundChanged, m_round, &QSpinBox::setValue);

    QAction* play = addCommand(*this, "playtest", tr("&Playtest"), {tr("F5")},
                               tr("Plays the level as it is. Esc returns."), [this] { playtest(); });
    play->setIconText(tr("Play  F5"));
    play->setIconVisibleInMenu(false);
    addCommand(*this, "playFromCursor", tr("Playtest from &Cursor"), {tr("Shift+F5")},
               tr("Starts on the tile under the cursor. The level keeps its own start."),
               [this] { playtestFromCursor(); });
    addCommand(*this, "laterRound", tr("&Later Round"), {tr("Ctrl+]")}, m_round->toolTip(),
               [this] { m_round->stepUp(); });
    addCommand(*this, "earlierRound", tr("&Earlier Round"), {tr("Ctrl+[")}, m_round->toolTip(),
               [this] { m_round->stepDown(); });
    addSeparator();
    QAction* playAll =
        addCommand(*this, "playCampaign", tr("Play &Campaign"), {tr("Ctrl+F5")},
                   tr("Plays every level in order, from round 1. Esc returns."), [this] { playCampaign(); });
    playAll->setEnabled(document.isCampaign());
    connect(&document, &Document::changed, playAll, [this, playAll] { playAll->setEnabled(m_document.isCampaign()); });
    fillToolBar(toolBar, play);
}

void PlayMenu::playCampaign() {
    m_document.commitDraft();
    const Campaign campaign = m_document.campaign();
    for (Slot index = 0; index < campaign.levels.size(); ++index) {
        if (!hasErrors(validate(campaign.levels[index])))
            continue;
        m_document.chooseLevel(index);
        if (m_document.chosenLevel() != index || !offerFixes())
            return;
    }
    emit campaignPlayRequested(m_document.campaign());
}

void PlayMenu::fillToolBar(QToolBar& toolBar, QAction* play) {
    auto* gap = new QWidget;
    gap->setObjectName("toolBarGap");
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* button = new QToolButton;
    button->setObjectName("playButton");
    button->setDefaultAction(play);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar.addWidget(gap);
    toolBar.addWidget(m_round);
    toolBar.addWidget(button);
}

void PlayMenu::playtest() {
    m_document.commitDraft();

    if (!hasErrors(m_document.problems()) || offerFixes())
        emit playtestRequested(m_document.level(), m_document.choice().round());
}

void PlayMenu::playtestFromCursor() {
    m_document.commitDraft();

    if (!m_canvas.pointer() || !m_document.level().maze.contains(m_canvas.pointer()->cell)) {
        emit reported(tr("Point at a tile of the maze, then press Shift+F5 to play from there."));
        return;
    }
    const Cell cell = m_canvas.pointer()->cell;
    const QString refusal = tr("Cannot start at x %1, y %2.").arg(cell.x).arg(cell.y) + ' ';
    if (const Tile tile = m_document.level().maze[cell]; isPiece(tile)) {
        emit reported(refusal + tr("%1 is there; point beside it.").arg(pieceName(tile)));
        return;
    }
    // Moving the start may be all that a level with errors needs.
    const auto isOpen = [&] { return canWalk(Walker::Player, m_document.level().maze[cell]); };
    if (isOpen() && hasErrors(m_document.problems()) && hasErrors(validate(withStartAt(m_document.level(), cell))) &&
        !offerFixes())
        return;
    const Level moved = withStartAt(m_document.level(), cell);
    if (!isOpen())
        emit reported(refusal + tr("The player cannot stand there; point at a corridor."));
    else if (const std::vector<Problem> problems = validate(moved); hasErrors(problems))
        emit reported(refusal + problemText(problems.front()));
    else
        emit playtestRequested(moved, m_document.choice().round());
}

bool PlayMenu::offerFixes() {
    Level fixed = withSafeFixes(m_document.level());
    const bool fixesSuffice = !hasErrors(validate(fixed));
    PlainMessage box(parentWidget(), QMessageBox::Warning, errorSummary(m_document.problems()), QMessageBox::Cancel);
    QPushButton* show = box.addButton(tr("&Show me"), QMessageBox::ActionRole);
    box.setDefaultButton(show);
    QPushButton* fix = nullptr;
    if (fixed != m_document.level()) {
        fix = box.addButton(fixesSuffice ? tr("&Fix and play") : tr("&Fix what can be"), QMessageBox::AcceptRole);
        fix->setObjectName("fixAndPlay");
        box.setDefaultButton(fix);
        box.setInformativeText(tr("Fixing turns sealed floor to void and removes dots out of reach. You can undo it."));
    }
    box.exec();

    if (box.clickedButton() == box.button(QMessageBox::Cancel))
        return false;
    if (fix != nullptr && box.clickedButton() == fix)
        m_document.edit(std::move(fixed), tr("Fix Problems"));
    if (!hasErrors(m_document.problems()))
        return true;
    emit problemChosen(m_document.problems().front());
    return false;
}

} // namespace mw
