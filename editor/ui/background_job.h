#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>

namespace mw {

/// Calls `act` once, so many milliseconds after the last start().
class Delay : public QTimer {
public:
    Delay(QObject* owner, int milliseconds, const std::function<void()>& act) : QTimer(owner) {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(owner, act);
    }
};

/// One cancellable job at a time, on a thread of its own, which neither waits for other work nor holds it up.
template <typename Outcome>
class BackgroundJob : public QFutureWatcher<Outcome> {
public:
    BackgroundJob() { m_thread.setMaxThreadCount(1); }
    ~BackgroundJob() override { this->cancel(); }

    /// `job` takes a QPromise<Outcome>&, and should end soon once that is canceled. It replaces any job before it.
    template <typename Job>
    void start(Job job) {
        drop();
        this->setFuture(QtConcurrent::run(&m_thread, std::move(job)));
    }

    /// `take` gets each result of every job, on the owner's thread.
    template <typename Take>
    void onResult(Take take) {
        QObject::connect(this, &QFutureWatcherBase::resultReadyAt, this,
                         [this, take](int place) { take(this->resultAt(place)); });
    }

    /// No result of the job will arrive after this.
    void drop() {
        this->cancel();
        this->setFuture({});
    }

private:
    QThreadPool m_thread;
};

} // namespace mw
