#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mw {

/// One entry of the ScreenStack: a menu, a list, a message or a game. The top one holds the keyboard.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// What Esc does, for the few screens that it does not simply close.
    void setBack(std::function<void()> back) { m_back = std::move(back); }
    void goBack();
    /// How much of the game's left side it hides; the game's maze moves clear of that.
    virtual int coveredWidth() const { return 0; }
    /// A game has no widgets of its own: the game view shows it, and takes the keyboard.
    virtual bool isGame() const { return false; }

signals:
    void backRequested();
    /// When it opens, and whenever the screens above it have closed.
    void cameToTop();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<void()> m_back;
};

/// Plain text, styled by its `role` in the style sheet.
QLabel* plainLabel(const QString& text, const char* role = "");

void setRole(QLabel& label, const char* role);

/// It keeps its usual height, and gives some up in a low window.
void letShrink(QWidget& widget, int leastHeight);

/// The first button that a screen gets also gets its focus.
QPushButton* addMenuButton(Screen& screen, QBoxLayout& layout, const char* name, const QString& text,
                           const std::function<void()>& action);

} // namespace mw
