#pragma once

#include "editor/document/journal.h"

#include <optional>

class QWidget;

namespace mw {

/// Asks about each piece of lost work in turn, until the user picks one to restore. The rest wait for another time.
std::optional<LostWork> chooseLostWork(QWidget* parent);

} // namespace mw
