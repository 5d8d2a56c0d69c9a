#pragma once

#include "editor/widgets/panels/panel.h"

namespace mw {

/// How the level plays.
class AnalysisPanel : public Panel {
    Q_OBJECT

public:
    AnalysisPanel();

    /// Above the bots' results.
    void addAtTop(QWidget* widget);
};

} // namespace mw
