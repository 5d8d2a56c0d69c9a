#pragma once

#include "app/shell/store/score_board.h"
#include "engine/run/run.h"

// What a run is called, and which top ten it is on.
namespace mw {

QString nameOf(Difficulty difficulty);
/// An empty name gets a stand-in.
QString nameForScore(const QString& name);
/// What is being played, in a line: its name or seed, and any difficulty but Normal.
QString captionOf(const RunSpec& spec);
ScoreBoard boardOf(const RunSpec& spec);
Seed dailySeedOf(QDate date);

} // namespace mw
