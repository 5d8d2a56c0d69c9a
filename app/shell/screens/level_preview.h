#pragma once

#include "engine/level/level.h"
#include "engine/render/theme.h"

#include <QImage>
#include <QWidget>

namespace mw {

/// A maze in its scenery, as large as there is room for. It is empty until it is given one.
class LevelPreview : public QWidget {
public:
    explicit LevelPreview(const Theme& theme, std::optional<Level> level = {});

    /// None shows an error sign.
    void setLevel(const std::optional<Level>& level);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme m_theme;
    std::optional<Level> m_level;
    bool m_showsError = false;
    QImage m_picture;
};

} // namespace mw
