#pragma once

#include "editor/page/editor_context.h"

// The parts that installTools() puts together.
namespace mw {

class PalettePanel;

void installCanvasInput(EditorContext& editor);
/// The mirror's axes, the selection, and the ghosts' corners, waypoints and posts.
void installGuides(EditorContext& editor);
/// What a click would change, and what belongs to the piece under the pointer.
void installPointerMarks(EditorContext& editor);
void installStamps(EditorContext& editor, PalettePanel& palette);
/// Fillings for the selection or an outline.
void installFinish(EditorContext& editor);

} // namespace mw
