#include "editor/widgets/analysis/analysis_panel.h"

#include <QBoxLayout>

namespace mw {

AnalysisPanel::AnalysisPanel() : Panel("analysisPanel", tr("Analysis"), {400, 400}) {
    column().addStretch();
}

void AnalysisPanel::addAtTop(QWidget* widget) {
    column().insertWidget(0, widget);
}

} // namespace mw
