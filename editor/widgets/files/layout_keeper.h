#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMainWindow;

namespace mw {

/// Carries the places of a page's panels from one run to the next.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    /// Make it once every panel is in its usual place: that is the layout that a reset returns to.
    /// `giveUsualSizes` runs once the page has its size, unless a saved layout applies.
    LayoutKeeper(QMainWindow* page, std::function<void()> giveUsualSizes);

    QAction* resetAction() const { return m_reset; }
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> m_giveUsualSizes;
    QMainWindow* m_page;
    QAction* m_reset;
};

} // namespace mw
