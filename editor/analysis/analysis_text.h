#pragma once

#include "engine/io/bot_words.h"

#include <QColor>
#include <QCoreApplication>

namespace mw {

/// The words for the heat maps.
class AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    static QString name(Heat heat);
    static QString help(Heat heat);
};

QColor skillColor(Skill skill);

} // namespace mw
