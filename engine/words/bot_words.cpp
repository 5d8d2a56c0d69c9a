#include "engine/words/bot_words.h"

#include "engine/formats/translate.h"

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

QString clearsText(const Tally& tally) {
    return tally.timeoutRate() == 1 ? tr("timed out") : percentText(tally.clearRate());
}

QString rateText(const Tally& tally) {
    if (tally.timeouts == 0 || tally.timeouts == tally.games)
        return clearsText(tally);
    return tr("%1 (%2 timed out)").arg(percentText(tally.clearRate()), percentText(tally.timeoutRate()));
}

QString timeoutText(const Tallies& tallies) {
    QStringList shares;
    for (const Skill skill : allSkills)
        if (const Tally& tally = tallies[ordinal(skill)]; tally.timeouts > 0)
            shares << tr("%1 %2").arg(botName(skill), percentText(tally.timeoutRate()));
    if (shares.isEmpty())
        return {};
    return tr("Games stopped at the time cap, neither cleared nor lost: %1.").arg(shares.join(", "));
}

QString intervalText(const Tally& tally) {
    const Interval interval = tally.clearInterval();
    return tr("%1–%2%").arg(std::floor(interval.low * 100)).arg(std::ceil(interval.high * 100));
}

QString shortfallText(Goal goal, int shortfall) {
    if (goal.needsExit() && (!goal.needsEveryDot() || shortfall == 0))
        return tr("No game has reached an exit so far.");
    return (goal.needsGhosts()   ? tr("Fewest ghosts left so far: %1.")
            : goal.needsPoints() ? tr("Fewest points missing so far: %1.")
            : goal.endsOnClock() ? tr("Fewest seconds left so far: %1.")
                                 : tr("Fewest dots left so far: %1."))
        .arg(shortfall);
}

QString clearTimeText(const Tally& tally) {
    const std::optional<double> mean = tally.meanClearSeconds();
    if (!mean)
        return QStringLiteral("–");
    const int seconds = qRound(*mean);
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString changeText(const Tally& before, const Tally& after) {
    return tr("%1 → %2").arg(rateText(before), rateText(after));
}

QStringList changeTexts(const Tallies& before, const Tallies& after) {
    QStringList moved;
    for (const Skill skill : allSkills) {
        const Tally& was = before[ordinal(skill)];
        const Tally& is = after[ordinal(skill)];
        if (differsBeyondNoise(was, is))
            moved << tr("%1: %2").arg(botName(skill), changeText(was, is));
    }
    return moved;
}

QString verdictText(const Tallies& before, const Tallies& after) {
    const QStringList changes = changeTexts(before, after);
    return changes.isEmpty() ? tr("The last edit moved no clear rate by more than chance.")
                             : tr("Last edit: %1").arg(changes.join(", "));
}

QString finishText(Skill skill, const Tally& tally) {
    const QString bot = botName(skill);
    const std::optional<int> median = tally.medianContinues();
    if (!median && 2 * tally.timeouts >= tally.games)
        return tr("The time cap usually stops the %1 before the end.").arg(bot);
    if (!median)
        return (tally.finishes.empty() ? tr("The %1 never finishes, even with %2 continues.")
                                       : tr("The %1 usually does not finish, even with %2 continues."))
            .arg(bot, QString::number(mostContinues));
    const QString rate = percentText(tally.clearRate());
    if (*median == 0)
        return tr("The %1 finishes %2 of its games with no continue.").arg(bot, rate);
    const QString continues = *median == 1 ? tr("1 continue") : tr("%1 continues").arg(*median);
    return tally.clears == 0 ? tr("The %1 usually needs %2 to finish.").arg(bot, continues)
                             : tr("The %1 usually needs %2, but none in %3 of games.").arg(bot, continues, rate);
}

QString peopleText(const PeopleResults& people) {
    QStringList sentences;
    if (people.current.games > 0)
        sentences
            << tr("People cleared this level in %1 of %2 tries.").arg(people.current.clears).arg(people.current.games);
    if (people.older.games > 0)
        sentences << tr("On an older version, people cleared %1 of %2 tries.")
                         .arg(people.older.clears)
                         .arg(people.older.games);
    if (people.uncounted > 0)
        sentences << tr("Not counted: %1 in another mode or round.").arg(people.uncounted);
    return sentences.isEmpty() ? tr("No replay has a finished try at this level.") : sentences.join(' ');
}

QString figuresText(Column column, const Values& values) {
    const Field& field = fieldOf(column);
    QStringList figures;
    for (const int value : values) {
        const QString figure = QString::fromStdString(spell(field, value));
        figures << (field.unit == Unit::Percent   ? tr("%1%").arg(figure)
                    : field.unit == Unit::Seconds ? tr("%1 s").arg(figure)
                                                  : figure);
    }
    return figures.isEmpty() ? tr("none") : figures.join(", ");
}

QString leverText(const Tuned& tuned) {
    if (!tuned.lever)
        return tr("No single value stands out on this maze.");
    const Lever& lever = *tuned.lever;
    return tr("“%1” matters most on this maze: at %2 in place of %3, the rate would be about %4.")
        .arg(tr(fieldOf(lever.column).label), figuresText(lever.column, lever.to),
             figuresText(lever.column, lever.from), percentText(lever.clearRate));
}

QString outOfReachText(const Tuned& tuned, const TuneGoal& goal) {
    return tr("%1 is out of reach. The nearest rate for the %2 is %3.")
        .arg(percentText(goal.clearRate), botName(goal.skill), percentText(tuned.clearRate));
}

QString easierRoundText(const EasierRound& easier) {
    const bool isSpeed = fieldOf(easier.column).unit == Unit::Percent;
    return (isSpeed ? tr("Round %1 is easier than round %2: “%3” does not keep up with the player.")
                    : tr("Round %1 is easier than round %2 in “%3”."))
        .arg(easier.round.value())
        .arg(easier.than.value())
        .arg(tr(fieldOf(easier.column).label));
}

} // namespace mw
