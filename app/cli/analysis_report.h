#pragma once

#include "engine/level/random.h"
#include "engine/sim/stage.h"
#include "engine/words/bot_words.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace mw {

/// The bots' results on one round, as `analyze` prints them.
struct AnalysisReport {
    Stage stage;
    Seed seed;
    Tallies tallies;
    /// The same games on an earlier version of the level.
    std::optional<Tallies> before{};

    QJsonObject json() const;
    QStringList table() const;
    /// Sentences about timeouts, and about what has changed since `before`.
    QStringList remarks() const;
    /// This round's line in a plot of difficulty.
    QString plotRow() const;
    static QString plotHeading();
};

/// The bots' results on a whole campaign, as `analyze --whole` prints them.
struct CampaignReport {
    const Campaign& campaign;
    Seed seed;
    Tallies tallies;

    QJsonObject json() const;
    QStringList table() const;
};

} // namespace mw
