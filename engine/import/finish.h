#pragma once

#include "engine/import/draft.h"
#include "engine/import/import.h"

namespace mw {

/// The step that all formats share: from a grid to a level without errors. Throws FileError if there can be none.
ImportedLevel finishDraft(Draft draft);

} // namespace mw
