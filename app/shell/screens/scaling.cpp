#include "app/shell/screens/scaling.h"

#include "app/shell/screens/screen.h"

#include <QApplication>
#include <QLayout>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

QString scaledStyleSheet(qreal scale) {
    static const QRegularExpression pixels(R"(\d+(?=px))");
    const QString usual = qApp->styleSheet();
    QString scaled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pixels.globalMatch(usual)) {
        scaled += usual.mid(done, match.capturedStart() - done);
        scaled += QString::number(qRound(match.captured().toInt() * scale));
        done = match.capturedEnd();
    }
    return scaled + usual.mid(done);
}

/// The owner remembers what the length was and what it became. Any other value has been set since, and is not yet
/// scaled.
int scaledLength(QObject& owner, const QByteArray& name, int length, qreal scale) {
    if (length <= 0 || length == QWIDGETSIZE_MAX)
        return length;
    const QPoint wasAndBecame = owner.property("scaled" + name).toPoint();
    const int usual = length == wasAndBecame.y() ? wasAndBecame.x() : length;
    const int scaled = qRound(usual * scale);
    owner.setProperty("scaled" + name, QPoint(usual, scaled));
    return scaled;
}

template <typename Owner>
void scaleMargins(Owner& owner, qreal scale) {
    const QMargins old = owner.contentsMargins();
    owner.setContentsMargins(
        scaledLength(owner, "Left", old.left(), scale), scaledLength(owner, "Top", old.top(), scale),
        scaledLength(owner, "Right", old.right(), scale), scaledLength(owner, "Bottom", old.bottom(), scale));
}

/// Children come first, since a layout may take its spacing from its parent.
void scaleChildren(const QObject& parent, qreal scale) {
    for (QObject* child : parent.children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (widget != nullptr && widget->isWindow())
            continue;
        scaleChildren(*child, scale);
        if (widget != nullptr) {
            const QSize least(scaledLength(*widget, "LeastWidth", widget->minimumWidth(), scale),
                              scaledLength(*widget, "LeastHeight", widget->minimumHeight(), scale));
            const QSize most(scaledLength(*widget, "MostWidth", widget->maximumWidth(), scale),
                             scaledLength(*widget, "MostHeight", widget->maximumHeight(), scale));
            if (least != widget->minimumSize() || most != widget->maximumSize()) {
                widget->setMinimumSize(least);
                widget->setMaximumSize(most);
            }
            // A frame's margins are its border, which the style sheet sets.
            if (widget->inherits("QLabel"))
                scaleMargins(*widget, scale);
        } else if (auto* layout = qobject_cast<QLayout*>(child)) {
            scaleMargins(*layout, scale);
            if (const int spacing = scaledLength(*layout, "Spacing", layout->spacing(), scale);
                spacing != layout->spacing())
                layout->setSpacing(spacing);
        }
    }
}

} // namespace

qreal scaleOf(const QWidget& widget) {
    if (qobject_cast<const Screen*>(&widget) == nullptr)
        return widget.parentWidget() != nullptr ? scaleOf(*widget.parentWidget()) : 1;
    // In steps, since each costs a new style sheet.
    return std::max(1.0, std::round(8 * std::min(widget.width() / 1200.0, widget.height() / 720.0)) / 8);
}

void scaleContents(QWidget& screen) {
    const qreal scale = scaleOf(screen);
    if (scale == 1 && !screen.property("scale").isValid())
        return;
    if (screen.property("scale") != scale) {
        screen.setProperty("scale", scale);
        screen.setStyleSheet(scaledStyleSheet(scale));
    }
    scaleChildren(screen, scale);
}

ScaledPainter::ScaledPainter(QWidget& widget) : QPainter(&widget), m_room({}, QSizeF(widget.size()) / scaleOf(widget)) {
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    scale(scaleOf(widget), scaleOf(widget));
}

} // namespace mw
