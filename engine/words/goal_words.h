#pragma once

#include "engine/bots/proof.h"
#include "engine/level/units.h"
#include "engine/scene/gauges.h"
#include "engine/sim/progress.h"

#include <QLocale>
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

/// As in 1:07.35. Any two times read differently.
QString formatTime(Ticks time);
/// As in 1:07.35, or 1,240.
QString markText(Mark mark);
/// What players call the one that they race: "Bot", "Author", or "Pacer" where the proof does not say.
QString makerName(ProofMaker maker);
/// As in "Bot's time", or "Score to beat".
QString markName(bool isScore, ProofMaker maker);
/// As in "Bot's time: 1:07.35" or "Score to beat: 1,240".
QString namedMarkText(Mark mark, ProofMaker maker);
/// That, for a level played alone. Empty unless it offers a star.
QString toBeatText(const Level& level);
/// The difference of two marks, without its sign: seconds with that many decimals, or points.
QString gapText(Mark gap, int decimals);

} // namespace mw
