#include "engine/words/goal_words.h"

#include "engine/formats/translate.h"
#include "engine/run/records.h"

#include <cstdlib>

namespace mw {

std::vector<TaskWords> allTaskWords() {
    return {{mw::tr("Eat every dot"), mw::tr("{left} left"), mw::tr("Maze cleared!")},
            {mw::tr("Dots, then the exit"), mw::tr("{left} left"), {}},
            {mw::tr("Reach the exit"), mw::tr("{left} to go"), mw::tr("You got out!")},
            {mw::tr("Reach the exit"), mw::tr("No way"), {}},
            {mw::tr("Survive"), mw::tr("{done} of {total} s"), mw::tr("You survived!")},
            {mw::tr("Eat every ghost"), mw::tr("{done} of {total}"), mw::tr("Every ghost eaten!")},
            {mw::tr("Reach the score"), mw::tr("{done} of {total}"), mw::tr("Score reached!")}};
}

TaskWords wordsOf(const GoalGauge& gauge) {
    const auto number = [](Score value) { return QLocale().toString(qlonglong{value}); };
    TaskWords words = allTaskWords()[ordinal(gauge.task)];
    words.figure.replace("{done}", number(gauge.done))
        .replace("{left}", number(gauge.total - gauge.done))
        .replace("{total}", number(gauge.total));
    return words;
}

QString markText(Mark mark) {
    return mark.isScore ? QLocale().toString(qlonglong{mark.value}) : formatTime(static_cast<Ticks>(mark.value));
}

QString makerName(ProofMaker maker) {
    return std::array{mw::tr("Pacer"), mw::tr("Bot"), mw::tr("Author")}[ordinal(maker)];
}

QString markName(bool isScore, ProofMaker maker) {
    const std::array times{mw::tr("Time to beat"), mw::tr("Bot's time"), mw::tr("Author's time")};
    const std::array scores{mw::tr("Score to beat"), mw::tr("Bot's score"), mw::tr("Author's score")};
    return (isScore ? scores : times)[ordinal(maker)];
}

QString namedMarkText(Mark mark, ProofMaker maker) {
    return mw::tr("%1: %2").arg(markName(mark.isScore, maker), markText(mark));
}

QString toBeatText(const Level& level) {
    const std::optional<Mark> mark = markToBeat(level, firstRoundInSlot(level, 0));
    return mark ? namedMarkText(*mark, proofMakerOf(level)) : QString();
}

QString gapText(Mark gap, int decimals) {
    const qlonglong size = std::abs(gap.value);
    return gap.isScore
               ? QLocale().toString(size)
               : mw::tr("%1 s").arg(QLocale().toString(static_cast<double>(size) / ticksPerSecond, 'f', decimals));
}

} // namespace mw
