#pragma once

#include "engine/level/level.h"
#include "engine/render/viewport.h"

#include <QImage>
#include <QWidget>

namespace mw {

/// A picture of a level whose tiles can be clicked and marked.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    void setLevel(Level level);
    void setMarked(std::vector<Cell> cells);
    Viewport viewport() const;

signals:
    void clicked(mw::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Level m_level;
    std::vector<Cell> m_marked;
    /// Null until the level is next painted.
    QImage m_picture;
};

} // namespace mw
