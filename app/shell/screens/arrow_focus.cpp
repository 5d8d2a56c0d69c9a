#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>

#include <limits>
#include <utility>

namespace mw {
namespace {

QRect boxInWindow(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

int distanceAhead(const QWidget& from, const QWidget& to, QPoint way) {
    return QPoint::dotProduct(boxInWindow(to).center() - boxInWindow(from).center(), way);
}

bool usesArrowItself(const QWidget& widget, QPoint way) {
    if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget))
        return way.y() != 0 && list->model()->hasIndex(list->currentIndex().row() + way.y(), 0);
    return way.x() != 0 && (qobject_cast<const OptionRow*>(&widget) || qobject_cast<const QLineEdit*>(&widget));
}

class ArrowFocus : public QObject {
public:
    ArrowFocus(QWidget& screen, QWidget* home) : QObject(&screen), m_home(home) {
        for (QWidget* part : screen.findChildren<QWidget*>())
            if (part->inherits("QAbstractButton") || part->inherits("QLineEdit") || part->inherits("QAbstractItemView"))
                m_stops.append(part);
        for (QWidget* stop : std::as_const(m_stops))
            stop->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto& from = *static_cast<QWidget*>(watched);
        const int key = static_cast<QKeyEvent*>(event)->key();
        const QPoint way(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                         int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
        if (way.isNull() || usesArrowItself(from, way))
            return false;
        if (QWidget* next = stopToward(from, way))
            next->setFocus();
        else if (m_home != nullptr && (key == Qt::Key_Left || key == Qt::Key_Up) &&
                 distanceAhead(from, *m_home, way) > 0)
            m_home->setFocus();
        return true;
    }

private:
    /// The nearest that lies wholly that way, or else null.
    QWidget* stopToward(const QWidget& from, QPoint way) const {
        const QRect start = boxInWindow(from);
        const QRect lane = start.united(start.translated(way * QWIDGETSIZE_MAX));
        QWidget* nearest = nullptr;
        int least = std::numeric_limits<int>::max();
        for (QWidget* stop : m_stops) {
            const int ahead = distanceAhead(from, *stop, way);
            const bool takesFocus = stop->isVisible() && stop->isEnabled() && stop->focusPolicy() != Qt::NoFocus;
            if (takesFocus && lane.intersects(boxInWindow(*stop)) && ahead > 0 && ahead < least) {
                nearest = stop;
                least = ahead;
            }
        }
        return nearest;
    }

    QWidgetList m_stops;
    QWidget* m_home;
};

} // namespace

void addArrowFocus(QWidget& screen, QWidget* home) {
    new ArrowFocus(screen, home);
}

} // namespace mw
