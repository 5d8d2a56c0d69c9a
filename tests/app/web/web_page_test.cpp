#include "app/web/export/web_page.h"
#include "app/web/player/sprite_keys.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/placement.h"
#include "engine/render/sprite_painter.h"
#include "tests/app/shell/window_rig.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/every_piece.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {

class WebPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static LevelText textOf(const QByteArray& yaml) { return *LevelText::readChoosing(yaml, 0); }
    /// The exporter never looks inside the player, so these pages need no toolchain.
    static QByteArray pageOf(const QByteArray& yaml) { return *webPageOf(textOf(yaml), "player"); }
    static QJsonObject dataIn(const QByteArray& page) {
        const qsizetype start = page.indexOf('{', page.indexOf("id=\"data\""));
        return QJsonDocument::fromJson(page.mid(start, page.indexOf("</script>", start) - start)).object();
    }
    static QImage pictureIn(const QJsonValue& sheet) {
        const int width = sheet["width"].toInt();
        // qUncompress() takes the size as a hint only.
        const QByteArray pixels =
            qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(sheet["pixels"].toString().toLatin1()));
        const int height = static_cast<int>(pixels.size()) / width / 4;
        return QImage(reinterpret_cast<const uchar*>(pixels.data()), width, height, QImage::Format_RGBA8888).copy();
    }
    /// The largest difference in any channel of any pixel, once multiplied by alpha.
    static int differenceOf(const QImage& one, const QImage& other) {
        int most = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const QRgb a = qPremultiply(one.pixelColor(x, y).rgba());
                const QRgb b = qPremultiply(other.pixelColor(x, y).rgba());
                most = std::max({most, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                 std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
            }
        }
        return most;
    }
    static void saveNextAs(const QString& path) {
        test::inNextDialog([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }
    QString saved(const QByteArray& bytes) {
        const QString path = m_folder.filePath("page.html");
        return saveFile(path, bytes) ? QString() : path;
    }

private slots:
    void wordsStayText() {
        Level level = starterLevel(21, 15);
        const QByteArray plain = pageOf(writeLevel(level));
        level.name = level.author = level.notes = "</title></script><!--DATA-->/*SCRIPT*//*STYLE*/ é & \"";
        const QByteArray page = pageOf(writeLevel(level));
        QCOMPARE(page.count('<'), plain.count('<'));
        QCOMPARE(page.count("function"), plain.count("function"));
        for (const char* key : {"name", "author", "notes"})
            QCOMPARE(dataIn(page).value(key).toString().toStdString(), level.name);
        for (const char* mark : {"<!--TITLE-->", "/*STYLE*/", "<!--DATA-->", "/*SCRIPT*/"})
            QVERIFY(!plain.contains(mark));
    }

    void everySpriteLooksAsInTheWindowInEachLevelsColors() {
        Level recolored = test::withWrittenGhosts(test::everyPieceLevel());
        recolored.colors[ColorRole::Dot] = Rgb{0xffc8e0};
        recolored.colors[ColorRole::Background] = Rgb{0x305030};
        const Campaign campaign{"Two", {starterLevel(21, 15), recolored}};
        const QJsonValue data = dataIn(pageOf(writeCampaign(campaign)));
        const QImage sheet = pictureIn(data["spriteSheet"]);
        const int tile = data["spriteSheet"]["tile"].toInt();
        for (int index = 0; index < 2; ++index) {
            const Level& level = campaign.levels[index];
            const Theme theme = defaultTheme().withColorsOf(level);
            for (const Sprite& sprite : spritesOf(Campaign::of(level))) {
                const QString key = QString::fromStdString(spriteKey(sprite));
                const QJsonValue box = data["levels"][index]["sprites"][key].toArray(data["sprites"][key].toArray());
                const QRect place(box[0].toInt(), box[1].toInt(), box[2].toInt(), box[3].toInt());
                QVERIFY2(sheet.rect().contains(place), qPrintable(key));
                const QImage whole = spriteImage(sprite, theme, tile * spriteTiles * bakedScaleOf(sprite));
                const QPoint corner(whole.width() / 2 + box[4].toInt(), whole.height() / 2 + box[5].toInt());
                const QImage drawn = whole.copy({corner, place.size()});
                QVERIFY2(differenceOf(sheet.copy(place), drawn) <= 32, qPrintable(key));
            }
        }
    }

    void aLevelWithEveryPieceStaysWithinItsSize() {
        constexpr qsizetype roomForThePlayer = 160'000;
        QVERIFY(pageOf(writeLevel(test::withWrittenGhosts(test::everyPieceLevel()))).size() + roomForThePlayer <=
                1'200'000);
    }

    void aLevelWithTheMostGhostsInOwnColorsStaysWithinItsSize() {
        constexpr qsizetype roomForThePlayer = 300'000;
        Level level = test::everyPieceLevel();
        level.ghosts = ghostSpecs(level);
        level.ghosts->resize(maxGhosts, level.ghosts->front());
        for (unsigned shade = 0; GhostSpec & ghost : *level.ghosts)
            ghost.color = Rgb{0x8080ffU + 0x0700f1U * shade++};
        QVERIFY(pageOf(writeLevel(level)).size() + roomForThePlayer < 1'200'000);
    }

    void aPageGivesBackItsLevelsAndNoCommentEvenPastTheLimitOfALevelFile() {
        const Level level = test::everyPieceLevel();
        for (const QByteArray& yaml : {writeLevel(level), writeCampaign({"Two", {level, level}})}) {
            const QByteArray text = "# mine, not " + shareCode(starterLevel(21, 15)).toUtf8() + "\n" + yaml;
            const auto file =
                loadFile(saved("\xEF\xBB\xBF" + pageOf(text).replace("\n", "\r\n") + QByteArray(maxFileBytes, ' ')));
            QVERIFY(file && file->source == FileType::Page);
            QCOMPARE(file->text, yaml);
            // Earlier releases put the file's own text in.
            QCOMPARE(loadFile(saved("<!DOCTYPE html>" + sourceElementOf(text)))->text, text);
        }
    }

    void aForeignOrDamagedPageIsExplained() {
        const QByteArray head = "<!DOCTYPE html>\n";
        const QByteArray element = sourceElementOf(writeLevel(starterLevel(21, 15)));
        const auto causeOf = [&](const QByteArray& body) { return loadFile(saved(head + body)).error().cause; };
        QVERIFY(causeOf("<p>Hello").contains("has no level"));
        QVERIFY(causeOf(element.left(99)).contains("cut short"));
        QVERIFY(causeOf(QByteArray(element).insert(99, '?')).contains("damaged"));
        QVERIFY(causeOf(sourceElementOf("format: 99\nmaze: x")).contains("cannot be read"));
        QVERIFY(loadFile(saved(head + shareCode(starterLevel(21, 15)).toUtf8())));
    }

    void aLevelWithErrorsIsRefused() {
        const QByteArray yaml = writeCampaign({"Two", {starterLevel(21, 15), blankLevel(9, 9, Tile::Wall)}});
        QVERIFY(webPageOf(textOf(yaml), "player").error().cause.startsWith("Level 2 cannot be played"));
        const LoadedFile file = *loadFile(saved(yaml));
        QVERIFY(webPageSourceOf(file, 0).error().place.line > 1);
        QVERIFY(!webPageSourceOf(file, 1)->isCampaign());
    }

    void theCommandWritesSmallPagesOrSaysWhatIsMissing() {
        const QString path = m_folder.filePath("out.html");
        for (const auto& [file, limit] : {std::pair{":/levels/lantern-court.yaml", 1'200'000},
                                          {builtInCampaignPaths[0], 3'200'000},
                                          {builtInCampaignPaths[1], 3'200'000}}) {
            QProcess program;
            program.start(MAZEWRIGHT_PROGRAM, {"export", file, "-o", path});
            QVERIFY(program.waitForFinished(-1));
            if (missingForWebPages()) {
                QVERIFY(program.readAllStandardError().contains("without its web player"));
                QCOMPARE(program.exitCode(), 2);
                return;
            }
            QCOMPARE(program.exitCode(), 0);
            QVERIFY(QFileInfo(path).size() <= limit);
            QVERIFY(loadFile(path)->campaign().levels == loadFile(file)->campaign().levels);
        }
    }

    void theCommandNamesTheErrorOfALevelThatCannotBePlayed() {
        const QString level = m_folder.filePath("cut-off.yaml");
        QVERIFY(!saveFile(level, "maze: |\n  ######\n  #P.#.#\n  ######\n"));
        QProcess program;
        program.start(MAZEWRIGHT_PROGRAM, {"export", level, "-o", m_folder.filePath("cut-off.html")});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("[unreachable-dot]"));
    }

    void theEditorExportsAPageAndOpensItAsACopy() {
        if (missingForWebPages())
            QSKIP("This build has no web player.");
        const QString path = m_folder.filePath("edited.html");
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = ":/levels/viaduct.yaml"});
        EditorPage& editor = rig.window.editor();
        const QByteArray text = writeLevel(editor.context().document.level());
        saveNextAs(path);
        editor.findChild<QAction*>("exportWebPage")->trigger();
        QVERIFY(editor.context().files.open(path));
        QCOMPARE(editor.context().document.text(), text);
        QVERIFY(editor.context().file.path().isEmpty());
    }

    void thePickerExportsTheChosenMaze() {
        if (missingForWebPages())
            QSKIP("This build has no web player.");
        const QString path = m_folder.filePath("picked.html");
        test::WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        test::inNextDialog([&](QDialog& question) {
            saveNextAs(path);
            for (QPushButton* button : question.findChildren<QPushButton*>())
                if (button->text().contains("Maze"))
                    button->click();
        });
        rig.shown<QPushButton>("exportWebPage")->click();
        const auto file = loadFile(path);
        QVERIFY(file && !file->isCampaign);
        QCOMPARE(file->name, loadFile(builtInCampaignPath)->levels.front().level.name);
    }
};

MW_TEST_SUITE(WebPageTest)

} // namespace mw

#include "web_page_test.moc"
