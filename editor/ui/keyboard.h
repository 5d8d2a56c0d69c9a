#pragma once

#include "editor/platform/keymap.h"

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <optional>

class QKeyEvent;
class QWindow;

namespace mw {

/// The user's keyboard layout. A place on the keyboard is named by the key that a US keyboard has there.
///
/// The program's keys are written as US keys. On the digit row, and where the layout lacks the US key of a place, a
/// press reaches shortcuts and widgets as that US key. Its text stays, so typing is untouched.
class Keyboard : public QObject {
    Q_OBJECT

public:
    /// Made at the first call, and owned by the application.
    static Keyboard& instance();

    /// None for arrows and other keys that no layout moves, and where the platform does not tell.
    std::optional<Qt::Key> placeOf(const QKeyEvent& event) const;
    /// Where the symbol is typed. One that the layout lacks stays at its US place.
    Qt::Key placeOf(Qt::Key symbol) const;
    /// What is typed there without Shift.
    Qt::Key symbolAt(Qt::Key place) const;
    /// What the user presses for one of the program's keys.
    QKeySequence pressedFor(const QKeySequence& keys) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Keyboard(QObject* parent);

    /// `typed` is a place, and the symbol that it has just typed.
    void readLayout(const std::optional<KeyboardLayout::value_type>& typed = {});
    void followLayoutOf(const QKeyEvent& key);
    bool goesByPlace(Qt::Key place) const;
    bool redirect(QWindow& window, QKeyEvent& event) const;

    std::unique_ptr<Keymap> m_keymap;
    KeyboardLayout m_symbols;
};

/// Return, or the keypad's Enter.
constexpr bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// One of the program's keys, as the user's keyboard names it.
QString keyName(const QKeySequence& keys);
/// Calls `nameKeys` now, and whenever the layout changes for as long as `owner` lives.
void followKeyboard(QObject* owner, const std::function<void()>& nameKeys);

} // namespace mw
