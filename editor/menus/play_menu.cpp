#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/level/validate.h"

#include <QPushButton>
#include <QSpinBox>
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
        lines = lines.first(mostListed) << tr("…and %1 more.").arg(more);
    return tr("This level cannot be played yet.") + "\n\n" + lines.join('\n');
}

Level withStartAt(Level level, Cell cell) {
    moveMark(level, Tile::Start, Spot::at(cell));
    return level;
}

/// True if the user took fixes that leave no error.
bool offerFixes(EditorContext& editor) {
    Level fixed = withSafeFixes(editor.document.level());
    const bool fixesSuffice = !hasErrors(validate(fixed));
    PlainMessage box(&editor.window, QMessageBox::Warning, errorSummary(editor.document.problems()),
                     QMessageBox::Cancel);
    QPushButton* show = box.addButton(tr("&Show me"), QMessageBox::ActionRole);
    box.setDefaultButton(show);
    QPushButton* fix = nullptr;
    if (fixed != editor.document.level()) {
        fix = box.addButton(fixesSuffice ? tr("&Fix and play") : tr("&Fix what can be"), QMessageBox::AcceptRole);
        fix->setObjectName("fixAndPlay");
        box.setDefaultButton(fix);
        box.setInformativeText(tr("Fixing turns sealed floor to void and removes dots out of reach. You can undo it."));
    }
    box.exec();

    if (box.clickedButton() == box.button(QMessageBox::Cancel))
        return false;
    if (fix != nullptr && box.clickedButton() == fix)
        editor.document.edit(std::move(fixed), tr("Fix Problems"));
    if (!hasErrors(editor.document.problems()))
        return true;
    emit editor.problemChosen(editor.document.problems().front());
    return false;
}

void playtestLevel(EditorContext& editor) {
    editor.document.commitDraft();
    if (!hasErrors(editor.document.problems()) || offerFixes(editor))
        emit editor.playtestRequested(editor.document.level(), editor.document.choice().round());
}

void playtestFromCursor(EditorContext& editor) {
    editor.document.commitDraft();
    if (!editor.canvas.pointer() || !editor.document.level().maze.contains(editor.canvas.pointer()->cell)) {
        editor.report(tr("Point at a tile of the maze, then press Shift+F5 to play from there."));
        return;
    }
    const Cell cell = editor.canvas.pointer()->cell;
    const QString refusal = tr("Cannot start at x %1, y %2.").arg(cell.x).arg(cell.y) + ' ';
    if (const Tile tile = editor.document.level().maze[cell]; isPiece(tile)) {
        editor.report(refusal + tr("%1 is there; point beside it.").arg(pieceName(tile)));
        return;
    }
    // Moving the start may be all that a level with errors needs.
    const auto isOpen = [&] { return canWalk(Walker::Player, editor.document.level().maze[cell]); };
    if (isOpen() && hasErrors(editor.document.problems()) &&
        hasErrors(validate(withStartAt(editor.document.level(), cell))) && !offerFixes(editor))
        return;
    const Level moved = withStartAt(editor.document.level(), cell);
    if (!isOpen())
        editor.report(refusal + tr("The player cannot stand there; point at a corridor."));
    else if (const std::vector<Problem> problems = validate(moved); hasErrors(problems))
        editor.report(refusal + problemText(problems.front()));
    else
        emit editor.playtestRequested(moved, editor.document.choice().round());
}

/// Stops at each level that has errors, and shows it.
void playCampaign(EditorContext& editor) {
    editor.document.commitDraft();
    const Campaign campaign = editor.document.campaign();
    for (Slot index = 0; index < campaign.levels.size(); ++index) {
        if (!hasErrors(validate(campaign.levels[index])))
            continue;
        editor.document.chooseLevel(index);
        if (editor.document.chosenLevel() != index || !offerFixes(editor))
            return;
    }
    emit editor.campaignPlayRequested(editor.document.campaign());
}

QSpinBox* makeRoundChooser(Choice& choice) {
    auto* chooser = makeNamed<QSpinBox>("roundChooser");
    chooser->setAccessibleName(tr("Round to playtest"));
    chooser->setToolTip(tr("The round that a playtest starts in"));
    chooser->setPrefix(tr("Round "));
    chooser->setRange(1, maxRound);
    QObject::connect(chooser, &QSpinBox::valueChanged, &choice,
                     [&choice](int round) { choice.setRound(TableRound(round)); });
    QObject::connect(&choice, &Choice::roundChanged, chooser, &QSpinBox::setValue);
    return chooser;
}

void fillPlayBar(QToolBar& toolBar, QSpinBox* round, QAction* play) {
    auto* gap = makeNamed<QWidget>("toolBarGap");
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(gap);
    toolBar.addWidget(round);
    toolBar.addWidget(makeLabeledButton("playButton", play));
}

} // namespace

void installPlayMenu(EditorContext& editor) {
    QMenu& menu = editor.menus.play;
    QSpinBox* round = makeRoundChooser(editor.document.choice());
    QAction* play = addCommand(menu, "playtest", tr("&Playtest"), {tr("F5")},
                               tr("Plays the level as it is. Esc returns."), [&editor] { playtestLevel(editor); });
    play->setIconText(tr("Play  F5"));
    play->setIconVisibleInMenu(false);
    addCommand(menu, "playFromCursor", tr("Playtest from &Cursor"), {tr("Shift+F5")},
               tr("Starts on the tile under the cursor. The level keeps its own start."),
               [&editor] { playtestFromCursor(editor); });
    addCommand(menu, "laterRound", tr("&Later Round"), {tr("Ctrl+]")}, round->toolTip(), [round] { round->stepUp(); });
    addCommand(menu, "earlierRound", tr("&Earlier Round"), {tr("Ctrl+[")}, round->toolTip(),
               [round] { round->stepDown(); });
    menu.addSeparator();
    QAction* playAll =
        addCommand(menu, "playCampaign", tr("Play &Campaign"), {tr("Ctrl+F5")},
                   tr("Plays every level in order, from round 1. Esc returns."), [&editor] { playCampaign(editor); });
    playAll->setEnabled(editor.document.isCampaign());
    QObject::connect(&editor.document, &Document::changed, playAll,
                     [&editor, playAll] { playAll->setEnabled(editor.document.isCampaign()); });
    QObject::connect(&editor, &EditorContext::campaignPlayWanted, playAll, &QAction::trigger);
    fillPlayBar(editor.playBar, round, play);
}

} // namespace mw
