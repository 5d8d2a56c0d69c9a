#pragma once

#include "app/shell/screens/screen.h"

#include <QPushButton>

namespace mw {

class CastList;

/// The name and the main menu, beside the game playing itself.
class TitleScreen : public Screen {
    Q_OBJECT

public:
    TitleScreen();

    void setTheme(const QString& themeId);

    void addButton(const char* name, const QString& text, const std::function<void()>& action);
    int coveredWidth() const override;

signals:
    void pasteRequested();
    void manualRequested();

private:
    QPushButton* makeHint(const char* name, const QString& text, void (TitleScreen::*request)());

    QBoxLayout* m_menu;
    CastList* m_cast;
};

} // namespace mw
