#pragma once

#include "engine/scene/gauges.h"
#include "engine/sim/round_result.h"

#include <QString>

namespace mw {

struct TaskWords {
    QString title;
    /// How near it is, with {done}, {left} and {total} standing for a gauge's numbers.
    QString figure;
    /// The heading of the tally, where this task was the last.
    QString cheer;
};

/// In the order of Task. A web page carries these, and fills in the figure itself.
std::vector<TaskWords> allTaskWords();
/// With the figure filled in.
TaskWords wordsOf(const GoalGauge& gauge);

/// As in 1:07.35, or 1,240.
QString markText(Mark mark);
/// The difference of two marks, without its sign: seconds with that many decimals, or points.
QString gapText(Mark gap, int decimals);

} // namespace mw
