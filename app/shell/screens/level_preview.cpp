#include "app/shell/screens/level_preview.h"

#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/snapshot.h"
#include "engine/render/viewport.h"

#include <QPainter>

namespace mw {

LevelPreview::LevelPreview(const Theme& theme) : m_theme(theme) {
    setAccessibleName(mw::tr("Picture of the maze"));
}

void LevelPreview::setLevel(const std::optional<Level>& level) {
    m_level = level;
    update();
}

void LevelPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!m_level) {
        namedIcon("error").paint(&painter, QRect(rect().center() - QPoint(32, 32), QSize(64, 64)));
        return;
    }
    const QSize box = sizeOf(m_level->maze).scaled(size(), Qt::KeepAspectRatio);
    painter.drawImage(QPoint((width() - box.width()) / 2, (height() - box.height()) / 2),
                      renderLevel(*m_level, box, devicePixelRatioF(), m_theme));
}

} // namespace mw
