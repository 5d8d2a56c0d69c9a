#pragma once

#include "engine/io/bot_words.h"
#include "engine/level/random.h"
#include "engine/sim/stage.h"

#include <QJsonObject>
#include <QStringList>

namespace mw {

/// The bots' results on one round, as `analyze` prints them.
struct AnalysisReport {
    Stage stage;
    Seed seed;
    Tallies tallies;

    QJsonObject json() const;
    QStringList table() const;
    /// This round's line in a plot of difficulty.
    QString plotRow() const;
    static QString plotHeading();
};

} // namespace mw
