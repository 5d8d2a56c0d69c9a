#pragma once

#include "app/play/input/seats.h"
#include "app/play/settings.h"
#include "engine/run/run.h"

#include <QKeySequence>

namespace mw {

/// The first key that is bound to the action; empty if there is none.
QString keyNameOf(const Settings& settings, KeyAction action);
QKeySequence retryKeyOf(const Settings& settings);

/// The keys worth knowing in a game, a line each.
QString keyHints(RunKind kind, const Settings& settings, const QKeySequence& lensKey, const Seating& seating = {});

} // namespace mw
