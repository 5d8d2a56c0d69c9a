#pragma once

#include "editor/page/editor_context.h"

// Each feature adds its own commands, panels and layers to the editor, and they live as long as it does.
namespace mw {

/// Takes an action for each stamp, whenever the stamps change.
using ShowStamps = std::function<void(const QList<QAction*>&)>;

// editor/menus
void installFileMenu(EditorContext& editor);
void installEditMenu(EditorContext& editor);
void installTools(EditorContext& editor);
void installPalette(EditorContext& editor);
void installStamps(EditorContext& editor, const ShowStamps& showInPalette);
/// Fillings for the selection or an outline.
void installFinish(EditorContext& editor);
/// Zoom, the grid and the signals' flips.
void installView(EditorContext& editor);
/// Edits to the maze as a whole.
void installMazeMenu(EditorContext& editor);
void showResizeDialog(EditorContext& editor);
/// The round chooser and the playtests, which let only levels without errors through.
void installPlayMenu(EditorContext& editor);

// editor/canvas
void installCanvasInput(EditorContext& editor);
void installSignField(EditorContext& editor);
/// The mirror's axes, the selection, the ghosts' corners, waypoints and posts, and what a click would change.
void installGuides(EditorContext& editor);
/// The ghosts' routes and the probe.
void installForecasts(EditorContext& editor);
/// Problems' tiles, and what is out of reach.
void installProblemMarks(EditorContext& editor);

// editor/panels and editor/source
void installLevelPanel(EditorContext& editor);
void installTablePanel(EditorContext& editor);
void installGhostsPanel(EditorContext& editor);
void installRulesPanel(EditorContext& editor);
void installSourcePanel(EditorContext& editor);
void installProblemsPanel(EditorContext& editor);
/// The Campaign tab, and the campaign at a glance.
void installCampaign(EditorContext& editor);

// editor/files
/// Returns when the user closes it.
void showPublishDialog(EditorContext& editor);

// editor/analysis
void installAnalysisPanel(EditorContext& editor);
/// Where the last playtest went.
void installTrail(EditorContext& editor);
/// Friends' replays, on the maze and under it. Returns the command that asks for files, for a panel.
QAction* installPeopleBar(EditorContext& editor);
/// Adds the heat maps to the canvas and the View menu. Returns their switches, for a panel.
QLayout* installHeatMap(EditorContext& editor);
/// Adds the proof's commands to the Play menu. Returns the bar, for a panel. `reveal` is called after each command.
QWidget* installProofBar(EditorContext& editor, const std::function<void()>& reveal);
/// Returns the row that opens the tuner, for a panel.
QWidget* installTuneBar(EditorContext& editor);
/// Offers to keep a clean playtest as the level's proof.
void installPlaytestOffer(EditorContext& editor);

// editor/page
/// Says what the last edit dropped or could not do exactly.
void installNotesBar(EditorContext& editor);
void installHelp(EditorContext& editor);
void installStatusLine(EditorContext& editor);

} // namespace mw
