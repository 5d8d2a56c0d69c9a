#pragma once

#include "engine/level/validate.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace mw {

/// A button for each fix of one problem. They are named `fix0`, `fix1` and `fix2`.
class FixBar : public QWidget {
    Q_OBJECT

public:
    FixBar();

    void offer(std::vector<Fix> fixes);
    /// False if there is none.
    bool focusFirst();

signals:
    /// The fix under the mouse, or else the one with the focus. Null if there is neither.
    void previewRequested(const mw::Fix* fix);
    void chosen(const mw::Fix& fix);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    /// Onto as many rows as their whole labels need.
    void wrapButtons();

    std::vector<Fix> m_fixes;
    QList<QHBoxLayout*> m_rows;
    QList<QPushButton*> m_buttons;
};

} // namespace mw
