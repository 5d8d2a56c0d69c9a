#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace mw {

/// A few hints for a newcomer, one at a time. It stands beside the canvas, never over it, and once dismissed stays so.
class HintBar : public QFrame {
    Q_OBJECT

public:
    HintBar(QWidget& canvas, QWidget* parent);

    /// Checked while the hints are shown.
    QAction* showAction() const { return m_show; }

private:
    void turnTo(int hint);

    QStringList m_hints;
    int m_current = 0;
    QAction* m_show;
    QLabel* m_count;
    QLabel* m_text;
    QPushButton* m_next;
};

} // namespace mw
