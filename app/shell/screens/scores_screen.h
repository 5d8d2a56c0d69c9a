#pragma once

#include "app/shell/screens/card_screen.h"
#include "app/shell/store/profile.h"

class QTreeWidget;

namespace mw {

/// The top tens, one at a time; left and right go through them. It has its own Back button, which calls goBack().
class ScoresScreen : public CardScreen {
    Q_OBJECT

public:
    /// `highlightedPlace` is what Profile::addScore returned for `first`.
    ScoresScreen(const Profile& profile, const ScoreBoard& first, int highlightedPlace = -1);

    /// Goes above Back. The first one added gets the focus.
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& action);

signals:
    void watchRequested(const QString& replayPath);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        ScoreBoard board;
        std::vector<ScoreEntry> entries;
    };

    QPushButton* makeArrow(const char* name, const QString& text, const QString& spoken, int step);
    void turn(int step);
    void focusPlace(int place);
    void watch(int place);
    bool handleTableKey(int key);

    const Profile& m_profile;
    std::vector<Page> m_pages;
    int m_page = 0;
    int m_highlightedPlace;
    QLabel* m_title;
    QLabel* m_empty;
    QTreeWidget* m_table;
    QLabel* m_note;
    QBoxLayout* m_buttons;
    QPushButton* m_backButton = nullptr;
};

} // namespace mw
