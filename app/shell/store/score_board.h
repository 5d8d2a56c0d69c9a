#pragma once

#include "engine/run/run.h"

#include <QDate>
#include <QJsonObject>
#include <QString>
#include <QUuid>

namespace mw {

inline constexpr int scoreBoardPlaces = 10;

/// One top ten. The key follows what the game plays like, so an edited level starts afresh.
struct ScoreBoard {
    QString key;
    QString title;

    bool operator==(const ScoreBoard&) const = default;
};

struct ScoreEntry {
    QString name;
    Score score = 0;
    Round round = 1;
    int speedPercent = 100;
    QDate date;
    /// Names the file of its replay, if any. A board holds one score for each.
    QUuid replay{};

    bool operator==(const ScoreEntry&) const = default;
};

/// A campaign begun at round 1 has its own board. Any other game is on its first level's board for that round.
ScoreBoard boardOf(const Campaign& campaign, Round firstRound);
ScoreBoard boardOf(const RunSpec& spec);

/// All endless runs share one, though their mazes differ.
ScoreBoard endlessBoard();
Seed dailySeedOf(QDate date);
ScoreBoard dailyBoard(QDate date);
/// The list of the plain maze that release 2 gave that day.
ScoreBoard plainDailyBoard(QDate date);
ScoreBoard rushBoard(const Level& level);
/// Hard's list for the same mazes.
ScoreBoard hardBoardOf(const ScoreBoard& normal);
/// The list for the same mazes, played by that many together.
ScoreBoard togetherBoardOf(const ScoreBoard& solo, int players);

QString nameOf(Difficulty difficulty);
/// An empty name gets a stand-in.
QString nameForScore(const QString& name);
/// A fingerprint as the profile's files spell it.
QString levelKeyOf(const Level& level);

bool areValidScores(const QJsonObject& json);
/// By title, and then the daily ones from the latest back.
std::vector<ScoreBoard> readBoards(const QJsonObject& json);
/// Best first; of equal scores, the older.
std::vector<ScoreEntry> readScores(const QJsonObject& json, const QString& key);
/// Does nothing to a board that the entry is too low for.
void insertScore(QJsonObject& json, const ScoreBoard& board, const ScoreEntry& entry);

} // namespace mw
