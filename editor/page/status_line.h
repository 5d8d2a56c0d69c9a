#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tools/toolbox.h"

#include <QStatusBar>
#include <QWidget>

class QLabel;

namespace mw {

class Analyst;

/// The regular bot's clear rate for the status bar, and the way to the tuner.
///
/// Object names: widget `botRate`, action `goToTuner`.
class ClearRateStatus : public QWidget {
    Q_OBJECT

public:
    explicit ClearRateStatus(const Analyst& analyst);

signals:
    void tunerRequested();

private:
    void refresh();
    QString figure() const;
    QString explanation() const;

    const Analyst& m_analyst;
    QLabel* m_rate;
};

/// Says what the mouse will do, and where it is.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    /// `rate` stands at the right end.
    StatusLine(const Document& document, const Toolbox& toolbox, const Canvas& canvas, QWidget* rate);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    const Toolbox& m_toolbox;
    const Canvas& m_canvas;
    QLabel* m_hint;
    QLabel* m_place;
    QLabel* m_summary;
    QWidget* m_rate;
};

} // namespace mw
