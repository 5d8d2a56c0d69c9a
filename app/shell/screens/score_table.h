#pragma once

#include "app/shell/store/profile.h"

#include <QTreeWidget>

namespace mw {

/// One top ten, whose places share its height. A click or Enter asks for a score's replay.
class ScoreTable : public QTreeWidget {
    Q_OBJECT

public:
    /// A brief one has only names and scores, and does not answer.
    enum class Detail : std::uint8_t { Brief, Full };

    /// The profile must outlive it.
    ScoreTable(const Profile& profile, Detail detail);

    void showBoard(const ScoreBoard& board, int highlightedPlace = -1);

signals:
    void watchRequested(const QString& replayPath);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addRow(const ScoreEntry& entry, bool isHighlighted);
    void watchCurrent();
    int rowHeight() const { return viewport()->height() / scoreBoardPlaces; }

    const Profile& m_profile;
    Detail m_detail;
};

} // namespace mw
