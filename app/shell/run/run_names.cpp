#include "app/shell/run/run_names.h"

#include "app/shell/screens/screen.h"
#include "engine/formats/translate.h"

namespace mw {
namespace {

constexpr const char* dailySeedFormat = "yyyyMMdd";

} // namespace

QString nameOf(Difficulty difficulty) {
    if (difficulty == Difficulty::Normal)
        return tr("Normal");
    return difficulty == Difficulty::Hard ? tr("Hard") : tr("Relaxed");
}

QString nameForScore(const QString& name) {
    return name.isEmpty() ? tr("PLAYER") : name;
}

QString captionOf(const RunSpec& spec) {
    constexpr int longestName = 31;
    QString name = excerptOf(spec.campaign().name, longestName, tr("Untitled"));
    if (spec.kind == RunKind::Endless)
        name = (spec.generator == Generator::Varied ? tr("Endless run, varied seed %1") : tr("Endless run, seed %1"))
                   .arg(spec.game.seed);
    else if (spec.kind == RunKind::Daily || spec.kind == RunKind::Rush)
        name = boardOf(spec).title;
    if (spec.isTogether())
        name = tr("%1 · %2 together").arg(name, QString::number(spec.game.players));
    return spec.difficulty == Difficulty::Normal ? name : tr("%1 · %2").arg(name, nameOf(spec.difficulty));
}

ScoreBoard boardOf(const RunSpec& spec) {
    if (spec.kind == RunKind::Rush)
        return rushBoard(spec.campaign().levels.front());
    if (spec.kind == RunKind::Daily) {
        const QDate day = QDate::fromString(QString::number(spec.game.seed), dailySeedFormat);
        return spec.generator == Generator::Varied ? dailyBoard(day) : plainDailyBoard(day);
    }
    ScoreBoard board = spec.kind == RunKind::Endless ? endlessBoard() : boardOf(spec.campaign(), spec.game.round);
    if (spec.isTogether())
        board = togetherBoardOf(board, spec.game.players);
    return spec.difficulty == Difficulty::Hard ? hardBoardOf(board) : board;
}

Seed dailySeedOf(QDate date) {
    return date.toString(dailySeedFormat).toULongLong();
}

} // namespace mw
