#pragma once

#include "engine/level/table.h"

#include <QWidget>

namespace mw {

/// One round's scatter and chase waves as a bar, and what follows them.
class WaveTimeline : public QWidget {
    Q_OBJECT

public:
    WaveTimeline();

    void showWaves(int round, const Values& lengths, bool repeat);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Span {
        QString label;
        QColor color;
        qreal weight;
    };

    void paintCaption(QPainter& painter) const;

    int m_round = 0;
    Values m_lengths;
    bool m_repeat = false;
    std::vector<Span> m_spans;
};

} // namespace mw
