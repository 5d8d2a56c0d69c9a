#include "app/play/game_view.h"
#include "app/play/hud.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/medal_row.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPointer>
#include <QSet>
#include <QTemporaryDir>

namespace mw {

class RunCardsTest : public QObject {
    Q_OBJECT

    static constexpr Ticks longEnough = 60 * 60 * 10;
    QTemporaryDir m_folder;

    /// Two halls that clear themselves, since the player starts off to the left.
    QString halls() const { return m_folder.filePath("halls.yaml"); }

    static bool says(const QWidget* screen, const QString& words) {
        return screen != nullptr && std::ranges::any_of(screen->findChildren<QLabel*>(), [&](const QLabel* label) {
                   return label->text().contains(words);
               });
    }

    static bool handsRest(const QWidget* screen) {
        return QTest::qWaitFor([screen] { return !screen->findChild<KeyGuard*>()->isActive(); });
    }

    static void mash() {
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_A, Qt::Key_Up, Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape})
            test::WindowRig::key(key);
    }

private slots:
    void initTestCase() {
        for (const QByteArray& name : {QByteArray("one"), QByteArray("two")})
            QVERIFY(!saveFile(
                m_folder.filePath(name + ".yaml"),
                "name: Hall " + name + "\nnotes: Keep <b>left</b>\nghosts: []\nmaze: |\n" +
                    (name == "one" ? "  #######\n  #....P#\n  #######\n" : "  #########\n  #......P#\n  #########\n")));
        QVERIFY(!saveFile(halls(), "name: Halls\nlevels:\n  - one.yaml\n  - two.yaml\n"));
    }

    void cleanup() { test::removeUserFiles(); }

    void aRunIsContinuedWonAndItsMedalsKept() {
        const Campaign campaign = (*loadCourse(halls()))->campaign();
        Ticks leftAt = 0;
        {
            test::WindowRig rig;
            rig.passesCards = false;
            QVERIFY(rig.shown("titleScreen"));
            rig.window.arcade().playFile(halls());
            QVERIFY(says(rig.shown("mazeCard"), "Hall one") && says(rig.shown("mazeCard"), "Keep <b>left</b>"));
            QVERIFY(!rig.loop().isRunning());
            QCOMPARE(BannerText::of(rig.loop().run()->stage(), rig.state()).detail, "");
            const auto* view = rig.window.findChild<GameView*>();
            QVERIFY(view->bannerPlace().isEmpty());
            rig.key(Qt::Key_X);
            QVERIFY(!view->bannerPlace().isEmpty());
            rig.run(longEnough);
            mash();
            QVERIFY(says(rig.shown("tallyCard"), markText(*Profile().recordOf(campaign, 1).best)));
            QVERIFY(handsRest(rig.shown("tallyCard")));
            rig.key(Qt::Key_Space);
            rig.run(longEnough);
            QVERIFY(says(rig.shown("mazeCard"), "Maze 2 of 2"));
            QTest::mouseClick(rig.shown("mazeCard"), Qt::LeftButton);
            rig.run(readyTicks + 10);
            leftAt = rig.state().tick;
            QVERIFY(rig.window.close());
        }
        {
            test::WindowRig rig;
            rig.passesCards = false;
            QVERIFY(rig.shown("continue"));
            rig.shown<QPushButton>("continue")->click();
            QCOMPARE(rig.state().tick, leftAt);
            rig.run(longEnough);
            QVERIFY(rig.shown("tallyCard") && handsRest(rig.shown("tallyCard")));
            rig.key(Qt::Key_Return);
            mash();
            QVERIFY(says(rig.shown("endingScreen"), "You won") && says(rig.shown("endingScreen"), "100"));
            const QImage confetti = rig.shown("endingScreen")->grab().toImage();
            QTRY_VERIFY(rig.shown("endingScreen")->grab().toImage() != confetti);
            rig.shown<QPushButton>("finish")->click();
            QVERIFY(rig.shown("nameScreen") && !says(rig.shown("nameScreen"), "Game over"));
            rig.shown<QPushButton>("saveName")->click();
            QVERIFY(rig.window.close());
        }
        test::WindowRig rig;
        const Profile& profile = rig.window.arcade().profile();
        QVERIFY(!rig.shown("continue"));
        QCOMPARE(profile.best(boardOf(campaign, 1).key), 100);
        for (const Round round : std::vector<Round>{1, 2})
            QCOMPARE(profile.recordOf(campaign, round).medals, (Medals{true, true, false}));
    }

    void theTallySaysByHowMuchAndWhyASlowedClearIsNotTimed() {
        test::WindowRig rig;
        Profile& profile = rig.window.arcade().profile();
        const RunSpec spec{{*loadCourse(m_folder.filePath("one.yaml"))}};
        const auto tallyAt = [&](int speedPercent) {
            profile.setSetting(&Settings::speedPercent, speedPercent);
            rig.passesCards = true;
            rig.window.arcade().play(spec);
            rig.passesCards = false;
            rig.run(longEnough);
            return rig.shown("tallyCard");
        };
        QVERIFY(says(tallyAt(50), "A slowed game"));
        const Ticks time = rig.loop().run()->result().time;
        QVERIFY(!profile.recordOf(spec.campaign(), 1).best);
        profile.improve(spec.campaign(), 1, {{}, Mark{time + 90}}, {});
        QVERIFY(says(tallyAt(100), "1.50 s faster than your best"));
    }

    void goingOnPlaysTheSameGameWithNoSecondEnding() {
        test::WindowRig rig;
        rig.passesCards = false;
        const GameSetup setup{*loadCourse(m_folder.filePath("one.yaml"))};
        rig.window.arcade().play({setup});
        int endings = 0;
        for (int step = 0; step < 20 && rig.state().round < 3; ++step) {
            if (auto* onward = rig.shown<QPushButton>("goOn")) {
                ++endings;
                onward->click();
            } else {
                emit rig.shown<WaitingCard>(rig.shown("mazeCard") ? "mazeCard" : "tallyCard")->passed();
            }
            rig.run(longEnough);
        }
        QCOMPARE(endings, 1);
        const GameState withCards = rig.state();
        rig.window.arcade().playForEditor(Run({setup, RunKind::Playtest}));
        while (rig.state().round < 3 && rig.loop().isRunning())
            rig.run(1);
        QCOMPARE(rig.state().round, 3);
        QCOMPARE(rig.state().tick, withCards.tick);
        QCOMPARE(rig.state().score, withCards.score);
    }

    void aTopTenGameSaysGameOverAndTappingSpoilsNoName() {
        Profile().addScore(endlessBoard(), {"ZED", 10, 1, 100, QDate::currentDate()});
        test::WindowRig rig({Launch::Screen::Play, ":/levels/lantern-court.yaml"});
        rig.passesCards = false;
        rig.run(longEnough);
        mash();
        QVERIFY(says(rig.shown("gameOverScreen"), "caught you") && handsRest(rig.shown("gameOverScreen")));
        rig.key(Qt::Key_Return);
        QVERIFY(says(rig.shown("nameScreen"), "Game over"));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shown("scoresScreen") && rig.shown("watch"));
        QCOMPARE(rig.window.arcade().profile().lastName(), "ZED");
        rig.shown<QPushButton>("watch")->click();
        QCOMPARE(rig.loop().run()->kind(), RunKind::Replay);
        QVERIFY(rig.loop().isRunning());
    }

    void tappingKeysCannotHoldACardShut() {
        for (const Qt::Key tapped : {Qt::Key_Return, Qt::Key_W}) {
            test::WindowRig rig;
            rig.window.arcade().playFile(halls());
            rig.passesCards = false;
            rig.run(longEnough);
            const QPointer guard = rig.shown("tallyCard")->findChild<KeyGuard*>();
            QVERIFY(QTest::qWaitFor([&] {
                if (guard->isActive())
                    rig.key(tapped);
                return !guard->isActive();
            }));
            rig.key(Qt::Key_Return);
            QVERIFY(!rig.shown("tallyCard"));
        }
    }

    void theBigFishWearsTheChosenLook() {
        Settings settings;
        settings.reduceMotion = true;
        const auto picture = [&] {
            CastScene scene(settings, {PlayerSprite{}});
            scene.resize(300, 200);
            scene.show();
            return scene.grab().toImage();
        };
        const QImage plain = picture();
        QCOMPARE(picture(), plain);
        settings.outfit = Outfit::Crown;
        QVERIFY(picture() != plain);
    }

    void pausingInTheDarkKeepsTheWallsThatWereSeen() {
        const QString path = m_folder.filePath("dark.yaml");
        const QByteArray wall = "  " + QByteArray(31, '#') + "\n";
        QVERIFY(!saveFile(path, "format: 3\nghosts: []\nrules: {light: 3}\nmaze: |\n" + wall + "  #" +
                                    QByteArray(27, ' ') + "P.#\n" + wall));
        test::WindowRig rig;
        rig.window.arcade().playFile(path);
        rig.run(readyTicks + 5 * ticksPerSecond);
        rig.key(Qt::Key_Escape);
        QCoreApplication::processEvents();
        const QImage picture = rig.shown("mazePicture")->grab().toImage();
        QSet<QRgb> colors;
        const int tile = picture.width() / 31;
        for (int y = -tile; y < tile; ++y)
            colors << picture.pixel(picture.width() / 2, picture.height() / 2 + y);
        QVERIFY(colors.size() > 1);
    }

    void theCardLeavesTheWholeMazeInSight() {
        test::WindowRig rig;
        rig.passesCards = false;
        rig.window.resize(800, 600);
        for (const char* file : {":/levels/lantern-court.yaml", ":/levels/viaduct.yaml", ":/levels/big-wheel.yaml"}) {
            rig.window.arcade().play(RunSpec{{*loadCourse(file)}});
            QCoreApplication::processEvents();
            const auto placeOf = [&](const char* name) {
                return QRect(rig.shown(name)->mapTo(&rig.window, QPoint()), rig.shown(name)->size());
            };
            const QRect picture = placeOf("mazePicture");
            const Maze& maze = rig.loop().run()->level().maze;
            QVERIFY(rig.window.rect().contains(picture) && !picture.intersects(placeOf("stagePanel")));
            QVERIFY2(picture.width() >= 10 * maze.width() && picture.height() >= 10 * maze.height(), file);
        }
    }

    void gameOverSumsUpTheRunAndNamesTheCatcher() {
        Campaign campaign = (*loadCourse(halls()))->campaign();
        campaign.levels[1] = (*loadCourse(":/levels/lantern-court.yaml"))->campaign().levels[0];
        campaign.levels[1].ghosts = {GhostSpec{.name = "Old <b>Tom"}};
        test::WindowRig rig;
        rig.window.arcade().play(RunSpec{{*Course::from(campaign)}});
        rig.run(longEnough);
        const QWidget* card = rig.shown("gameOverScreen");
        QVERIFY(says(card, "Old <b>Tom") && says(card, "caught you") && says(card, "Maze cleared"));
        QVERIFY(says(card, QString("%1 left").arg(rig.state().dots.left())));
        QCOMPARE(card->findChild<MedalRow*>()->medals(), (Medals{true, true, false}));
        QCOMPARE(QApplication::focusWidget(), rig.shown("continue"));
    }

    void aSingleMazeEndsBesideTheBestAndKeepsItsScoreOnARetry() {
        Campaign campaign = (*loadCourse(m_folder.filePath("one.yaml")))->campaign();
        const RunSpec spec{{*Course::from(campaign)}};
        Profile().addScore(boardOf(campaign, 1), {"ZED", 900, 1, 100, QDate::currentDate()});
        test::WindowRig rig;
        rig.window.arcade().play(spec);
        rig.passesCards = false;
        rig.run(longEnough);
        emit rig.shown<WaitingCard>("tallyCard")->passed();
        QVERIFY(says(rig.shown("endingScreen"), "Your best is 900"));
        rig.click({"restart"});
        QVERIFY(rig.loop().isRunning() && rig.state().score == 0);
        QCOMPARE(rig.window.arcade().profile().scores(boardOf(campaign, 1).key).size(), 2);
    }

    void theCastHasEachNameOnceAndSomeoneFromEveryMaze() {
        Campaign campaign{"", std::vector<Level>(3)};
        campaign.levels[0].ghosts = {GhostSpec{.name = "Ann"}, GhostSpec{.name = "Bob"}};
        campaign.levels[1].ghosts = {GhostSpec{}, GhostSpec{.name = "Ann"}};
        campaign.levels[2].ghosts = {GhostSpec{.name = "Cy"}};
        QStringList names;
        for (const Novelty& member : castOf(campaign))
            names << member.title;
        QCOMPARE(names.join(", "), "Ann, Cy, Bob, The hunter");
    }

    void theChaseCanBeSkippedAndIsLeftOutForThoseWhoAsk() {
        const auto isAtTheBow = [](CastScene& scene) {
            const QImage before = scene.grab().toImage();
            scene.skipToTheBow();
            return scene.grab().toImage() == before;
        };
        for (const auto calm : {&Settings::muted, &Settings::reduceMotion, &Settings::noFlash}) {
            Settings settings;
            settings.*calm = true;
            CastScene scene(settings, {PlayerSprite{}}, Qt::red, {{"Ann", {}, GhostSprite{}}});
            scene.resize(300, 200);
            scene.show();
            QCOMPARE(isAtTheBow(scene), calm != &Settings::muted);
        }
    }

    void theLensAsksBeforeItUnranks() {
        test::WindowRig rig({Launch::Screen::Play});
        for (const Qt::KeyboardModifier with : {Qt::NoModifier, Qt::ShiftModifier}) {
            rig.key(Qt::Key_L, with);
            QVERIFY(rig.shown("lensQuestion"));
            rig.key(Qt::Key_Return);
            QVERIFY(rig.loop().isRunning() && rig.loop().run()->counts());
        }
        rig.key(Qt::Key_L, Qt::ShiftModifier);
        rig.shown<QPushButton>("showLens")->click();
        QVERIFY(rig.loop().run()->progress().isForfeit);
        QVERIFY(rig.window.arcade().view().fourBoardsAction()->isChecked());
    }

    void onlyWhatIsNewInTheRunIsTold() {
        Level plain;
        plain.maze = *mazeFromRows({"#P..#"});
        Level portals = plain;
        portals.maze = *mazeFromRows({"#P1.1#"});
        Level odd = portals;
        odd.rules = {Preset::Arcade, {{Option::DotPoints, 25}}};
        odd.ghosts.emplace(1).front().wakesWithin = 3;
        const Campaign campaign{"", {plain, portals, odd}};
        const auto told = [&](Round firstRound, Round round) {
            QStringList titles;
            for (const Novelty& novelty : noveltiesOf(campaign, firstRound, round))
                titles << novelty.title;
            return titles.join(", ");
        };
        QCOMPARE(told(1, 1), "");
        QCOMPARE(told(1, 2), "Portals");
        QCOMPARE(told(1, 3), "Sleepers, Arcade rules, Dot points");
        QCOMPARE(told(3, 3), "Portals, Sleepers, Arcade rules, Dot points");
        QCOMPARE(told(1, 4), "Modern rules, Dot points");
        QCOMPARE(told(1, 5), "");
    }
};

MW_TEST_SUITE(RunCardsTest)

} // namespace mw

#include "run_cards_test.moc"
