#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mw {

/// Anything shown over the game: a menu, a list, a message. One shows at a time, and it holds the keyboard.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// What Esc does.
    void setBack(std::function<void()> back) { m_back = std::move(back); }
    void goBack() const;
    /// How much of the game's left side it hides; the game's maze moves clear of that.
    virtual int coveredWidth() const { return 0; }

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
