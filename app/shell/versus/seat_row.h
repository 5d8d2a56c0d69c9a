#pragma once

#include <QWidget>

#include <vector>

namespace mw {

/// A tile for each seat, in the color of its marker in the maze.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString headline;
        QString detail;
        bool isTaken = true;
        bool isWinner = false;
    };

    SeatRow();

    static QString nameOf(int seat);
    void setEntries(std::vector<Entry> entries);
    QSize sizeHint() const override { return {0, 104}; }

signals:
    void clicked(int seat);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(int seat) const;

    std::vector<Entry> m_entries;
};

} // namespace mw
