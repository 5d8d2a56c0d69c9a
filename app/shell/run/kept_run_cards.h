#pragma once

#include "app/shell/run/run_keeper.h"
#include "app/shell/screens/card_screen.h"

#include <array>

class QScrollArea;

namespace mw {

/// The kept runs, one to a row. Up and Down go between rows, and Left and Right between a run and its End button.
class RunList : public CardScreen {
    Q_OBJECT

public:
    /// `runs` must not be empty. The keyboard starts on the `chosen` row, or else on the last.
    RunList(const std::vector<RunSummary>& runs, int chosen);

signals:
    void continueRequested(int row);
    void endRequested(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Row = std::array<QPushButton*, 2>;

    void addRow(QBoxLayout& column, const RunSummary& run);

    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
};

/// A run in one line: what is played, the round and the score.
QString lineAbout(const RunSummary& run);

/// For a choice that would end the run: it names the run and says what becomes of its score. The caller adds the
/// buttons, with the harmless one first.
CardScreen* endRunQuestion(const QString& heading, const RunSummary& run, const Profile& profile);

} // namespace mw
