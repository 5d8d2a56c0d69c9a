#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace mw {

class TuneDialog;

/// Where the designer says how hard the level should be. It also warns when a later round is easier than an earlier.
class TuneBar : public QWidget {
    Q_OBJECT

public:
    explicit TuneBar(Document& document);

    /// Opens the preview, for the rate that was last chosen.
    void tuneLevel();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    TuneDialog* m_dialog;
    QToolButton* m_curveButton;
    QWidget* m_warning;
    QLabel* m_warningText;
};

} // namespace mw
