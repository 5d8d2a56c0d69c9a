#pragma once

#include "app/shell/arcade.h"
#include "app/shell/run/run_keeper.h"
#include "app/shell/screens/card_screen.h"

namespace mw {

/// The one kept run, playing, or else a list of them to continue or end.
Screen* continueScreen(const Arcade& arcade);

/// A run in one line: what is played, the round and the score.
QString lineAbout(const RunSummary& run);

/// For a choice that would end the run: it names the run and says what becomes of its score. The caller adds the
/// buttons, with the harmless one first.
CardScreen* endRunQuestion(const QString& heading, const RunSummary& run, const Profile& profile);

} // namespace mw
