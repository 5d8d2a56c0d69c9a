#pragma once

#include "editor/analysis/proof/proof_keeper.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace mw {

/// Two lines: whether the level is proven, with the buttons that prove, watch and save.
///
/// Object names: labels `proofVerdict` and `proofDetail`; actions `prove`, `watchProof` and `saveProof`.
class ProofBar : public QWidget {
    Q_OBJECT

public:
    explicit ProofBar(ProofKeeper& keeper);

    QList<QAction*> commands() const { return {m_prove, m_watch, m_save}; }

signals:
    /// One of the commands was given, perhaps from the menu while this is out of sight.
    void used();

private:
    void layOut();
    void refresh();
    QString verdict() const;
    QString detail() const;
    bool isBusy() const;

    ProofKeeper& m_keeper;
    QAction* m_prove;
    QAction* m_watch;
    QAction* m_save;
    QLabel* m_verdict;
    QLabel* m_detail;
    QProgressBar* m_progress;
};

} // namespace mw
