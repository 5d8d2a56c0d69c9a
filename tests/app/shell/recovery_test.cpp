#include "editor/document/journal.h"
#include "editor/page/editor_page.h"
#include "editor/ui/editor_settings.h"
#include "engine/formats/files.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace mw {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QStringList journals() { return QDir(Journal::folder()).entryList({"*.journal"}); }

    /// Drags the real pointer over the middle of the editor, erasing.
    static bool scribble() {
        const QString drag = "mousemove 450 300 mousedown 3 mousemove 550 450 mouseup 3";
        return QProcess::execute("xdotool", drag.split(' ')) == 0;
    }

    /// Starts on the title screen and answers the offer.
    static std::unique_ptr<test::WindowRig> startAndAnswer(QMessageBox::ButtonRole role) {
        bool isAnswered = false;
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                for (QAbstractButton* button : box->buttons())
                    if (box->buttonRole(button) == role) {
                        isAnswered = true;
                        button->click();
                    }
        });
        poll.start(20);
        auto rig = std::make_unique<test::WindowRig>();
        return QTest::qWaitFor([&] { return isAnswered; }) ? std::move(rig) : nullptr;
    }

    static bool drop(QWidget& window, const QUrl& url) {
        QMimeData data;
        data.setUrls({url});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        return enter.isAccepted() && QApplication::sendEvent(&window, &release);
    }

private slots:
    void cleanup() { editorSettings().clear(); }

    void untitledWorkComesBackAfterTheProgramIsKilled() {
        QProcess program;
        program.start(MAZEWRIGHT_PROGRAM, {"edit", "--renderer", "software"});
        QTRY_VERIFY_WITH_TIMEOUT(scribble() && !journals().isEmpty(), 30000);
        QVERIFY2(findLostWork().empty(), "The work of a running program is not lost");
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(findLostWork().size(), 1U);
        const QByteArray lost = findLostWork().front().text;
        QVERIFY(lost != Document().text());

        QVERIFY(startAndAnswer(QMessageBox::RejectRole));
        const auto rig = startAndAnswer(QMessageBox::AcceptRole);
        QVERIFY(rig);
        QVERIFY(rig->shown("canvas"));
        const Document& document = rig->window.editor().context().document;
        QCOMPARE(document.text(), lost);
        const DocumentFile& file = rig->window.editor().context().file;
        QVERIFY(file.isModified() && file.path().isEmpty() && !document.parseError());
        QCOMPARE(journals().size(), 1);
        QVERIFY(findLostWork().empty());
    }

    void aRequestToEndFlushesTheRecoveryCopy() {
        QProcess program;
        program.start(MAZEWRIGHT_PROGRAM, {"edit", "--renderer", "software"});
        QTRY_VERIFY_WITH_TIMEOUT(scribble() && !journals().isEmpty(), 30000);
        // Erasing the same tiles again changes nothing. So without this copy, only a flush on the way out can leave
        // one.
        QVERIFY(QDir(Journal::folder()).remove(journals().first()));
        program.terminate();
        QVERIFY(program.waitForFinished());

        const std::vector<LostWork> found = findLostWork();
        QCOMPARE(found.size(), 1U);
        found.front().discard();
        QVERIFY(found.front().text != Document().text());
    }

    void aDroppedFilePlaysOnTheTitleAndOpensInTheEditor() {
        const QTemporaryDir folder;
        const QUrl file = QUrl::fromLocalFile(folder.filePath("dropped.yaml"));
        QVERIFY(!saveFile(file.toLocalFile(), Document().text()));
        test::WindowRig rig;
        QVERIFY(!drop(rig.window, QUrl("mailto:nobody")));
        QVERIFY(drop(rig.window, file));
        QTRY_VERIFY(rig.loop().run()->kind() == RunKind::Course);
        QVERIFY2(!drop(rig.window, file), "A drop must not end a game");

        rig.window.open({.screen = Launch::Screen::Edit});
        QVERIFY(drop(rig.window, file));
        QTRY_COMPARE(rig.window.editor().context().file.path(), file.toLocalFile());
    }

    void thePickerEditsACopyOfABuiltInLevel() {
        test::WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        QTRY_VERIFY(rig.shown("editLevel"));
        rig.shown<QPushButton>("editLevel")->click();
        QTRY_VERIFY(rig.shown("canvas"));
        QVERIFY(rig.window.editor().context().file.path().isEmpty());
        QVERIFY(rig.window.editor().context().document.text() != Document().text());
    }

    void theWindowKeepsItsSize() {
        test::WindowRig first;
        first.window.resize(900, 640);
        QVERIFY(first.window.close());
        QCOMPARE(test::WindowRig().window.size(), QSize(900, 640));
    }
};

MW_TEST_SUITE(RecoveryTest)

} // namespace mw

#include "recovery_test.moc"
