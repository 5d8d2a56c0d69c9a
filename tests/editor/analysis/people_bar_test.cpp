#include "engine/bots/people.h"
#include "engine/formats/replay_file.h"
#include "tests/app/shell/window_rig.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QMimeData>

namespace mw {

class PeopleBarTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The player runs left into a wall, and waits there.
    static Timeline untilCaught(const Level& level, Seed seed = 1) {
        Timeline game({*Course::from(Campaign::of(level)), 1, seed});
        while (game.game().state().phase != Phase::Dying && game.now() < 120 * ticksPerSecond)
            game.play({});
        return game;
    }

    QString saved(const QString& name, const Timeline& game) const {
        const QString path = m_folder.filePath(name + ".mwreplay");
        return saveReplay(path, game) ? QString() : path;
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void fiftyShowBesideTheBotsAndGrowOlderWithAnEdit() {
        test::EditorRig rig(test::ladderLevel);
        QStringList paths;
        for (int seed = 1; seed <= 50; ++seed)
            paths << saved(QString::number(seed), untilCaught(rig.level(), seed));
        emit rig.page.context().replaysDropped(paths);
        QCOMPARE(rig.label("peopleNews"), "Reading replays…");
        QTRY_VERIFY_WITH_TIMEOUT(rig.label("peopleNews").contains("in 0 of 50 tries"), 60'000);
        QTRY_VERIFY(rig.part("botTable").accessibleDescription().contains("people cleared 0 of 50 games"));

        rig.stroke({10, 2}, {10, 2}, Qt::RightButton);
        QTRY_VERIFY(rig.label("peopleNews").startsWith("On an older version, people cleared 0 of 50"));
        rig.undoAll();
        QTRY_VERIFY(!rig.label("peopleNews").contains("older"));

        rig.trigger("forgetReplays");
        QVERIFY(!rig.part("peopleBar").isVisible());
        QVERIFY(!rig.part("botTable").accessibleDescription().contains("people"));
    }

    void namesTheFilesThatItCannotUse() {
        test::EditorRig rig(test::ladderLevel);
        const QString cut = saved("cut", untilCaught(rig.level()));
        QVERIFY(QFile::resize(cut, 40));
        emit rig.page.context().replaysDropped(
            {cut, saved("ring", untilCaught(test::housedRing())), saved("good", untilCaught(rig.level()))});
        QTRY_VERIFY(rig.label("peopleNews").contains("in 0 of 1 tries"));
        const QStringList lines = rig.label("peopleNews").split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1].contains("cut.mwreplay") && lines[1].contains("damaged"));
        QVERIFY(lines[2].contains("ring.mwreplay") && lines[2].contains("other levels"));
    }

    void aClickOnADroppedDeathPlaysThatMoment() {
        const QString path = m_folder.filePath("ladder.yaml");
        QVERIFY(!saveFile(path, test::ladderLevel));
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = path});
        EditorContext& editor = rig.window.editor().context();
        const Timeline game = untilCaught(editor.document.level());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(saved("one", game)), QUrl::fromLocalFile(saved("again", game))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window, &enter);
        QApplication::sendEvent(&rig.window, &drop);
        QTRY_VERIFY(rig.window.findChild<QLabel*>("peopleNews")->text().contains("in 0 of 1 tries"));

        const Cell death = attemptsIn(game).front().trail.deaths.front().cell;
        QTest::mouseClick(&editor.canvas, Qt::LeftButton, {}, editor.canvas.viewport().centerOf(death).toPoint());
        QCOMPARE(rig.loop().run()->kind(), RunKind::Replay);
        QVERIFY(rig.state().tick >= game.now() - 4 * ticksPerSecond && rig.state().tick > 0);
        QCOMPARE(editor.document.history().count(), 0);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.window.editor().isVisible());
    }
};

MW_TEST_SUITE(PeopleBarTest)

} // namespace mw

#include "people_bar_test.moc"
