#pragma once

#include <QWidget>

class QLabel;

namespace mw {

class Analyst;

/// The regular bot's clear rate for the status bar, and the way to the tuner.
///
/// Object names: widget `botRate`, action `goToTuner`.
class RateGlance : public QWidget {
    Q_OBJECT

public:
    explicit RateGlance(const Analyst& analyst);

signals:
    void tunerRequested();

private:
    void refresh();
    QString figure() const;
    QString explanation() const;

    const Analyst& m_analyst;
    QLabel* m_rate;
};

} // namespace mw
