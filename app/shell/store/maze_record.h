#pragma once

#include "engine/run/records.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace mw {

/// These take one maze's entry in the progress file.
bool isValidRecord(const QJsonValue& entry);
MazeRecord readRecord(const QJsonObject& entry);
std::optional<RecordedClear> readBestClear(const QJsonObject& entry);
/// Adds the medals, and keeps the clear if it has a mark and that is the best.
void improveRecord(QJsonObject& entry, const MazeRecord& made, const RecordedClear& clear);

} // namespace mw
