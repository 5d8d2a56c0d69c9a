#pragma once

#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"

class QListWidget;

namespace mw {

class ArrowFocus;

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
