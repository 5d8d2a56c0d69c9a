#pragma once

#include "engine/sim/units.h"

#include <QFrame>

class QLabel;

namespace mw {

class ProofKeeper;

/// A line under the maze that offers to keep a clean playtest as the level's proof. It shows only while there is one.
///
/// Object names: itself `playtestOffer`; label `playtestOfferText`; action `savePlaytest`; buttons `acceptPlaytest` and
/// `dismissPlaytest`.
class PlaytestOffer : public QFrame {
    Q_OBJECT

public:
    PlaytestOffer(ProofKeeper& keeper, QWidget& canvas, QWidget* parent);

    /// It still works after the line has been dismissed.
    QAction* saveAction() const { return m_save; }

signals:
    void reported(const QString& news);

private:
    void refresh();
    QString offerText(Ticks time) const;

    ProofKeeper& m_keeper;
    QAction* m_save;
    QLabel* m_text;
    bool m_isDismissed = false;
};

} // namespace mw
