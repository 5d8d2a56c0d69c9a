#include "editor/page/editor_page.h"
#include "editor/platform/system.h"
#include "editor/ui/editor_settings.h"
#include "engine/bots/proof.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTimer>
#include <QWindow>

namespace mw {

class SharingScreensTest : public QObject {
    Q_OBJECT

    static constexpr const char* markup = "<b>x</b>";

    static Level gift(const std::string& name = "Gift") {
        Level level = starterLevel(21, 15);
        level.name = level.author = level.notes = name;
        return level;
    }
    static void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        test::WindowRig::key(Qt::Key_V, Qt::ControlModifier);
    }
    static void drop(QWidget& window, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &release);
    }
    static bool isPlaying(test::WindowRig& rig, const Level& level) {
        const Run& match = *rig.loop().run();
        return match.kind() == RunKind::Course && match.timeline().setup().course->campaign().levels.front() == level;
    }
    static bool says(const QWidget& widget, const QString& words) {
        return std::ranges::any_of(widget.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }
    /// Whether a label or a tooltip would obey the markup instead of showing it.
    static bool obeysMarkup(const QWidget& window) {
        const auto isRisky = [](const QString& text) { return text.contains("<b>x") && Qt::mightBeRichText(text); };
        return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            return isRisky(widget->toolTip()) ||
                   (label != nullptr && label->textFormat() != Qt::PlainText && isRisky(label->text()));
        });
    }

private slots:
    void cleanup() {
        QDir(platform::levelFolder()).removeRecursively();
        editorSettings().clear();
    }

    void thePickerCopiesACodeThatTheTitlePlays() {
        test::WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down})
            rig.key(key);
        rig.key(Qt::Key_Return);
        QVERIFY(says(rig.window, "Share code copied"));
        rig.key(Qt::Key_Escape);
        paste("Look: " + QGuiApplication::clipboard()->text() + " Have fun!");
        QVERIFY(rig.shown("pastedScreen"));
        rig.key(Qt::Key_Return);
        const Level shared = sharedFrom(loadFile(builtInCampaignPath)->campaign(), 0);
        QVERIFY(hasProofThatHolds(shared));
        QVERIFY(isPlaying(rig, shared));
    }

    void aMissingOrDamagedCodeIsExplained() {
        test::WindowRig rig;
        paste("hello");
        QVERIFY(says(rig.window, "holds no share code"));
        rig.key(Qt::Key_Escape);
        paste(shareCode(gift()).remove(30, 8));
        QVERIFY(says(rig.window, "damaged"));
    }

    void pastedYamlIsKeptAndEditedWithItsComments() {
        const QByteArray text = "# mine\n" + LevelText::of(gift())->text();
        test::WindowRig rig;
        paste("name: x\nmaze: |\n  #?#\n");
        QVERIFY(says(rig.window, "line 3, column 4"));
        rig.key(Qt::Key_Escape);
        paste(text);
        rig.shown<QPushButton>("keepPasted")->click();
        QCOMPARE(*readFile(platform::levelFolder() + "/gift.yaml"), text);
        rig.shown<QPushButton>("editPasted")->click();
        QCOMPARE(rig.window.editor().context().document.text(), text);
    }

    void aPastedLevelWithErrorsCanOnlyBeEditedOrKept() {
        const Level broken = blankLevel(9, 9, Tile::Wall);
        test::WindowRig rig;
        paste(shareCode(broken));
        QVERIFY(says(rig.window, "cannot be played yet"));
        QVERIFY(!rig.shown("playPasted"));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.window.editor().isVisible());
        QVERIFY(rig.window.editor().context().document.level() == broken);
        QVERIFY(rig.window.editor().context().file.isModified());
    }

    void keepingNeitherOverwritesNorDuplicates() {
        const QDir folder(platform::levelFolder());
        QVERIFY(folder.mkpath("."));
        QVERIFY(!saveFile(folder.filePath("Gift.yaml"), "mine"));
        test::WindowRig rig;
        paste(shareCode(gift("../Gift")));
        rig.shown<QPushButton>("keepPasted")->click();
        QVERIFY(says(rig.window, "Kept as gift-2.yaml"));
        rig.shown<QPushButton>("keepPasted")->click();
        QVERIFY(says(rig.window, "already"));
        QCOMPARE(folder.entryList(QDir::Files).size(), 2);
        QCOMPARE(*readFile(folder.filePath("Gift.yaml")), "mine");
        QVERIFY(loadFile(folder.filePath("gift-2.yaml"))->levels.front().level == gift("../Gift"));
    }

    void aCardPlaysWhereverALevelFileDoes() {
        const QString path = platform::levelFolder() + "/card.png";
        QVERIFY(QDir().mkpath(platform::levelFolder()));
        QVERIFY(!saveFile(path, cardPng(gift(), writeLevel(gift()))));
        test::WindowRig rig({.file = path});
        QVERIFY(isPlaying(rig, gift()));

        rig.window.arcade().showTitle();
        drop(rig.window, path);
        QTRY_VERIFY(isPlaying(rig, gift()));

        rig.window.arcade().showTitle();
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_End);
        rig.key(Qt::Key_Return);
        QVERIFY(isPlaying(rig, gift()));
    }

    void aFileThatWasPlayedIsListedAfterARestart() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tour.yaml");
        QVERIFY(!saveFile(path, writeCampaign({"Tour", {gift(), gift("Second")}})));
        QVERIFY(test::WindowRig({.file = path}).isReady);
        test::WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_End);
        QVERIFY(says(rig.window, "tour.yaml"));
        QVERIFY(rig.shown("editLevel"));
        rig.shown<QPushButton>("editLevel")->click();
        QCOMPARE(rig.window.editor().context().document.campaign().name, "Tour");

        QVERIFY(QFile::remove(path));
        emit rig.window.editor().context().leaveRequested();
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_End);
        QVERIFY(!says(rig.window, "tour.yaml"));
        rig.key(Qt::Key_Home);
        QVERIFY(says(rig.window, "1. Lantern Court"));
    }

    void aCardIsPastedAsAPictureOrAsAFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("card.png");
        const QByteArray card = cardPng(gift(), writeLevel(gift()));
        QVERIFY(!saveFile(path, card));
        test::WindowRig rig;
        const auto pasteData = [](const QString& type, const QByteArray& bytes) {
            auto* data = new QMimeData;
            data->setData(type, bytes);
            QGuiApplication::clipboard()->setMimeData(data);
            test::WindowRig::key(Qt::Key_V, Qt::ControlModifier);
        };
        pasteData("image/png", card);
        QVERIFY(rig.shown("pastedScreen") && says(rig.window, "by Gift"));
        rig.key(Qt::Key_Escape);
        pasteData("text/uri-list", QUrl::fromLocalFile(path).toEncoded());
        QVERIFY(isPlaying(rig, gift()));
    }

    void aDroppedForeignMazeGoesToTheEditor() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("small.lay");
        QVERIFY(!saveFile(path, "%%%%%%%\n%o...G%\n%.%%%.%\n%..P..%\n%%%%%%%\n"));
        test::WindowRig rig;
        QTimer dismissNotes;
        connect(&dismissNotes, &QTimer::timeout, [] {
            if (QWidget* box = QApplication::activeModalWidget())
                box->close();
        });
        dismissNotes.start(20);
        drop(rig.window, path);
        QTRY_VERIFY(rig.shown("editorPage"));
        QCOMPARE(rig.window.editor().context().document.level().maze.width(), 7);
    }

    void markupInNamesStaysPlainText() {
        test::WindowRig rig;
        paste(shareCode(gift(markup)));
        QVERIFY(says(rig.window, markup));
        QVERIFY(!obeysMarkup(rig.window));
        rig.shown<QPushButton>("keepPasted")->click();
        rig.key(Qt::Key_Escape);
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_End);
        QVERIFY(says(rig.window, markup));
        QVERIFY(!obeysMarkup(rig.window));

        rig.shown<QPushButton>("editLevel")->click();
        EditorPage& editor = rig.window.editor();
        editor.findChild<QAction*>("makeCampaign")->trigger();
        editor.context().document.type(editor.context().document.text() + markup + ": 1\n");
        QVERIFY(!obeysMarkup(rig.window));
        editor.context().document.type(writeLevel(gift()) + "player_facing: " + markup + '\n');
        QVERIFY(editor.context().document.parseError());
        QVERIFY(!obeysMarkup(rig.window));

        bool isPlainMessage = false;
        QTimer::singleShot(0, &editor, [&] {
            QWidget* box = QApplication::activeModalWidget();
            isPlainMessage = says(*box, markup) && !obeysMarkup(*box);
            box->close();
        });
        editor.findChild<QAction*>("copyCode")->trigger();
        QVERIFY(isPlainMessage);
    }

    void theWindowTitleShowsAFileNameAsItIs() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("<b>x & [*].yaml");
        QVERIFY(!saveFile(path, writeLevel(gift())));
        const test::WindowRig rig({.screen = Launch::Screen::Edit, .file = path});
        QCOMPARE(rig.window.windowHandle()->title(), "<b>x & [*].yaml – Mazewright");
    }
};

MW_TEST_SUITE(SharingScreensTest)

} // namespace mw

#include "sharing_screens_test.moc"
