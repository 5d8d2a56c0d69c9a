#pragma once

#include "app/play/match.h"
#include "app/play/settings.h"

#include <QKeySequence>

namespace mw {

/// The first key that is bound to the action; empty if there is none.
QString keyNameOf(const Settings& settings, KeyAction action);

/// The keys worth knowing in a game, a line each.
QString keyHints(Purpose purpose, const Settings& settings, const QKeySequence& lensKey);

} // namespace mw
