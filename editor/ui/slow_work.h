#pragma once

#include "editor/ui/guarded_save.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>
#include <optional>
#include <type_traits>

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
                         [this, take](int place) mutable { take(this->resultAt(place)); });
    }

    /// No result of the job will arrive after this.
    void drop() {
        this->cancel();
        this->setFuture({});
    }

private:
    QThreadPool m_thread;
};

/// Tells how far the work has come. False once the user has canceled.
using KeepGoing = std::function<bool(int done, int total)>;

/// The window goes on painting, and a dialog with `text` and Cancel opens if the work takes long. False if canceled.
bool runWithProgress(QWidget& parent, const QString& text, const std::function<void(const KeepGoing&)>& work);

/// The same for work with a result. None if canceled.
template <typename Work>
auto withProgress(QWidget& parent, const QString& text, const Work& work) {
    std::optional<std::invoke_result_t<Work, KeepGoing>> result;
    if (!runWithProgress(parent, text, [&](const KeepGoing& keepGoing) { result.emplace(work(keepGoing)); }))
        result.reset();
    return result;
}

/// Asks where to save, and then makes the bytes, once. Gives the file, or none if the user cancels at either step.
Result<std::optional<KnownFile>, FileError>
saveWithProgress(QWidget& parent, const FileKind& kind, const QString& suggestion, const QString& text,
                 const std::function<Result<QByteArray, FileError>(const KeepGoing&)>& make);

} // namespace mw
