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
    /// Shows Continue above this line, and chooses it if the line is new. An empty line hides it.
    void offerRun(const QString& description);
    int coveredWidth() const override;

signals:
    void continueRequested();
    void pasteRequested();
    void manualRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeHint(const char* name, const QString& text, void (TitleScreen::*request)());

    QBoxLayout* m_menu;
    CastList* m_cast;
    QPushButton* m_continue = nullptr;
    QLabel* m_keptRun;
};

} // namespace mw
