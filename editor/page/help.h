#pragma once

#include <QFrame>
#include <QMenu>

#include <cstdint>
#include <set>

class QLabel;
class QPushButton;

namespace mw {

/// A few hints for a newcomer, one at a time. It stands beside the canvas, never over it, and once dismissed stays so.
class HintBar : public QFrame {
    Q_OBJECT

public:
    /// What the hints suggest, in their order.
    enum class Hint : std::uint8_t { Paint, Playtest, Mirror, Analyze };

    HintBar(QWidget& canvas, QWidget* parent);

    /// A hint that has been followed gives way to the next.
    void noteDone(Hint hint);

    /// Checked while the hints are shown.
    QAction* showAction() const { return m_show; }

private:
    void turnTo(int hint);

    QStringList m_hints;
    int m_current = 0;
    std::set<Hint> m_done;
    QAction* m_show;
    QLabel* m_count;
    QLabel* m_text;
    QPushButton* m_next;
};

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(QAction* showHints, QWidget* parent);

signals:
    void manualRequested();

private:
    void showAbout();
};

} // namespace mw
