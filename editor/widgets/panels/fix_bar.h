#pragma once

#include "engine/level/fixes.h"

#include <QWidget>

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
    void considered(const mw::Fix* fix);
    void chosen(const mw::Fix& fix);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<Fix> m_fixes;
    QList<QPushButton*> m_buttons;
};

} // namespace mw
