#pragma once

#include "app/shell/main_window.h"
#include "tests/app/shell/storm_hands.h"

#include <QDir>
#include <QHash>

namespace mw::test {

/// What lasts from one start of the window to the next.
struct StormMemory {
    Random random;
    /// The only place that a file dialog is ever answered with.
    QDir folder;
    /// How often each button, menu entry and shortcut was chosen.
    QHash<QString, int> tries;
};

/// Chooses gestures at random. It leans to whatever it has tried least, so that a short storm still gets everywhere.
class StormUser {
public:
    StormUser(MainWindow& window, StormHands& hands, StormMemory& memory)
        : m_window(window), m_hands(hands), m_memory(memory) {}

    void queueGesture();
    QString anyFile();

private:
    struct Habit {
        int weight;
        void (StormUser::*gesture)();
    };

    std::vector<Habit> habits() const;
    int below(qsizetype limit) { return m_memory.random.below(static_cast<int>(limit)); }
    bool oneIn(int odds) { return below(odds) == 0; }
    template <typename List>
    auto anyOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    template <typename Value>
    std::optional<Value> seldomTried(const QMap<QString, Value>& choices);
    QPoint anyPointIn(const QWidget& widget);
    QPoint anyPoint();
    Qt::KeyboardModifiers anyModifiers();

    void pressControl();
    void pressShortcut();
    void pressKey();
    void fillIn();
    void click();
    void drag();
    void useTool();
    void turnWheel();
    void steer();
    void joinAndStart();
    void passTime();
    void closeWindow();
    void disturb();
    void dropFile();
    void answer(QFileDialog& dialog);

    MainWindow& m_window;
    StormHands& m_hands;
    StormMemory& m_memory;
};

} // namespace mw::test
