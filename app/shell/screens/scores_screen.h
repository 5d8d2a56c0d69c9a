#pragma once

#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"

#include <QTreeWidget>

class QListWidget;

namespace mw {

class ArrowFocus;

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

/// The list of boards, beside the top ten of the chosen one. It has its own Back button, which calls goBack().
class ScoresScreen : public Screen {
    Q_OBJECT

public:
    /// `highlightedPlace` is what Profile::addScore returned for `first`. `offered` are listed even while empty.
    ScoresScreen(const Profile& profile, const ScoreBoard& first, int highlightedPlace = -1,
                 const std::vector<ScoreBoard>& offered = {});

    /// Goes before Back. The first one added gets the focus.
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& action);

signals:
    void watchRequested(const QString& replayPath);

protected:
    /// Drops a Return that is still held from entering a name.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QListWidget* m_list;
    QBoxLayout* m_buttons;
    ArrowFocus* m_arrows = nullptr;
};

} // namespace mw
