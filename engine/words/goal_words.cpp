#include "engine/words/goal_words.h"

#include "engine/formats/translate.h"
#include "engine/run/records.h"

#include <cstdlib>

namespace mw {

std::vector<TaskWords> allTaskWords() {
    return {{tr("Eat every dot"), tr("{left} left"), tr("Maze cleared!")},
            {tr("Dots, then the exit"), tr("{left} left"), {}},
            {tr("Reach the exit"), tr("{left} to go"), tr("You got out!")},
            {tr("Reach the exit"), tr("No way"), {}},
            {tr("Survive"), tr("{done} of {total} s"), tr("You survived!")},
            {tr("Eat every ghost"), tr("{done} of {total}"), tr("Every ghost eaten!")},
            {tr("Reach the score"), tr("{done} of {total}"), tr("Score reached!")}};
}

TaskWords wordsOf(const GoalGauge& gauge) {
    const auto number = [](Score value) { return QLocale().toString(qlonglong{value}); };
    TaskWords words = allTaskWords()[ordinal(gauge.task)];
    words.figure.replace("{done}", number(gauge.done))
        .replace("{left}", number(gauge.total - gauge.done))
        .replace("{total}", number(gauge.total));
    return words;
}

QString formatTime(Ticks time) {
    const int seconds = time / ticksPerSecond;
    const int hundredths = time % ticksPerSecond * 100 / ticksPerSecond;
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60) + QLocale().decimalPoint() +
           QString::asprintf("%02d", hundredths);
}

QString markText(Mark mark) {
    return mark.isScore ? QLocale().toString(qlonglong{mark.value}) : formatTime(static_cast<Ticks>(mark.value));
}

QString makerName(ProofMaker maker) {
    return std::array{tr("Pacer"), tr("Bot"), tr("Author")}[ordinal(maker)];
}

QString markName(bool isScore, ProofMaker maker) {
    const std::array times{tr("Time to beat"), tr("Bot's time"), tr("Author's time")};
    const std::array scores{tr("Score to beat"), tr("Bot's score"), tr("Author's score")};
    return (isScore ? scores : times)[ordinal(maker)];
}

QString namedMarkText(Mark mark, ProofMaker maker) {
    return tr("%1: %2").arg(markName(mark.isScore, maker), markText(mark));
}

QString toBeatText(const Level& level) {
    const std::optional<Mark> mark = markToBeat(level, firstRoundInSlot(level, 0));
    return mark ? namedMarkText(*mark, proofMakerOf(level)) : QString();
}

QString gapText(Mark gap, int decimals) {
    const qlonglong size = std::abs(gap.value);
    return gap.isScore ? QLocale().toString(size)
                       : tr("%1 s").arg(QLocale().toString(static_cast<double>(size) / ticksPerSecond, 'f', decimals));
}

} // namespace mw
