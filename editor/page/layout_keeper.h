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
    /// `giveUsualSizes` runs when the page has its size, unless a saved layout applies.
    LayoutKeeper(QMainWindow* page, std::function<void()> giveUsualSizes);

    QAction* resetAction() const { return m_reset; }
    void save() const;

signals:
    /// The panels have been put in their saved or their usual places.
    void restored();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToPage();

    std::function<void()> m_giveUsualSizes;
    /// Empty if there is none that fits these panels.
    QByteArray m_saved;
    /// Release 1 squeezed the panels at every start, and saved them so.
    bool m_mayBeSqueezed = false;
    bool m_wasSeen = false;
    QMainWindow* m_page;
    QAction* m_reset;
};

} // namespace mw
