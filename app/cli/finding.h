#pragma once

#include "engine/formats/load.h"

#include <QJsonObject>

namespace mw {

/// A problem, put into words and placed in its file.
struct Finding {
    QString file;
    TextPlace place;
    ProblemCode code;
    QString message;
    std::vector<Cell> tiles;

    static Finding of(const FileError& error);

    /// As a compiler prints it.
    QString line() const;
    QJsonObject json() const;
};

std::vector<Finding> findingsOf(const std::vector<Problem>& problems, const QString& file, const SourceMap& map);

} // namespace mw
