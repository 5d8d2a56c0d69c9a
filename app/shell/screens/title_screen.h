#pragma once

#include "app/shell/screens/screen.h"

namespace mw {

class CastList;

/// The name and the main menu, beside the game playing itself.
class TitleScreen : public Screen {
    Q_OBJECT

public:
    TitleScreen();

    void setTheme(const QString& themeId);

    /// The games are a column, and the rest a row of small buttons below it.
    enum class Place : std::uint8_t { Games, Rest };
    void addButton(const char* name, const QString& text, Place place, const std::function<void()>& action);
    /// Shows Continue above this line, and chooses it if the line is new. An empty line hides it.
    void offerRun(const QString& description);
    QString returnText() const override { return tr("Quit to title"); }

signals:
    void continueRequested();
    void pasteRequested();
    void manualRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeHint(const char* name, const QString& text, void (TitleScreen::*request)());

    QBoxLayout* m_menu;
    QBoxLayout* m_rest;
    CastList* m_cast;
    QPushButton* m_continue = nullptr;
    QPushButton* m_firstButton = nullptr;
    QLabel* m_keptRun;
};

} // namespace mw
