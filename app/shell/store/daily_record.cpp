#include "app/shell/store/daily_record.h"

#include "engine/formats/translate.h"

#include <QLocale>

namespace mw {

bool hasPlayedDaily(const Profile& profile, QDate day) {
    return profile.best(dailyBoard(day).key) > 0 || profile.best(plainDailyBoard(day).key) > 0;
}

int dailyStreak(const Profile& profile, QDate today) {
    int days = hasPlayedDaily(profile, today) ? 1 : 0;
    for (QDate day = today.addDays(-1); hasPlayedDaily(profile, day); day = day.addDays(-1))
        ++days;
    return days;
}

QString streakInWords(int days) {
    return days == 0 ? tr("No streak yet") : tr("%1-day streak").arg(days);
}

QString dailyResultOf(const Profile& profile, QDate day) {
    const std::vector<ScoreEntry> scores = profile.scores(dailyBoard(day).key);
    if (scores.empty())
        return {};
    const ScoreEntry& best = scores.front();
    QString points = tr("%1 points, round %2").arg(QLocale().toString(qlonglong{best.score})).arg(best.round);
    if (best.speedPercent != Settings{}.speedPercent)
        points = tr("%1, at %2% speed").arg(points).arg(best.speedPercent);
    const QString heading = tr("Mazewright daily maze, %1").arg(day.toString(Qt::ISODate));
    return QStringList{heading, points, streakInWords(dailyStreak(profile, day))}.join('\n');
}

} // namespace mw
