#pragma once

#include <QWidget>

#include <array>
#include <vector>

namespace mw {

/// A tile for each seat, in the seat's color. If the row may take the focus, Left and Right choose a tile, and Enter
/// presses that.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString headline;
        QString detail{};
        bool isTaken = true;
        bool isWinner = false;
        /// What the seat did, each as a caption and a figure.
        std::vector<std::array<QString, 2>> figures{};
    };

    explicit SeatRow(std::vector<Entry> entries);

    void setEntries(std::vector<Entry> entries);
    void choose(int seat);
    QSize sizeHint() const override;

signals:
    void pressed(int seat);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(int seat) const;
    void paintTile(QPainter& painter, int seat) const;

    std::vector<Entry> m_entries;
    int m_chosen = 0;
};

} // namespace mw
