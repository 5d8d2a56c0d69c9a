#include "app/shell/screens/medal_row.h"
#include "app/web/export/web_page.h"
#include "engine/bots/autopilot.h"
#include "engine/bots/proof.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QProcess>
#include <QTemporaryDir>

#include <array>

namespace mw {

/// The window and the web page get the same seeds and keys, and must show the same cards and results.
class SameRunTest : public QObject {
    Q_OBJECT

    /// Standing still is deadly in the second maze. The first has a time to beat. No ghost moves by chance, so
    /// the fresh seed of the continue cannot change how the test goes.
    static Campaign threeMazes() {
        Level hall;
        hall.name = "Hall";
        hall.maze = *mazeFromRows({"#######", "#....P#", "#######"});
        hall.rules.overrides[Option::Lives] = 2;
        Proof proof;
        for (Game game({*Course::from(Campaign::of(hall)), 1, 1, Countdown::Skip});
             game.state().phase != Phase::Cleared;)
            game.advance({proof.moves.emplace_back(Direction::Left)});
        hall.proof = proofText(hall, proof);

        Level yard;
        yard.name = "Yard";
        yard.maze = *mazeFromRows(
            {"###########", "#.........#", "#.###-###.#", "#.#HHHHH#.#", "#.#######.#", "#....P....#", "###########"});
        yard.ghosts = {GhostSpec{.personality = Personality::Hunter}};
        Level lane;
        lane.name = "Lane";
        lane.maze = *mazeFromRows({"########", "#..oP..#", "########"});
        return {"Three", {hall, yard, lane}};
    }

    /// Taps a key before each tick up to the next card, and gives a letter for each tick.
    static QString playToCard(test::WindowRig& rig) {
        constexpr std::array keys{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
        constexpr qsizetype longEnough = 120 * ticksPerSecond;
        const Run& run = *rig.loop().run();
        const bool rests = run.state().round == 2 && run.progress().continues == 0;
        Autopilot autopilot(1);
        QString moves;
        while (rig.loop().isRunning() && moves.size() < longEnough) {
            const Direction way = rests ? Direction::None : autopilot.steer(run.stage(), run.state());
            const auto index = std::ranges::find(allDirections, way) - allDirections.begin();
            if (way != Direction::None)
                rig.key(keys.at(index));
            moves += QString("ULDRN").at(index);
            for (const Ticks before = run.state().tick; run.state().tick == before && rig.loop().isRunning();)
                rig.run(1);
        }
        return moves;
    }

    /// As tests/web/follow_window.js reads the page's.
    static QJsonObject readCard(const CardScreen& card, const Run& run) {
        const GameState& state = run.state();
        QJsonObject read{{"heading", card.accessibleName()},
                         {"game", QJsonArray{state.round.value(), qint64{state.score}, state.lives, run.result().time,
                                             run.progress().continues}}};
        const QList<QLabel*> labels = card.findChildren<QLabel*>();
        for (const QLabel* label : labels) {
            const QString role = label->property("role").toString();
            if (role == "figure")
                read["points"] = label->text().remove(QLocale().groupSeparator());
            else if (role == "subfigure" && run.dueCard() != Card::Maze)
                read[label->parent()->findChildren<QLabel*>().last()->text()] = label->text();
            else if (role == "rules" && run.dueCard() == Card::Tally)
                read["margin"] = label->text();
        }
        if (const auto* medals = card.findChild<MedalRow*>(); medals != nullptr && run.dueCard() == Card::Tally)
            read["medals"] = medals->accessibleDescription();
        if (run.dueCard() == Card::GameOver)
            read["first"] = card.findChild<QPushButton*>()->text();
        return read;
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void theWindowAndThePageAgreeThroughAGameOverAndAContinue() {
        const QString node = QStandardPaths::findExecutable("node");
        if (missingForWebPages() || node.isEmpty() || QStandardPaths::findExecutable("chromium").isEmpty() ||
            !QDir(MAZEWRIGHT_SOURCE_DIR "/tests/web/node_modules/playwright-core").exists())
            QSKIP("This needs the web player, Chromium and the packages of tests/web.");
        const QTemporaryDir folder;
        const QString file = folder.filePath("three.yaml");
        QVERIFY(!saveFile(file, writeCampaign(threeMazes())));

        test::WindowRig rig;
        rig.passesCards = false;
        rig.window.arcade().playFile(file, 1, 7);
        QStringList seeds{"7"};
        QStringList stretches;
        QStringList headings;
        std::vector<QJsonObject> cards;
        while (!headings.contains("You won!") && cards.size() < 20) {
            stretches << playToCard(rig);
            auto* card = rig.shown<CardScreen>(nullptr);
            QVERIFY(card != nullptr);
            cards.push_back(readCard(*card, *rig.loop().run()));
            headings << card->accessibleName();
            delete card->findChild<KeyGuard*>();
            if (rig.loop().run()->dueCard() == Card::GameOver) {
                rig.key(Qt::Key_Return);
                rig.click({"saveName"});
                seeds << QString::number(rig.loop().run()->spec().game.seed);
            } else if (rig.loop().run()->dueCard() != Card::Ending) {
                rig.key(Qt::Key_Return);
            }
        }
        QCOMPARE(headings.join('/'),
                 "Hall/Maze cleared!/Yard/Game over/Yard/Maze cleared!/Lane/Maze cleared!/You won!");
        QVERIFY(cards[1].contains("margin") && cards[1].contains("medals"));
        QCOMPARE(cards.back().value("Continue").toString(), "1");

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MAZEWRIGHT_PROGRAM", MAZEWRIGHT_PROGRAM);
        QProcess page;
        page.setProcessEnvironment(environment);
        page.start(node,
                   QStringList{MAZEWRIGHT_SOURCE_DIR "/tests/web/follow_window.js", file, seeds.join(',')} + stretches);
        QVERIFY(page.waitForFinished(-1));
        QVERIFY2(page.exitCode() == 0, page.readAllStandardError());
        const QJsonArray shown = QJsonDocument::fromJson(page.readAllStandardOutput()).array();
        QCOMPARE(shown.size(), std::ssize(cards));
        for (qsizetype index = 0; index < shown.size(); ++index) {
            QJsonObject same;
            for (const QString& key : cards[index].keys())
                same[key] = shown[index][key];
            QCOMPARE(QJsonDocument(same).toJson(QJsonDocument::Compact),
                     QJsonDocument(cards[index]).toJson(QJsonDocument::Compact));
        }
    }
};

MW_TEST_SUITE(SameRunTest)

} // namespace mw

#include "same_run_test.moc"
