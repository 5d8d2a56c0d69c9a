#include "tests/benchmarks/wait_meter.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <utility>

namespace mw::bench {
namespace {

/// Work that shows progress is canceled after this long, so that a tour stays short.
constexpr Milliseconds patience{2000};
/// Work that an action has put off for a moment still counts as its own.
constexpr Milliseconds afterAction{20};

Milliseconds threadCpuTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The bars on a run's cards have no name, and show scores.
QList<QWidget*> runningBars() {
    QList<QWidget*> bars;
    for (QWidget* widget : QApplication::allWidgets()) {
        const auto* bar = widget->isVisible() ? qobject_cast<QProgressBar*>(widget) : nullptr;
        if (bar == nullptr)
            continue;
        const bool isUnderway = bar->maximum() == 0 || (bar->value() > 0 && bar->value() < bar->maximum());
        if (qobject_cast<QProgressDialog*>(bar->window()) != nullptr || (isUnderway && !bar->objectName().isEmpty()))
            bars << widget;
    }
    return bars;
}

/// The button that goes on with the action, and saves nothing over the tour's input.
QAbstractButton* onwardButton(const QDialog& dialog) {
    if (const auto* box = dialog.findChild<QDialogButtonBox*>())
        for (const auto role : {QDialogButtonBox::DestructiveRole, QDialogButtonBox::AcceptRole})
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == role && button->isEnabled())
                    return button;
    return nullptr;
}

} // namespace

void printWait(const QString& name, const Wait& wait) {
    const QJsonObject row{{"action", name},
                          {"done", wait.done.count()},
                          {"held", wait.held.count()},
                          {"cpu", wait.heldCpu.count()},
                          {"progress", wait.showedProgress},
                          {"canceled", wait.wasCanceled}};
    std::cout << QJsonDocument(row).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

void showAll() {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QGuiApplication::sync();
}

WaitMeter::WaitMeter() {
    m_heart.setTimerType(Qt::PreciseTimer);
    m_heart.callOnTimeout([this] { beat(); });
}

void WaitMeter::measure(const QString& name, const std::function<void()>& act) {
    showAll();
    m_oldBars = runningBars();
    // The editor's bots go back to work after most actions, but are waited for only on their own tab.
    if (!name.contains("analysis"))
        for (QWidget* widget : QApplication::allWidgets())
            if (widget->objectName() == "analysisProgress")
                m_oldBars << widget;
    m_wait = {};
    m_lastBeat = {};
    m_lastCpu = threadCpuTime();
    m_clock.start();
    m_heart.start(2);
    act();
    do {
        showAll();
        beat();
        m_wait.done = m_lastBeat;
        while (!isBusy() && m_lastBeat < m_wait.done + afterAction)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } while (isBusy() && !m_wait.wasCanceled);
    m_heart.stop();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!name.isEmpty())
        printWait(name, m_wait);
}

bool WaitMeter::isBusy() const {
    return std::ranges::any_of(runningBars(), [this](QWidget* bar) { return !m_oldBars.contains(bar); });
}

void WaitMeter::beat() {
    const Milliseconds now = std::chrono::nanoseconds(m_clock.nsecsElapsed());
    const Milliseconds cpu = threadCpuTime();
    m_wait.held = std::max(m_wait.held, now - std::exchange(m_lastBeat, now));
    m_wait.heldCpu = std::max(m_wait.heldCpu, cpu - std::exchange(m_lastCpu, cpu));
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (isBusy()) {
        m_wait.showedProgress = true;
        m_wait.wasCanceled = m_wait.wasCanceled || now > patience;
        if (m_wait.wasCanceled && dialog != nullptr)
            dialog->close();
    } else if (dialog != nullptr) {
        answer(*dialog);
    }
}

void WaitMeter::answer(QDialog& dialog) {
    // Time enough for it to be painted, and for its work to show.
    constexpr int beatsToLook = 5;
    if (std::exchange(m_dialog, &dialog) != &dialog)
        m_beatsInDialog = 0;
    if (++m_beatsInDialog % beatsToLook != 0)
        return;
    const auto* files = qobject_cast<QFileDialog*>(&dialog);
    QAbstractButton* onward = onwardButton(dialog);
    // The answers are queued, since one may open another dialog, and a timer does not fire inside its own slot.
    if (files != nullptr && files->acceptMode() == QFileDialog::AcceptSave) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_savedFiles.filePath(QString::number(++m_savedCount)));
        QTimer::singleShot(0, &dialog, &QDialog::accept);
    } else if (files == nullptr && onward != nullptr && m_beatsInDialog == beatsToLook) {
        QTimer::singleShot(0, onward, &QAbstractButton::click);
    } else {
        QTimer::singleShot(0, &dialog, &QDialog::reject);
    }
}

} // namespace mw::bench
