#include "app/shell/versus/seat_row.h"

#include "app/play/plate.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/look.h"
#include "engine/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace mw {

SeatRow::SeatRow() {
    setObjectName("seats");
    setAccessibleName(tr("Players"));
    letShrink(*this, 80);
}

QString SeatRow::nameOf(int seat) {
    return tr("P%1").arg(seat + 1);
}

void SeatRow::setEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    QStringList spoken;
    for (int seat = 0; const Entry& entry : m_entries)
        spoken << tr("%1: %2, %3").arg(nameOf(seat++), entry.headline, entry.detail);
    setAccessibleDescription(spoken.join(". "));
    update();
}

QRectF SeatRow::boxOf(int seat) const {
    const qreal pitch = width() / static_cast<qreal>(m_entries.size());
    return QRectF(seat * pitch, 0, pitch, height()).adjusted(4, 2, -4, -6);
}

void SeatRow::mousePressEvent(QMouseEvent* event) {
    for (int seat = 0; seat < std::ssize(m_entries); ++seat)
        if (boxOf(seat).contains(event->position()))
            emit clicked(seat);
}

void SeatRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = 0; const Entry& entry : m_entries) {
        const QRectF box = boxOf(seat);
        const QColor color = entry.isTaken ? seatColor(seat) : look::muted;
        painter.setPen(entry.isTaken ? QPen(color, 2) : QPen(look::frame.lighter(160), 1.5, Qt::DashLine));
        painter.setBrush(entry.isWinner ? color : entry.isTaken ? look::desk : look::panel);
        painter.drawRoundedRect(box, 10, 10);

        const auto write = [&](const QString& text, qreal height, const QFont& face, const QColor& ink) {
            painter.setFont(face);
            painter.setPen(entry.isWinner ? look::desk : ink);
            painter.drawText(box.translated(0, box.height() * (height - 0.5)), Qt::AlignCenter, text);
        };
        write(nameOf(seat++), 0.2, plateFont(15, QFont::Bold), color);
        write(entry.headline, 0.5, entry.isTaken ? plateFont(22, QFont::Bold) : plateFont(16),
              entry.isTaken ? look::text : look::muted);
        write(entry.detail, 0.8, plateFont(12), look::muted);
    }
}

} // namespace mw
