#pragma once

#include <QListView>

#include <cstdint>
#include <optional>

namespace mw {

class CampaignModel;

/// A campaign's levels as cards, which are dragged into order. The current one is the document's chosen level.
class CampaignList : public QListView {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Rows, Tiles };

    CampaignList(CampaignModel& levels, QMenu& addMenu, Shape shape);

signals:
    /// The chosen level was clicked, or Enter was pressed on it.
    void opened();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QSize cellSize() const;
    void activateCurrent();

    CampaignModel& m_levels;
    QMenu& m_addMenu;
    Shape m_shape;
    /// Where the left button went down on a card, while it is held.
    std::optional<QPoint> m_pressedAt;
    QPoint m_pointer;
    /// The row that the chosen level would be dropped in, while it is dragged.
    std::optional<int> m_dropRow;
};

} // namespace mw
