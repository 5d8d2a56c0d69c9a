#pragma once

#include "app/shell/store/score_board.h"

#include <QJsonObject>

namespace mw {

bool areSoundScores(const QJsonObject& json);
std::vector<ScoreBoard> readBoards(const QJsonObject& json);
/// Best first; of equal scores, the older.
std::vector<ScoreEntry> readScores(const QJsonObject& json, const QString& key);
/// Does nothing to a board that the entry is too low for.
void insertScore(QJsonObject& json, const ScoreBoard& board, const ScoreEntry& entry);

} // namespace mw
