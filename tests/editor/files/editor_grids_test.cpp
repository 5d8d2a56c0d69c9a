#include "editor/files/import_dialog.h"
#include "editor/ui/editor_settings.h"
#include "engine/import/grid_export.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace mw {

class EditorGridsTest : public QObject {
    Q_OBJECT

    static constexpr Cell energizerCell{1, 1};

    /// 7 is a wall, 2 a dot, 3 an energizer and 5 the player.
    static QByteArray numberRows(const QString& before, const QString& between, const QString& after) {
        QString text;
        for (const QString row :
             {"777777777", "732222227", "727727727", "722252227", "727727727", "722222227", "777777777"})
            text += before + row.split("", Qt::SkipEmptyParts).join(between) + after + '\n';
        return text.toUtf8();
    }
    static QByteArray array() { return "[\n" + numberRows("[", ",", "],").chopped(2) + "\n]"; }
    static QString digitsIn(const QByteArray& text) { return QString(text).remove(QRegularExpression("\\D")); }
    static void mean(QDialog& dialog, const QString& symbol, const QString& meaning) {
        auto* box = dialog.findChild<QComboBox*>("meaning " + symbol);
        QVERIFY(box);
        box->setCurrentText(meaning);
    }
    static void acceptNumbers(QDialog& dialog) {
        mean(dialog, "3", "Energizer");
        mean(dialog, "5", "Player");
        dialog.findChild<QPushButton*>("import")->click();
    }
    static bool open(test::EditorRig& rig, const QString& name, const QByteArray& bytes,
                     const std::function<void(QDialog&)>& act = acceptNumbers) {
        const QString path = rig.folder.filePath(name);
        test::inNextDialog(act);
        return !saveFile(path, bytes) && rig.page.context().files.open(path);
    }
    /// Gives any file dialog the path, and keeps the text of any message.
    static void triggerAndAnswer(test::EditorRig& rig, const char* action, const QString& path = {}) {
        QTimer answers;
        connect(&answers, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr)
                return;
            if (auto* box = qobject_cast<QMessageBox*>(dialog))
                rig.message = box->text();
            else
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog->accept();
        });
        answers.start(0);
        rig.trigger(action);
    }

private slots:
    void cleanup() { editorSettings().clear(); }

    void aGridOpensAsACopyWhateverHoldsIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("csv") << "a.csv" << numberRows("", ",", "");
        QTest::newRow("source") << "a.js" << "const maze = " + array() + ";\n";
        QTest::newRow("json with our key") << "a.json" << "{\"maze\": " + array() + "}";
        QTest::newRow("another format's suffix") << "a.dat" << numberRows("", " ", "");
    }
    void aGridOpensAsACopyWhateverHoldsIt() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        test::EditorRig rig;
        QVERIFY(open(rig, name, bytes));
        QCOMPARE(rig.level().maze.width(), 9);
        QCOMPARE(rig.tile(energizerCell), Tile::Energizer);
        QVERIFY(rig.file.path().isEmpty() && rig.file.isModified());
    }

    void cancelingKeepsTheDocument() {
        test::EditorRig rig(test::ladderLevel);
        QVERIFY(!open(rig, "a.csv", numberRows("", ",", ""), [](QDialog&) {}));
        QCOMPARE(rig.document.text(), test::ladderLevel);
    }

    void aFileWithoutAMazeIsNotCalledBadYaml() {
        test::EditorRig rig;
        QVERIFY(!open(rig, "a.py", "def f(x): return {x: 1}: 2\n", [](QDialog& dialog) {
            const auto* box = qobject_cast<QMessageBox*>(&dialog);
            QVERIFY(box != nullptr && box->text().contains("no maze"));
        }));
    }

    void aClickPicksASymbolEvenWhileNothingIsPlayable() {
        test::EditorRig rig;
        QVERIFY(open(rig, "a.csv", numberRows("", ",", ""), [](QDialog& dialog) {
            auto* preview = dialog.findChild<ImportPreview*>();
            const QImage before = preview->grab().toImage();
            for (const char* symbol : {"2", "3", "5"})
                mean(dialog, symbol, "Wall");
            QVERIFY(!dialog.findChild<QPushButton*>("import")->isEnabled());
            QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("no playable maze"));
            QVERIFY(preview->grab().toImage() != before);

            QTest::mouseClick(preview, Qt::LeftButton, {}, preview->viewport().centerOf(energizerCell).toPoint());
            const QTreeWidgetItem* row = dialog.findChild<QTreeWidget*>()->currentItem();
            QCOMPARE(row->text(0), "3");
            QCOMPARE(row->text(1), "1");
            QCOMPARE(dialog.focusWidget()->objectName(), "meaning 3");
            mean(dialog, "2", "Dot");
            acceptNumbers(dialog);
        }));
    }

    void meaningsThatMakeNoMazeAreSaidToAndCanBeCorrected() {
        test::EditorRig rig;
        QVERIFY(open(rig, "a.csv", numberRows("", ",", ""), [](QDialog& dialog) {
            const auto isDoubted = [&] {
                return dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("not look like a maze");
            };
            QVERIFY(!isDoubted());
            mean(dialog, "5", "Dot");
            mean(dialog, "3", "Dot");
            mean(dialog, "7", "Dot");
            QVERIFY(isDoubted());
            mean(dialog, "7", "Wall");
            QVERIFY(!isDoubted());
            acceptNumbers(dialog);
        }));
    }

    void aPastedLayoutNeedsNoDialog() {
        test::EditorRig rig;
        QGuiApplication::clipboard()->setText("%%%%%%%\n%P...o%\n%.%%%.%\n%...G.%\n%%%%%%%\n");
        rig.trigger("pasteTiles");
        QCOMPARE(rig.level().maze.width(), 7);
        QCOMPARE(rig.level().ghosts.value().size(), 1U);
    }

    void theUserChoosesAmongGrids() {
        test::EditorRig rig;
        const QByteArray text = "big = " + array() + "\n\nsmall = [\n\"#######\",\n\"#P....#\",\n\"#.###.#\",\n" +
                                "\"#.....#\",\n\"#######\"\n]\n";
        QVERIFY(open(rig, "a.py", text, [](QDialog& dialog) {
            auto* grids = dialog.findChild<QComboBox*>("importGrid");
            QVERIFY(grids != nullptr && grids->count() == 2);
            grids->setCurrentIndex(1);
            dialog.findChild<QPushButton*>("import")->click();
        }));
        QCOMPARE(rig.level().maze.width(), 7);
    }

    void pastedRowsAreImportedUnlessTheyAreOurTiles() {
        for (const QByteArray& text : {numberRows("", "\t", "\r"), numberRows("", "", ""), "maze: " + array()}) {
            test::EditorRig rig;
            QGuiApplication::clipboard()->setText(text);
            test::inNextDialog(acceptNumbers);
            rig.trigger("pasteTiles");
            QCOMPARE(rig.level().maze.width(), 9);
            QCOMPARE(rig.tile(energizerCell), Tile::Energizer);
        }
    }

    void aMazeGoesOutInItsOwnSymbolsUntilAnotherIsOpened() {
        test::EditorRig rig;
        const QByteArray rows = numberRows("", ",", "");
        QVERIFY(open(rig, "a.txt", rows));
        for (const char* action : {"copyNumbers", "copyStrings"}) {
            triggerAndAnswer(rig, action);
            QCOMPARE(digitsIn(QGuiApplication::clipboard()->text().toUtf8()), digitsIn(rows));
        }
        const QString csv = rig.folder.filePath("out.csv");
        triggerAndAnswer(rig, "exportCsv", csv);
        QVERIFY(QFile::exists(csv));
        QCOMPARE(digitsIn(*readFile(csv)), digitsIn(rows));
        rig.file.startNew(test::ladderLevel);
        QVERIFY(!rig.file.importedSymbols());
    }

    void eachExportOpensAgainAndSaysWhatItLeft() {
        for (const auto& [action, name] :
             {std::pair{"exportTiled", "a.tmx"}, {"exportCsv", "a.csv"}, {"exportText", "a.txt"}}) {
            test::EditorRig rig(QByteArray(test::ladderLevel)
                                    .replace("#....................#\n  #.####", "#.>..................#\n  #.####"));
            const QString path = rig.folder.filePath(name);
            triggerAndAnswer(rig, action, path);
            QCOMPARE(rig.message.contains("was saved.\n\n"), !path.endsWith("tmx"));
            QCOMPARE(QFile::exists(rig.folder.filePath(tilesetPictureName())), path.endsWith("tmx"));
            const std::vector<Cell> walls = cellsOf(rig.level().maze, Tile::Wall);
            test::inNextDialog([](QDialog& dialog) { dialog.findChild<QPushButton*>("import")->click(); });
            QVERIFY(rig.page.context().files.open(path));
            QVERIFY(cellsOf(rig.level().maze, Tile::Wall) == walls);
        }
    }
};

MW_TEST_SUITE(EditorGridsTest)

} // namespace mw

#include "editor_grids_test.moc"
