#pragma once

#include <QWidget>

namespace mw {

/// Lets the arrows move between a screen's buttons, fields and lists as they lie on it.
class ArrowFocus : public QObject {
public:
    /// Make it once the screen has its widgets. Where Left or Up finds nothing in line, it may lead to `home`.
    explicit ArrowFocus(QWidget& screen, QWidget* home = nullptr);

    void add(QWidget& stop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The nearest that lies wholly that way, or else null.
    QWidget* stopToward(const QWidget& from, QPoint way) const;

    QWidgetList m_stops;
    QWidget* m_home;
};

} // namespace mw
