#include "app/shell/screens/level_preview.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/level_painter.h"

#include <QPainter>

namespace mw {

LevelPreview::LevelPreview(const Theme& theme, std::optional<Level> level) : m_theme(theme), m_level(std::move(level)) {
    setAccessibleName(mw::tr("Picture of the maze"));
}

void LevelPreview::setLevel(const std::optional<Level>& level) {
    m_level = level;
    m_showsError = !level;
    m_picture = {};
    update();
}

QSize LevelPreview::sizeHint() const {
    return QSize(240, 240) * scaleOf(*this);
}

void LevelPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_showsError)
        namedIcon("error").paint(&painter, QRect(rect().center() - QPoint(32, 32), QSize(64, 64)));
    if (!m_level)
        return;
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = renderLevel(*m_level, size(), devicePixelRatioF(), m_theme);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_picture);
    painter.drawRoundedRect(rect(), 9 * scaleOf(*this), 9 * scaleOf(*this));
}

} // namespace mw
