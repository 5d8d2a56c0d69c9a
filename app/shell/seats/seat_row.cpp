#include "app/shell/seats/seat_row.h"

#include "app/play/input/seats.h"
#include "app/play/plate.h"
#include "app/shell/screens/screen.h"
#include "engine/render/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

constexpr int seatLineHeight = 28;
constexpr int seatFigureHeight = 19;
constexpr int widestSeatTile = 220;

} // namespace

SeatRow::SeatRow(std::vector<Entry> entries) {
    setObjectName("seats");
    setAccessibleName(tr("Players"));
    setEntries(std::move(entries));
    allowShrinking(*this, sizeHint().height() * 3 / 4);
}

QSize SeatRow::sizeHint() const {
    const Entry& first = m_entries.front();
    return QSize(0, 20 + (first.detail.isEmpty() ? 2 : 3) * seatLineHeight +
                        static_cast<int>(first.figures.size()) * seatFigureHeight) *
           scaleOf(*this);
}

void SeatRow::setEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    QStringList spoken;
    for (int seat = 0; const Entry& entry : m_entries) {
        QStringList parts{entry.headline, entry.detail};
        for (const auto& [caption, figure] : entry.figures)
            parts << caption + ' ' + figure;
        parts.removeAll(QString());
        spoken << tr("%1: %2").arg(seatName(seat++), parts.join(", "));
    }
    setAccessibleDescription(spoken.join(". "));
    update();
}

void SeatRow::choose(int seat) {
    m_chosen = seat;
    update();
}

QRectF SeatRow::boxOf(int seat) const {
    const auto count = static_cast<qreal>(m_entries.size());
    const QSizeF room = QSizeF(size()) / scaleOf(*this);
    const qreal pitch = std::min<qreal>(room.width() / count, widestSeatTile);
    return QRectF(room.width() / 2 + (seat - count / 2) * pitch, 0, pitch, room.height()).adjusted(4, 2, -4, -6);
}

void SeatRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int count = static_cast<int>(m_entries.size());
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        choose((m_chosen + (key == Qt::Key_Left ? count - 1 : 1)) % count);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusNextPrevChild(key == Qt::Key_Down);
    else if (isEnterKey(key) || key == Qt::Key_Space)
        emit pressed(m_chosen);
    else
        QWidget::keyPressEvent(event);
}

void SeatRow::mousePressEvent(QMouseEvent* event) {
    for (int seat = 0; seat < std::ssize(m_entries); ++seat)
        if (boxOf(seat).contains(event->position() / scaleOf(*this)))
            emit pressed(seat);
    // A card that any tap passes must hear this one too.
    event->ignore();
}

void SeatRow::paintEvent(QPaintEvent*) {
    ScaledPainter painter(*this);
    for (int seat = 0; seat < std::ssize(m_entries); ++seat)
        paintTile(painter, seat);
}

void SeatRow::paintTile(QPainter& painter, int seat) const {
    const Entry& entry = m_entries[static_cast<std::size_t>(seat)];
    const bool isChosen = hasFocus() && seat == m_chosen;
    const QColor color = entry.isTaken ? seatColor(seat) : look::muted;
    painter.setPen(entry.isTaken ? QPen(color, 2) : QPen(look::frame.lighter(160), 1.5, Qt::DashLine));
    painter.setBrush(isChosen ? look::accent : entry.isWinner ? color : entry.isTaken ? look::desk : look::panel);
    painter.drawRoundedRect(boxOf(seat), 10, 10);

    const qreal squeeze = static_cast<qreal>(height()) / sizeHint().height();
    QRectF line = boxOf(seat).adjusted(12, 5 * squeeze, -12, 0);
    const auto write = [&](const QString& text, const QFont& face, const QColor& ink, Qt::Alignment side) {
        painter.setFont(face);
        painter.setPen(entry.isWinner || isChosen ? look::desk : ink);
        painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    };
    const auto writeLine = [&](const QString& text, const QFont& face, const QColor& ink) {
        line.setHeight(text.isEmpty() ? 0 : seatLineHeight * squeeze);
        write(text, face, ink, Qt::AlignHCenter);
        line.moveTop(line.bottom());
    };
    writeLine(seatName(seat), plateFont(15, QFont::Bold), color);
    writeLine(entry.headline, entry.isTaken ? plateFont(18, QFont::Bold) : plateFont(16),
              entry.isTaken ? look::text : look::muted);
    writeLine(entry.detail, plateFont(12), look::muted);
    line.setHeight(seatFigureHeight * squeeze);
    for (const auto& [caption, figure] : entry.figures) {
        write(caption, plateFont(13), look::muted, Qt::AlignLeft);
        write(figure, plateFont(14, QFont::Bold), look::text, Qt::AlignRight);
        line.moveTop(line.bottom());
    }
}

} // namespace mw
