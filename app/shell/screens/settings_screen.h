#pragma once

#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"

namespace mw {

/// A line about the look that these medals, which the profile already has, have earned. Empty if there is none.
QString outfitNews(const Profile& profile, Medals won);

/// Three pages beside the game, which shows each change: the options, the keys, and the fish's looks.
class SettingsScreen : public Screen {
    Q_OBJECT

public:
    explicit SettingsScreen(Profile& profile);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void closePage();

    QWidget* m_options = new QWidget;
    /// The page that last took the options' place, and the button that opened it.
    QWidget* m_page = nullptr;
    QWidget* m_opener = nullptr;
};

} // namespace mw
