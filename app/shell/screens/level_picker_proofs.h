#pragma once

#include "app/shell/screens/level_picker_choices.h"

#include <QPromise>

#include <map>

namespace mw {

/// Replays the choices' saved proofs for the rounds that the picker would play, and reports the row of each that holds.
/// A campaign needs one for every level.
void findProvenRows(QPromise<int>& rows, const std::map<int, LevelChoice>& choices);

} // namespace mw
