#pragma once

#include "engine/level/level.h"
#include "engine/render/theme.h"

#include <QWidget>

namespace mw {

/// A maze as large as there is room for.
class LevelPreview : public QWidget {
public:
    explicit LevelPreview(const Theme& theme);

    /// None shows an error sign.
    void setLevel(const std::optional<Level>& level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme m_theme;
    std::optional<Level> m_level;
};

} // namespace mw
