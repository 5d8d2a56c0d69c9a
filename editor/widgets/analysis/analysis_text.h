#pragma once

#include "editor/widgets/analysis/trial_runner.h"

#include <QColor>
#include <QCoreApplication>

namespace mw {

/// The words and colors that the parts of the analysis share.
class AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    /// "Regular".
    static QString name(Skill skill);
    /// "regular bot".
    static QString bot(Skill skill);
    static QString name(Heat heat);
    static QString help(Heat heat);
    /// Never "0%" or "100%" for a share that is only near them.
    static QString percent(double share);
    /// "regular bot: 62% → 48%", for each bot whose clear rate moved by more than chance.
    static QStringList changes(const Tallies& before, const Tallies& after);
};

QColor skillColor(Skill skill);

} // namespace mw
