#pragma once

#include "editor/page/editor_context.h"

// Each feature adds its own commands, panels and layers to the editor, and they live as long as it does.
namespace mw {

// editor/menus
void installFileMenu(EditorContext& editor);
void installEditMenu(EditorContext& editor);
/// With the palette, and the mouse and keys on the canvas.
void installTools(EditorContext& editor);
/// Zoom, the grid and the signals' flips.
void installView(EditorContext& editor);
/// Edits to the maze as a whole.
void installMazeMenu(EditorContext& editor);
/// The round chooser and the playtests, which let only levels without errors through.
void installPlayMenu(EditorContext& editor);

// editor/canvas/overlays
/// The ghosts' routes and the probe.
void installForecasts(EditorContext& editor);
/// Problems' tiles, and what is out of reach.
void installProblemMarks(EditorContext& editor);
/// Where the last playtest went.
void installTrail(EditorContext& editor);

// editor/panels
/// The Campaign tab, and the campaign at a glance.
void installCampaign(EditorContext& editor);

// editor/analysis
/// Offers to keep a clean playtest as the level's proof.
void installPlaytestOffer(EditorContext& editor);

// editor/page
/// Says what the last edit dropped or could not do exactly.
void installNotesBar(EditorContext& editor);
void installHelp(EditorContext& editor);
void installStatusLine(EditorContext& editor);
/// Carries the panels' places from one run to the next. It comes last: a reset returns to the layout that it finds.
void installLayoutKeeper(EditorContext& editor);

} // namespace mw
