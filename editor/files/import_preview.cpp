#include "editor/files/import_preview.h"

#include "engine/level/placement.h"
#include "engine/render/level_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace mw {

ImportPreview::ImportPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("importPreview");
    setAccessibleName(tr("Preview"));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(280, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::setLevel(Level level) {
    m_level = std::move(level);
    m_picture = {};
    update();
}

void ImportPreview::setMarked(std::vector<Cell> cells) {
    m_marked = std::move(cells);
    update();
}

Viewport ImportPreview::viewport() const {
    return fitViewport(sizeOf(m_level.maze), rect(), devicePixelRatio());
}

void ImportPreview::paintEvent(QPaintEvent*) {
    const Viewport view = viewport();
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(defaultTheme().background);
        QPainter painter(&m_picture);
        LevelPainter(defaultTheme(), LevelPainter::Marks::Hidden)
            .paint(painter, m_level, placeGhosts(m_level), view, rect());
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), m_picture);
    painter.setPen(QColor(255, 255, 255, 150));
    painter.setBrush(QColor(255, 255, 255, 60));
    for (const Cell cell : m_marked)
        painter.drawRect(view.rectOf(cell).adjusted(0, 0, -1, -1));
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (const Cell cell = viewport().cellAt(event->position()); m_level.maze.contains(cell))
        emit clicked(cell);
}

} // namespace mw
