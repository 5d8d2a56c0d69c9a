#pragma once

#include <QObject>

class QAction;
class QMainWindow;

namespace mw {

/// Carries the places of a page's panels from one run to the next.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    /// Make it once every panel is in its usual place: that is the layout that a reset returns to.
    explicit LayoutKeeper(QMainWindow* page);

    QAction* resetAction() const { return m_reset; }
    void save() const;

private:
    QMainWindow* m_page;
    QAction* m_reset;
};

} // namespace mw
