#include "editor/ui/slow_work.h"
#include "engine/formats/files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>
#include <QWindow>

#include <atomic>

namespace mw {

class WithProgressTest : public QObject {
    Q_OBJECT

    /// Calls `act` whenever a dialog of that kind is open.
    template <typename Dialog>
    static void watchFor(QTimer& watcher, const std::function<void(Dialog&)>& act) {
        watcher.callOnTimeout([act] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
                act(*dialog);
        });
        watcher.start(10);
    }

    QWidget m_window;

private slots:
    void longWorkShowsHowFarItIsAndGivesItsResult() {
        std::atomic<bool> isSeen = false;
        QTimer watcher;
        watchFor<QProgressDialog>(watcher, [&](QProgressDialog& dialog) {
            isSeen = dialog.labelText() == "Working" && dialog.value() == 3 && dialog.maximum() == 8;
        });
        const auto result = withProgress(m_window, "Working", [&](const KeepGoing& keepGoing) {
            while (keepGoing(3, 8) && !isSeen)
                QThread::msleep(1);
            return 42;
        });
        QCOMPARE(result.value_or(0), 42);
        QVERIFY(QGuiApplication::overrideCursor() == nullptr);
    }

    void workThatEndsBeforeTheDialogGivesItsResult() {
        std::atomic<bool> hasLoopTurned = false;
        QTimer::singleShot(0, this, [&] { hasLoopTurned = true; });
        const auto result = withProgress(m_window, "Working", [&](const KeepGoing&) {
            while (!hasLoopTurned)
                QThread::msleep(1);
            return 42;
        });
        QCOMPARE(result.value_or(0), 42);
    }

    void theWindowCannotBeWorkedMeanwhile() {
        QPushButton button;
        int clicks = 0;
        connect(&button, &QPushButton::clicked, this, [&] { ++clicks; });
        button.show();
        std::atomic<bool> hasTried = false;
        QTimer::singleShot(0, this, [&] {
            QTest::mouseClick(&button, Qt::LeftButton);
            button.close();
            hasTried = true;
        });
        QVERIFY(runWithProgress(button, "Working", [&](const KeepGoing&) {
            while (!hasTried)
                QThread::msleep(1);
        }));
        QCOMPARE(clicks, 0);
        QVERIFY(button.isVisible());
    }

    void aDropMeanwhileIsRefusedAndEndsTheDrag() {
        QLineEdit field;
        field.show();
        QMimeData data;
        data.setText("dropped");
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        std::atomic<bool> hasTried = false;
        QTimer::singleShot(0, this, [&] {
            QApplication::sendEvent(field.windowHandle(), &enter);
            QApplication::sendEvent(field.windowHandle(), &drop);
            hasTried = true;
        });
        QVERIFY(runWithProgress(field, "Working", [&](const KeepGoing&) {
            while (!hasTried)
                QThread::msleep(1);
        }));
        QVERIFY(enter.isAccepted());
        // Qt passes this to the target of a drag that has not ended.
        QApplication::sendEvent(&m_window, &drop);
        QCOMPARE(field.text(), "");
    }

    void cancelStopsTheWorkAndGivesNothing() {
        QTimer watcher;
        watchFor<QProgressDialog>(watcher, [](QProgressDialog& dialog) { dialog.findChild<QPushButton*>()->click(); });
        QVERIFY(!withProgress(m_window, "Working", [](const KeepGoing& keepGoing) {
            while (keepGoing(0, 0))
                QThread::msleep(1);
            return 42;
        }));
    }

    void replacingAFileDoesNotMakeItsBytesAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("taken.txt");
        QVERIFY(!saveFile(path, "old"));
        QTimer watcher;
        watchFor<QFileDialog>(watcher, [&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
        watchFor<QMessageBox>(watcher, [](QMessageBox& question) {
            for (QAbstractButton* button : question.buttons())
                if (question.buttonRole(button) == QMessageBox::DestructiveRole)
                    button->click();
        });
        int made = 0;
        const auto saved = saveWithProgress(m_window, {"Save", "Text (*.txt)", {"txt"}}, path, "Working",
                                            [&](const KeepGoing&) { return QByteArray::number(++made); });
        QVERIFY(saved && *saved);
        QCOMPARE(*readFile(path), QByteArray("1"));
    }
};

MW_TEST_SUITE(WithProgressTest)

} // namespace mw

#include "with_progress_test.moc"
