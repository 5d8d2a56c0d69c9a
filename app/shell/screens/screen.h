#pragma once

#include "editor/ui/keyboard.h"
#include "engine/sim/game.h"

#include <QPainter>
#include <QPointer>
#include <QRandomGenerator>
#include <QWidget>

#include <functional>
#include <vector>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mw {

class ArcadePage;
class Controls;
class GameLoop;
class GameSound;
class Profile;
class Screen;
class ScreenStack;

/// What the screens work with.
struct Arcade {
    /// Its signals lead to the editor and the manual.
    ArcadePage& page;
    Profile& profile;
    GameLoop& loop;
    Controls& controls;
    GameSound& sound;
    ScreenStack& screens;
    std::shared_ptr<const Course> builtIn;
};

inline Seed freshSeed() {
    return QRandomGenerator::global()->generate();
}

/// How much the widget's screen has grown with the window: 1 up to 1280 x 720, and 1.5 at 1920 x 1080. Screens are
/// written for 1, and must then fit 800 x 600.
qreal scaleOf(const QWidget& widget);

/// Paints a widget as if its screen had not grown.
class ScaledPainter : public QPainter {
public:
    explicit ScaledPainter(QWidget& widget);

    /// The widget's rectangle, in the painter's units.
    QRectF room() const { return m_room; }

private:
    QRectF m_room;
};

/// One entry of the ScreenStack: a menu, a list, a message or a game. The top one holds the keyboard.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// `name` is the object name, and `spokenName` what a screen reader calls it.
    explicit Screen(const char* name = "", const QString& spokenName = {});

    /// What Esc does, for the few screens that it does not simply close.
    void setBack(std::function<void()> back) { m_back = std::move(back); }
    void goBack();
    /// Gives it a background of its own.
    void coverGame();
    /// A panel at the left, which the game moves clear of. Returns its column.
    QBoxLayout* layOutBesideGame(int panelWidth);
    /// Covers the game with a panel at the left, and `beside` in the rest. Returns the panel's column.
    QBoxLayout* layOutAsPage(int panelWidth, QBoxLayout* beside);
    /// How much of the game's left side it hides; the game's maze moves clear of that.
    int coveredWidth() const;
    /// A game has no widgets of its own: the game view shows it, and takes the keyboard.
    virtual bool isGame() const { return false; }
    /// For a button that leaves a game and comes back to this screen.
    virtual QString returnText() const { return tr("Back"); }

signals:
    void backRequested();
    /// When it opens, and whenever the screens above it have closed.
    void cameToTop();
    void closed();

protected:
    /// Grows the style sheet's pixels, the margins and spacing, and the widgets' least and greatest sizes. Size hints
    /// and painting are up to each widget.
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<void()> m_back;
    int m_panelWidth = 0;
    /// 0 until the screen first grows.
    qreal m_scale = 0;
};

/// Legible, and with places to break a word that is too long for a line. A label would cut its ends off.
QString wrappable(const QString& text);
/// Plain text, styled by its `role` in the style sheet.
QLabel* plainLabel(const QString& text, const char* role = "");
QLabel* centeredLabel(const QString& text, const char* role);
QLabel* oneLineLabel(const QString& text, const char* role);
/// As in 1,240.
QString numberText(qint64 number);
/// One paragraph, cut after `length` characters, so that a user's text cannot push the buttons away.
QString excerptOf(const std::string& text, int length, const QString& otherwise = {});

void setRole(QLabel& label, const char* role);

/// The widget keeps its usual height, and gives some up in a low window.
void allowShrinking(QWidget& widget, int leastHeight);

/// The first button that a screen gets also gets its focus.
QPushButton* addMenuButton(Screen& screen, QBoxLayout& layout, const char* name, const QString& text,
                           const std::function<void()>& action);

/// A smaller one in a frame. Those of a row share its width equally.
QPushButton* addActionButton(Screen& screen, QBoxLayout& row, const char* name, const QString& text,
                             const std::function<void()>& action);

/// Lets the arrows move between a screen's buttons, fields and lists as they lie on it. Call it once the screen has its
/// widgets. Where Left or Up finds nothing in line, it may lead to `home`.
void addArrowFocus(QWidget& screen, QWidget* home = nullptr);

/// The open screens. Only the top one shows, and going back closes it.
class ScreenStack : public QObject {
    Q_OBJECT

public:
    /// The screens become children of `page`.
    explicit ScreenStack(QWidget& page);

    /// These three own the screens from then on, and skip null ones.
    void push(Screen* screen);
    /// Closes the screen and all above it, and opens `next` in their place.
    void close(const Screen& screen, Screen* next = nullptr);
    /// Closes them all, and opens these from the bottom up.
    void reset(const std::vector<Screen*>& screens);

    /// Null while there is none.
    Screen* top() const { return m_entries.empty() ? nullptr : m_entries.back().screen; }
    /// What closing the screen would uncover. Null if there is nothing.
    const Screen* below(const Screen& screen) const;
    /// From the top down.
    template <typename Kind>
    std::vector<Kind*> all() const {
        std::vector<Kind*> found;
        for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry)
            if (auto* screen = qobject_cast<Kind*>(entry->screen))
                found.push_back(screen);
        return found;
    }

signals:
    /// Comes before the new top screen shows.
    void changed();

private:
    struct Entry {
        Screen* screen;
        /// What had the keyboard when the screen was covered.
        QPointer<QWidget> focus;
    };

    /// Keeps the lowest `kept` screens.
    void change(std::size_t kept, const std::vector<Screen*>& added);

    QWidget& m_page;
    std::vector<Entry> m_entries;
};

} // namespace mw
