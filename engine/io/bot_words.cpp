#include "engine/io/bot_words.h"

#include "engine/io/translate.h"

#include <algorithm>
#include <cmath>

namespace mw {

QString skillName(Skill skill) {
    return std::array{tr("Novice"), tr("Regular"), tr("Expert")}[ordinal(skill)];
}

QString botName(Skill skill) {
    return std::array{tr("novice bot"), tr("regular bot"), tr("expert bot")}[ordinal(skill)];
}

QString percentText(double share) {
    return tr("%1%").arg(std::clamp(qRound(share * 100), share > 0 ? 1 : 0, share < 1 ? 99 : 100));
}

QString intervalText(const Tally& tally) {
    const Interval interval = tally.clearInterval();
    return tr("%1–%2%").arg(std::floor(interval.low * 100)).arg(std::ceil(interval.high * 100));
}

QString clearTimeText(const Tally& tally) {
    const std::optional<double> mean = tally.meanClearSeconds();
    if (!mean)
        return QStringLiteral("–");
    const int seconds = qRound(*mean);
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QStringList changeTexts(const Tallies& before, const Tallies& after) {
    QStringList moved;
    for (const Skill skill : allSkills) {
        const Tally& was = before[ordinal(skill)];
        const Tally& is = after[ordinal(skill)];
        if (differsBeyondNoise(was, is))
            moved << tr("%1: %2 → %3").arg(botName(skill), percentText(was.clearRate()), percentText(is.clearRate()));
    }
    return moved;
}

} // namespace mw
