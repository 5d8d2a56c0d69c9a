#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>

#include <chrono>
#include <functional>

class QDialog;
class QWidget;

namespace mw::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// One row of the table that waits.py makes.
struct Wait {
    /// Until the display server has the last pixels, or until the meter gave up.
    Milliseconds done{};
    /// The longest time for which the event loop did not turn, and the CPU time that its thread used in it.
    Milliseconds held{};
    Milliseconds heldCpu{};
    bool showedProgress = false;
    bool wasCanceled = false;
};

/// As a line of JSON.
void printWait(const QString& name, const Wait& wait);
/// Returns when the display server has the pixels.
void showAll();

/// Times what a person does in a window. It answers each dialog at once, and waits for each progress bar to finish.
class WaitMeter {
public:
    WaitMeter();

    /// Prints the row, unless `name` is empty.
    void measure(const QString& name, const std::function<void()>& act);

private:
    void beat();
    bool isBusy() const;
    void answer(QDialog& dialog);

    QTimer m_heart;
    QTemporaryDir m_savedFiles;
    int m_savedCount = 0;
    QElapsedTimer m_clock;
    Milliseconds m_lastBeat{};
    Milliseconds m_lastCpu{};
    Wait m_wait;
    /// Progress that is not this action's.
    QList<QWidget*> m_oldBars;
    QPointer<QDialog> m_dialog;
    int m_beatsInDialog = 0;
};

} // namespace mw::bench
