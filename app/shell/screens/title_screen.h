#pragma once

#include "app/shell/screens/screen.h"

#include <QPushButton>

namespace mw {

/// The name and the main menu, beside the game playing itself.
class TitleScreen : public Screen {
    Q_OBJECT

public:
    explicit TitleScreen(const QString& themeId);

    void addButton(const char* name, const QString& text, const std::function<void()>& action);
    /// Gives the focus to the button of that name.
    void select(const QString& name);
    int coveredWidth() const override;

signals:
    void chosen(const QString& name);
    void pasteRequested();
    void manualRequested();

private:
    QPushButton* makeHint(const char* name, const QString& text, void (TitleScreen::*request)());

    QBoxLayout* m_menu;
};

} // namespace mw
