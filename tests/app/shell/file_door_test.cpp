#include "app/shell/screens/level_choice.h"
#include "editor/files/import_dialog.h"
#include "editor/page/editor_page.h"
#include "editor/ui/editor_settings.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTimer>

namespace mw {

/// Every front gives the same answer for each kind of file, with and without its suffix.
class FileDoorTest : public QObject {
    Q_OBJECT

    /// Beside a refusal's own words, which are the same everywhere.
    static constexpr const char* opened = "the level opened";
    static constexpr const char* watched = "This is a replay";
    static constexpr const char* imported = "mazewright import";

    QTemporaryDir m_folder;

    static Level gift() {
        Level level = starterLevel(9, 9);
        level.name = "Cadeau à Zoë";
        return level;
    }

    static QByteArray drawing() {
        const Maze maze = gift().maze;
        QImage picture(maze.width(), maze.height(), QImage::Format_RGB32);
        maze.forEachCell([&](Cell cell) {
            picture.setPixelColor(cell.x, cell.y, maze[cell] == Tile::Wall ? Qt::black : Qt::white);
        });
        QBuffer png;
        return picture.save(&png, "PNG") ? png.data() : QByteArray();
    }

    /// What the window makes of whatever `act` opens, starting from the title or from the editor.
    static QString answerOfWindow(test::WindowRig& rig, bool isInEditor, const std::function<void()>& act) {
        rig.window.editor().context().file.startNew(writeLevel(starterLevel(11, 11)));
        emit rig.window.editor().context().leaveRequested();
        if (isInEditor)
            rig.click({"editor"});
        QString answer;
        QTimer dialogs;
        connect(&dialogs, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog == nullptr)
                return;
            if (const auto* box = qobject_cast<QMessageBox*>(dialog))
                answer = box->text();
            else if (dynamic_cast<ImportDialog*>(dialog) != nullptr)
                answer = imported;
            dialog->close();
        });
        dialogs.start(0);
        act();
        if (const QWidget* card = rig.shown("errorScreen"))
            for (const QLabel* label : card->findChildren<QLabel*>())
                answer += label->text();
        if (const auto* news = rig.shown<QLabel>("peopleNews")) {
            if (QTest::qWaitFor([&] { return !news->text().startsWith("Reading"); }))
                answer += news->text();
            rig.window.findChild<QAction*>("forgetReplays")->trigger();
        }
        if (!answer.isEmpty())
            return answer;
        const Run& match = *rig.loop().run();
        if (match.kind() == RunKind::Replay)
            return watched;
        const bool isPlayed =
            match.kind() == RunKind::Course && match.timeline().setup().course->campaign().levels.front() == gift();
        return isPlayed || rig.shown("pastedScreen") != nullptr ||
                       rig.window.editor().context().document.level() == gift()
                   ? opened
                   : "nothing happened";
    }

    static void drop(QWidget& window, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &release);
        QCoreApplication::sendPostedEvents(&window, QEvent::MetaCall);
    }

    static void paste(test::WindowRig& rig, const QString& type, const QByteArray& bytes) {
        auto* data = new QMimeData;
        data->setData(type, bytes);
        QGuiApplication::clipboard()->setMimeData(data);
        if (rig.window.editor().isVisible())
            rig.window.editor().findChild<QAction*>("pasteTiles")->trigger();
        else
            rig.window.findChild<QPushButton*>("pasteHint")->click();
    }

    QString answerOfCommand(const QStringList& words) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MAZEWRIGHT_PROGRAM, words);
        return process.waitForFinished() && process.exitCode() == 0 ? opened : QString::fromUtf8(process.readAll());
    }

private slots:
    void cleanup() {
        editorSettings().clear();
        test::removeUserFiles();
    }

    void everyFrontGivesOneAnswer_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("pastedAs");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& answer,
                            const QString& pastedAs = {}) { QTest::newRow(name) << bytes << answer << pastedAs; };
        const QByteArray yaml = writeLevel(gift());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        add("level.yaml", yaml, opened, "text/plain");
        add("notepad.yaml", utf16(QString::fromUtf8(yaml)), opened);
        add("card.png", cardPng(gift(), yaml, 4), opened, "image/png");
        add("page.html", "<!DOCTYPE html>" + sourceElementOf(yaml), opened, "text/plain");
        add("code.txt", "Try " + shareCode(gift()).toUtf8(), opened, "text/plain");
        add("cut.txt", shareCode(gift()).toUtf8().chopped(9), "cut short", "text/plain");
        add("game.mwreplay", *writeReplay(recordOf(test::playedTimeline({*Course::from(Campaign::of(gift()))}, 60))),
            watched);
        add("drawing.png", drawing(), imported, "image/png");
        add("rows.csv",
            "7,7,7,7,7,7,7\n7,2,2,2,2,2,7\n7,2,7,2,7,2,7\n7,2,2,5,2,2,7\n7,2,7,2,7,2,7\n7,2,2,2,2,2,7\n7,7,7,7,7,7,7\n",
            imported, "text/plain");
        add("book.xlsx", "PK\x03\x04 xl/workbook.xml", "Save it as CSV");
        add("room.tscn", "[gd_scene format=3]\n\n[node name=\"Room\"]\n", "Godot", "text/plain");
        add("photo.jpg", "\xff\xd8\xff\xe0 JFIF", "JPEG");
    }

    void everyFrontGivesOneAnswer() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, answer);
        QFETCH(QString, pastedAs);
        test::WindowRig rig;
        QMap<QString, QString> answers;
        const auto askWindow = [&](const QString& how, const std::function<void()>& act) {
            answers["title: " + how] = answerOfWindow(rig, false, act);
            answers["editor: " + how] = answerOfWindow(rig, true, act);
        };
        for (const QString& name : {QString(QTest::currentDataTag()), QString("bare")}) {
            const QString path = m_folder.filePath(name);
            QVERIFY(!saveFile(path, bytes) && !saveFile(m_folder.filePath("set"), "levels:\n  - " + name.toUtf8()));
            askWindow("drop " + name, [&] { drop(rig.window, path); });
            askWindow("paste " + name, [&] { paste(rig, "text/uri-list", QUrl::fromLocalFile(path).toEncoded()); });
            LevelChoice choice;
            choice.path = path;
            choice.isRead = false;
            choice.read();
            answers["Levels: " + name] = choice.course ? opened : choice.fault;
            answers["validate " + name] = answerOfCommand({"validate", name});
            answers["validate a list of " + name] = answerOfCommand({"validate", "set"});
            if (answer != imported)
                answers["import " + name] = answerOfCommand({"import", name, "--force", "-o", "out.yaml"});
        }
        if (!pastedAs.isEmpty())
            askWindow("paste", [&] { paste(rig, pastedAs, bytes); });
        for (auto given = answers.cbegin(); given != answers.cend(); ++given)
            QVERIFY2(given->contains(answer), qPrintable(given.key() + " gave: " + *given));
    }

    void savingAUtf16LevelLosesNothing() {
        const QString path = m_folder.filePath("wide.yaml");
        const QString text = QString("# 迷路 🍒\n" + writeLevel(gift())).replace("\n", "\r\n");
        QVERIFY(!saveFile(path, QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text)));
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = path});
        EditorPage& editor = rig.window.editor();
        QVERIFY(!editor.context().file.isModified() && !editor.context().file.namesLevelFiles());
        editor.context().document.type(editor.context().document.text() + "# more\r\n");
        QVERIFY(*editor.context().file.save(SaveDialogs(&editor)));
        QCOMPARE(QString::fromUtf8(*readFile(path)), text + "# more\r\n");
    }
};

MW_TEST_SUITE(FileDoorTest)

} // namespace mw

#include "file_door_test.moc"
