#pragma once

namespace mw {

class EditorContext;

/// Returns when the user closes it.
void showPublishDialog(EditorContext& editor);

} // namespace mw
