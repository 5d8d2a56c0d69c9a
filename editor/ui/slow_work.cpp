#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSemaphore>

namespace mw {
namespace {

/// An event loop under the wait cursor. Nothing that the user does in it may close the screen that waits.
class ShieldedLoop : public QEventLoop {
public:
    void runFor(int milliseconds) {
        QTimer::singleShot(milliseconds, this, &QEventLoop::quit);
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        qApp->installEventFilter(this);
        exec(ExcludeUserInputEvents);
        qApp->removeEventFilter(this);
        QGuiApplication::restoreOverrideCursor();
    }

protected:
    /// Qt keeps the system's keys and clicks for later, but not drops, closing or what a program makes up.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        // A drop must get as far as its widget, or Qt keeps a pointer to that widget for the next drag.
        const bool isDrop = type == QEvent::Drop && watched->isWidgetType();
        if (!event->isInputEvent() && type != QEvent::Shortcut && !isDrop && type != QEvent::Close)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

bool runWithProgress(QWidget& parent, const QString& text, const std::function<void(const KeepGoing&)>& work) {
    constexpr int unnoticedMilliseconds = 25;
    constexpr int millisecondsBeforeDialog = 400;
    QSemaphore ended;
    BackgroundJob<bool> job;
    job.start([&](QPromise<bool>& promise) {
        work([&](int done, int total) {
            promise.setProgressRange(0, total);
            promise.setProgressValue(done);
            return !promise.isCanceled();
        });
        ended.release();
    });
    if (ended.tryAcquire(1, unnoticedMilliseconds))
        return true;

    QProgressDialog dialog(text, tr("Cancel"), 0, 0, parent.window());
    // The dialog's own setValue() would open it early, and handle events.
    auto* bar = dialog.findChild<QProgressBar*>();
    QObject::connect(&job, &QFutureWatcherBase::progressRangeChanged, bar, &QProgressBar::setRange);
    QObject::connect(&job, &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    QObject::connect(&job, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);

    ShieldedLoop beforeDialog;
    QObject::connect(&job, &QFutureWatcherBase::finished, &beforeDialog, &QEventLoop::quit);
    beforeDialog.runFor(millisecondsBeforeDialog);
    return !dialog.wasCanceled() && (ended.tryAcquire() || dialog.exec() == QDialog::Accepted);
}

Result<std::optional<KnownFile>, FileError>
saveWithProgress(QWidget& parent, const FileKind& kind, const QString& suggestion, const QString& text,
                 const std::function<Result<QByteArray, FileError>(const KeepGoing&)>& make) {
    std::optional<Result<QByteArray, FileError>> bytes;
    const auto makeOnce = [&](const QString&) {
        if (!bytes)
            bytes = withProgress(parent, text, make);
        return bytes.value_or(FileError{});
    };
    auto saved = saveGuarded({kind, suggestion, makeOnce}, SaveDialogs(&parent));
    if (!bytes)
        return std::optional<KnownFile>();
    return saved;
}

} // namespace mw
