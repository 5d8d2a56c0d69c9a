#include "app/play/time_bar.h"
#include "editor/ui/gif/game_gif.h"
#include "editor/ui/gif/gif_writer.h"
#include "editor/ui/share_clipboard.h"
#include "engine/bots/proof.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "tests/app/shell/window_rig.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <QAbstractSlider>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QProgressDialog>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>

namespace mw {

class GifTest : public QObject {
    Q_OBJECT

    /// As Qt's own decoder sees a GIF.
    struct Decoded {
        QImage last;
        int frames = 0;
        int milliseconds = 0;
        bool loops = false;
    };

    static Decoded decoded(QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        Decoded gif;
        for (QImage frame; reader.read(&frame); ++gif.frames) {
            gif.last = frame;
            gif.milliseconds += reader.nextImageDelay();
        }
        gif.loops = reader.loopCount() == -1;
        return gif;
    }

    static Decoded decodedFile(const QString& path) {
        QFile file(path);
        return decoded(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    }

    /// The share of pixels that differ by more than `tolerance` in some channel.
    static double differing(const QImage& one, const QImage& other, int tolerance) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x) {
                const QRgb a = one.pixel(x, y);
                const QRgb b = other.pixel(x, y);
                if (std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))}) >
                    tolerance)
                    ++count;
            }
        return static_cast<double>(count) / one.width() / one.height();
    }

    static int runExport(const QStringList& words) {
        return QProcess::execute(MAZEWRIGHT_PROGRAM, QStringList{"export"} + words);
    }

    static void answerWith(const QString& path) {
        test::inNextDialog([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }

    Launch watching() const {
        Launch launch;
        launch.file = m_replay;
        return launch;
    }

    /// Short, since the whole proof is drawn.
    static constexpr const char* shortCorridor =
        "ghosts: []\nmaze: |\n  ##################\n  #P...............#\n  ##################\n";

    QTemporaryDir m_folder;
    QString m_replay = m_folder.filePath("game.mwreplay");
    QString m_gif = m_folder.filePath("game.gif");
    Timeline m_game = test::playedTimeline({*loadCourse(builtInCampaignPath)}, 25 * ticksPerSecond);

private slots:
    void init() {
        QVERIFY(!saveReplay(m_replay, m_game));
        QFile::remove(m_gif);
    }

    void flatColorsStayExactAmongThousands() {
        QImage picture(100, 100, QImage::Format_RGB32);
        picture.fill(qRgb(1, 2, 3));
        QPainter(&picture).fillRect(0, 50, 100, 20, QColor(2, 3, 4));
        QRandomGenerator random(1);
        for (int pixel = 0; pixel < 3000; ++pixel)
            picture.setPixel(pixel % 100, pixel / 100, random.generate() | qRgb(0, 0, 0));
        GifWriter writer(picture.size());
        writer.add(picture, picture.rect(), Centiseconds(4));
        writer.add(picture, {}, Centiseconds(10));
        const Decoded gif = decoded(writer.finish());
        QCOMPARE(gif.milliseconds, 140);
        QCOMPARE(differing(picture.copy(0, 30, 100, 70), gif.last.copy(0, 30, 100, 70), 0), 0);
        QCOMPARE(differing(picture, gif.last, 80), 0);
    }

    void twentySecondsLoopInTimeAndLeaveNoTrail() {
        const QByteArray bytes = *gameGif(m_game, {300, 1500});
        QVERIFY(bytes.size() < 4'000'000);
        const Decoded gif = decoded(bytes);
        QVERIFY(gif.loops);
        QCOMPARE(gif.milliseconds, 21'000);
        QVERIFY(differing(gif.last, decoded(*gameGif(m_game, {1500, 1500})).last, 40) < 0.002);
        QVERIFY(differing(gif.last, decoded(*gameGif(m_game, {300, 300})).last, 40) > 0.01);
    }

    void aProofGoesOnThroughTheWaveAndLightsTheBackdrop() {
        const Level level = (*loadCourse(":/levels/anglerfish.yaml"))->stageFor(1).board->level();
        const Timeline game = timelineOf(level, *savedProof(level));
        const Ticks end = game.length();
        const Decoded dark = decoded(*gameGif(game, {end - 1, end - 1}));
        const Decoded cleared = decoded(*gameGif(game, {end - 1, end}));
        QCOMPARE(dark.milliseconds, 1000);
        QVERIFY(cleared.milliseconds >= 1000 + 1000 * clearedTicks / ticksPerSecond);
        QVERIFY(qGray(dark.last.pixel(2, 2)) < 15 && qGray(cleared.last.pixel(2, 2)) > 30);
    }

    void tooLongAStretchIsRefused() {
        QVERIFY(gameGif(m_game, {0, 601 * ticksPerSecond}).error().cause.contains("10 minutes"));
    }

    void theCommandTakesAReplayOrAProof() {
        QCOMPARE(runExport({m_replay, "-o", m_gif, "--from", "3", "--to", "5"}), 0);
        QCOMPARE(decodedFile(m_gif).milliseconds, 3000);
        QCOMPARE(runExport({builtInCampaignPath, "--round", "2", "-o", m_gif, "--to", "1", "--tile", "8"}), 0);
        QCOMPARE(decodedFile(m_gif).milliseconds, 2000);
    }

    void theCommandWritesNothingThatItCannotShow() {
        const QString unproven = m_folder.filePath("unproven.yaml");
        Level level = m_game.game().stage().board->level();
        level.proof.clear();
        QVERIFY(!saveFile(unproven, writeLevel(level)));
        QCOMPARE(runExport({unproven, "-o", m_gif}), 1);
        QCOMPARE(runExport({m_replay, "-o", m_gif, "--from", "26"}), 2);
        QCOMPARE(runExport({m_replay, "-o", m_gif, "--from", "5", "--to", "5"}), 2);
        QCOMPARE(runExport({m_replay, "-o", m_gif + ".bmp"}), 2);
        QVERIFY(!QFile::exists(m_gif));
    }

    void theTimeBarExportsTheMarkedStretch() {
        test::WindowRig rig(watching());
        rig.loop().pause();
        for (const Ticks tick : {420, 300}) {
            rig.loop().seek(tick);
            rig.key(Qt::Key_X);
        }
        answerWith(m_gif);
        rig.key(Qt::Key_E);
        QCOMPARE(decodedFile(m_gif).milliseconds, 3000);
    }

    void aDragWithShiftMarksAndAThirdMarkClears() {
        test::WindowRig rig(watching());
        auto* bar = rig.shown<QAbstractSlider>("scrubber");
        const auto* timeBar = rig.shown<TimeBar>("timeBar");
        QTest::mousePress(bar, Qt::LeftButton, Qt::ShiftModifier, bar->rect().center());
        const Ticks middle = bar->value();
        QMouseEvent move(QEvent::MouseMove, QPointF(), QPointF(), Qt::NoButton, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(bar, &move);
        QTest::mouseRelease(bar, Qt::LeftButton);
        QVERIFY(timeBar->stretch() == (Stretch{0, middle}));
        rig.key(Qt::Key_X);
        QVERIFY(timeBar->stretch() == (Stretch{0, m_game.length()}));
    }

    void cancelLeavesNoFileAndNoComplaint() {
        test::WindowRig rig(watching());
        QTimer cancel;
        connect(&cancel, &QTimer::timeout, this, [&] {
            if (auto* progress = rig.window.findChild<QProgressDialog*>())
                progress->findChild<QPushButton*>()->click();
        });
        cancel.start(0);
        answerWith(m_gif);
        rig.key(Qt::Key_E);
        QVERIFY(!QFile::exists(m_gif) && rig.shown("timeBar"));
    }

    void theEditorLooksForAProofToExport() {
        const test::EditorRig rig(shortCorridor);
        QTimer answerer;
        answerer.callOnTimeout([this] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_gif);
                QTimer::singleShot(0, dialog, &QDialog::accept);
            }
        });
        answerer.start(10);
        rig.trigger("exportGif");
        QVERIFY(decodedFile(m_gif).frames > 25);
    }

    void cancelingTheSearchExportsNothing() {
        const test::EditorRig rig;
        test::inNextDialog([](QDialog& wait) { wait.findChild<QPushButton*>()->click(); });
        rig.trigger("exportGif");
        QVERIFY(!QFile::exists(m_gif) && !rig.can("watchProof"));
    }

    void aLevelWithErrorsHasNoProofToExport() {
        test::EditorRig rig("maze: |\n  #######\n  #P.#..#\n  #######\n");
        rig.answer(QMessageBox::AcceptRole);
        rig.trigger("exportGif");
        QVERIFY2(rig.message.contains("Fix the errors"), qPrintable(rig.message));
    }

    void exportsOfALevelWithoutANameAreNamedAfterItsFile() {
        test::EditorRig rig;
        const QString path = rig.folder.filePath("attic.yaml");
        QVERIFY(!saveFile(path, QByteArray(test::ladderLevel).replace("name: Ladder\n", "")) &&
                rig.page.context().files.open(path));
        for (const char* action : {"exportCard", "exportTiled", "exportCsv"}) {
            QString suggested;
            test::inNextDialog(
                [&](QDialog& dialog) { suggested = dialog.findChild<QLineEdit*>("fileNameEdit")->text(); });
            rig.trigger(action);
            QCOMPARE(QFileInfo(suggested).baseName(), "attic");
        }
    }

    void theEditorExportsTheProofThatItHas() {
        const test::EditorRig rig(shortCorridor);
        rig.trigger("prove");
        QTRY_VERIFY_WITH_TIMEOUT(rig.can("watchProof"), 60'000);
        answerWith(m_gif);
        rig.trigger("exportGif");
        QVERIFY(decodedFile(m_gif).frames > 25);
    }

    void aCopiedPictureStillHoldsItsLevel() {
        const test::EditorRig rig;
        rig.trigger("copyPicture");
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        QCOMPARE(*yamlOf(identifyClipboard()), rig.document.text());
    }
};

MW_TEST_SUITE(GifTest)

} // namespace mw

#include "gif_test.moc"
