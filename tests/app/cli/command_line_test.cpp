#include "engine/bots/proof.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {

/// Runs the real program, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int code;
        QByteArray output;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    QTemporaryDir m_folder;
    const QByteArray m_corridor = "maze: |\n  ######\n  #P...#\n  ######\n";

    Outcome run(const QString& words,
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment()) const {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MAZEWRIGHT_PROGRAM, words.split(' '));
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAll()};
    }

private slots:
    void initTestCase() {
        QVERIFY(!saveFile(m_folder.filePath("good.yaml"), m_corridor));
        QVERIFY(!saveFile(m_folder.filePath("level.png"), m_corridor));
        QVERIFY(!saveFile(m_folder.filePath("sealed.yaml"), QByteArray(m_corridor).replace("P..", "P.#")));
        QVERIFY(!saveFile(m_folder.filePath("escape.yaml"), m_corridor + "\"\\e[2J\\u009b\": 1"));
        QVERIFY(!saveFile(m_folder.filePath("set.yaml"), "levels: [good.yaml, sealed.yaml]"));
    }

    void exitsAndSays_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QByteArray>("says");
        const auto add = [](const char* words, int code, const QByteArray& says) {
            QTest::newRow(words) << code << says;
        };
        add("--help", 0, "simulate");
        add("--version", 0, "Mazewright " MAZEWRIGHT_VERSION);
        add("play --help", 0, "Usage: mazewright play");
        add("valdate good.yaml", 2, "neither a command nor a file");
        add("--renderer software edit good.yaml", 2, "before its options");
        add("--renderer vulkan", 2, "auto, opengl or software");
        add("validate", 2, "Name the file");
        add("validate good.yaml sealed.yaml", 1, "sealed.yaml:3:7: error: ");
        add("validate missing.yaml sealed.yaml", 2, "[unreadable]");
        add("validate set.yaml", 1, "sealed.yaml:3:7: error: ");
        add("validate escape.yaml", 0, "\\u001b[2J\\u009b");
        add("simulate set.yaml --round 2", 1, "[unreachable-dot]");
        add("simulate set.yaml --round 3", 0, "\"phase\": \"cleared\", \"round\": 3");
        add("simulate good.yaml --round 0", 2, "--round");
        add("simulate good.yaml --inputs 0:north", 2, "0:north");
        add("prove good.yaml", 0, "Round 1 is proven");
        add("prove good.yaml --budget 5", 1, "not proven after 5 ticks");
        add("prove sealed.yaml", 1, "[unreachable-dot]");
        add("prove good.yaml --save good.yaml", 2, "will not be overwritten");
        add("analyze good.yaml --games 3", 0, "bots' results, not people's");
        add("analyze good.yaml --games 3 --to-round 2", 0, "100%  ####################");
        add("analyze set.yaml --games 3 --to-round 2", 1, "[unreachable-dot]");
        add("analyze good.yaml --games 0", 2, "--games");
        add("tune good.yaml -o out.yaml", 2, "--clear-rate 0.6");
        add("tune good.yaml --clear-rate 60 -o out.yaml", 2, "from 0 to 1");
        add("tune good.yaml --clear-rate nan -o out.yaml", 2, "from 0 to 1");
        add("tune good.yaml --clear-rate 0.9..0.3 -o out.yaml", 2, "one rate");
        add("tune good.yaml --clear-rate 1 --bot ace -o out.yaml", 2, "novice, regular or expert");
        add("tune good.yaml --clear-rate 1 -o good.yaml", 2, "will not be overwritten");
        add("tune good.yaml --clear-rate 0.5 -o out.yaml", 1, "nearest rate for the regular bot is 100%");
        add("tune set.yaml --clear-rate 1 -o out.yaml", 1, "[unreachable-dot]");
        add("tune set.yaml --clear-rate 1 --round 1 -o tuned.yaml", 0, "clears 100%");
        add("render good.yaml", 2, "-o");
        add("render level.png -o ./level.png", 2, "will not be overwritten");
        add("render good.yaml -o missing/out.png", 2, "cannot be saved");
    }

    void exitsAndSays() {
        QFETCH(int, code);
        QFETCH(QByteArray, says);
        const Outcome outcome = run(QTest::currentDataTag());
        QVERIFY2(outcome.output.contains(says), outcome.output.constData());
        QCOMPARE(outcome.code, code);
    }

    void analyzeShowsPeopleBesideTheBots() {
        const QByteArray timed =
            "name: Hall\nrules: {lives: 1}\ntable: [{round: 1, time_limit_seconds: 5}]\n" + m_corridor;
        QVERIFY(!saveFile(m_folder.filePath("hall.yaml"), "format: 2\n" + timed));
        QVERIFY(!saveFile(m_folder.filePath("was.yaml"), "format: 2\n" + QByteArray(timed).replace("P...", "P..o")));
        QVERIFY(!saveFile(m_folder.filePath("far.yaml"), "name: Far\nmaze: |\n  ####\n  #.P#\n  ####\n"));
        QVERIFY(!saveFile(m_folder.filePath("cut.mwreplay"), "MWREPLAY"));
        for (const char* game : {"hall.yaml --inputs 0:right --record won", "hall.yaml --inputs 0:left --record lost",
                                 "was.yaml --inputs 0:left --record old", "far.yaml --record far"})
            QCOMPARE(run(QString("simulate %1.mwreplay").arg(game)).code, 0);

        const QString analyze = "analyze hall.yaml --games 3 --replays won.mwreplay lost.mwreplay old.mwreplay";
        const QJsonObject people = run(analyze + " --json").json()["people"].toObject();
        QCOMPARE(people["current"]["games"].toInt(), 2);
        QCOMPARE(people["current"]["clear_rate"].toDouble(), 0.5);
        QCOMPARE(people["older"]["clock_deaths"].toInt(), 1);
        QCOMPARE(people["deaths"][1].toObject(),
                 QJsonObject({{"x", 1}, {"y", 1}, {"older", true}, {"file", "old.mwreplay"}}));

        const Outcome text = run(analyze + " far.mwreplay cut.mwreplay");
        for (const char* words : {"\nPeople ", "\nOlder ", "in 1 of 2 tries", "Lives lost at x 1, y 1: 1",
                                  "a replay of other levels", "cut.mwreplay: This replay is damaged"})
            QVERIFY2(text.output.contains(words), text.output.constData());
        QCOMPARE(text.code, 2);
    }

    void importGuessesOnlyWhenAskedAndSaysSo() {
        const QByteArray rows = "[[1,1,1,1,1],[1,20,20,20,1],[1,20,1,20,1],[1,20,4,20,1],[1,1,1,1,1]]";
        QVERIFY(!saveFile(m_folder.filePath("two.json"), "{\"a\":" + rows + ",\n\"b\":" + rows + "}"));
        const QString refusal = run("import two.json -o two.yaml").output;
        QVERIFY(refusal.contains("“1” × 17, “20” × 7, “4” × 1") && refusal.contains("--legend '1=wall,20=dot,4="));
        QVERIFY(refusal.contains("\n  2: 5 × 5, b, line 2") && !refusal.contains("u000a"));
        QVERIFY(!QFile::exists(m_folder.filePath("two.yaml")));
        QCOMPARE(run("import two.json -o two.yaml --guess --grid 3").code, 2);
        const auto guessed = run("import two.json -o two.yaml --guess --grid 2 --legend 4=player");
        QVERIFY(guessed.output.contains("Guessed: --legend '1=wall,20=dot,4=player'"));
        QCOMPARE(run("validate two.yaml --json").json()["dots"].toInt(), 7);
    }

    void importWritesALevelAndSparesItsInput() {
        QVERIFY(!saveFile(m_folder.filePath("maze.txt"), "XXXXX\nX.@.X\nXXXXX"));
        QVERIFY(run("import maze.txt -o maze.yaml").output.contains("maze.txt:1:1: error: The symbol “X”"));
        QCOMPARE(run("import maze.txt -o maze.yaml --legend X=brick").code, 2);
        QVERIFY(!QFile::exists(m_folder.filePath("maze.yaml")));
        QVERIFY(run("import maze.txt -o ./maze.txt --legend X=wall,@=player").output.contains("not be overwritten"));
        QVERIFY(run("import maze.txt -o maze.yaml --legend X=wall,@=player").output.contains("note: The maze has no"));
        QCOMPARE(run("validate maze.yaml --json").json()["start"].toArray(), (QJsonArray{2, 1}));

        QVERIFY(!saveFile(m_folder.filePath("code.txt"), "Try this: " + run("share maze.yaml").output));
        QCOMPARE(run("import code.txt -o copy.yaml").code, 0);
        QCOMPARE(*readFile(m_folder.filePath("copy.yaml")), *readFile(m_folder.filePath("maze.yaml")));
    }

    void everyLocaleGetsUtf8AndNoNotice() {
        const QString name = "Лабиринт-é.yaml";
        QVERIFY(!saveFile(m_folder.filePath(name), m_corridor + "name: Größe"));
        for (const auto& [variable, value] : {std::pair{"LANG", ""}, {"LC_ALL", "C"}, {"LANG", "xx_XX.UTF-8"}}) {
            QProcessEnvironment environment;
            environment.insert("HOME", m_folder.path());
            environment.insert(variable, value);
            QCOMPARE(run("--version", environment).output, "Mazewright " MAZEWRIGHT_VERSION "\n");
            const Outcome outcome = run("validate --json " + name, environment);
            QVERIFY2(outcome.json()["name"].toString() == "Größe", outcome.output.constData());
        }
    }

    void validatePrintsJson() {
        const QJsonObject report = run("validate sealed.yaml --json").json();
        QCOMPARE(report["playable"], false);
        QCOMPARE(report["dots"], 2);
        QCOMPARE(report["start"], (QJsonArray{1, 1}));
        QCOMPARE(report["problems"][0]["tiles"][0], (QJsonArray{4, 1}));
    }

    void controlCharactersNeverReachTheTerminal() {
        const QString controls = QString::fromUtf16(
            std::array<char16_t, 10>{0x1b, 0x07, 0x7f, 0x85, 0x9b, 0x61c, 0x200f, 0x202e, 0x2066, 0}.data());
        QByteArray quoted;
        for (const QChar control : controls)
            quoted += "\\u" + QByteArray::number(control.unicode(), 16).rightJustified(4, '0');
        quoted = '"' + quoted + '"';
        const QString path = controls + ".yaml";
        QVERIFY(!saveFile(m_folder.filePath(path), m_corridor + "name: " + quoted + '\n' + quoted + ": 1"));
        QVERIFY(!saveFile(m_folder.filePath("lists.yaml"), "levels: [" + quoted + ']'));
        for (const QString& words : QStringList{"validate " + path, "validate --json " + path, "validate lists.yaml",
                                                "simulate lists.yaml", "replay " + path, "validate --" + controls}) {
            const QString output = run(words).output;
            QVERIFY2(output.contains("\\u202e"), qPrintable(output));
            for (const QChar control : controls)
                QVERIFY(!output.contains(control));
        }
        QCOMPARE(run("validate --json " + path).json()["name"], controls);
    }

    void anInputLeadsToTheNextState() {
        const QByteArrayList lines =
            run("simulate good.yaml --trace --ticks 3 --inputs 2:right").output.trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[2].contains("\"x\": 1.0,"));
        QVERIFY(lines[3].contains("\"x\": 1.1250,"));
    }

    void aRecordingReplaysToTheSameState() {
        const Outcome played = run("simulate good.yaml --round 2 --record game.mwreplay");
        const Outcome replayed = run("replay game.mwreplay");
        QCOMPARE(replayed.code, 0);
        QCOMPARE(replayed.output, played.output);
        QVERIFY(run("simulate good.yaml --record ./good.yaml").output.contains("will not be overwritten"));
        QCOMPARE(run("replay good.yaml").code, 2);

        auto replay = loadReplay(m_folder.filePath("game.mwreplay"));
        ++replay->setup.seed;
        QVERIFY(!saveFile(m_folder.filePath("other.mwreplay"), *writeReplay(*replay)));
        const Outcome diverged = run("replay other.mwreplay");
        QCOMPARE(diverged.code, 1);
        QVERIFY(diverged.output.contains("at tick 0"));
    }

    void aProofReplaysAndTravelsWithTheCardAndTheCode() {
        QCOMPARE(run("prove good.yaml --round 3 -o proof.mwreplay --save proven.yaml").code, 0);
        QCOMPARE(run("replay proof.mwreplay").json()["phase"], "cleared");
        QVERIFY(readFile(m_folder.filePath("proven.yaml"))->startsWith(m_corridor));
        QCOMPARE(run("render proven.yaml -o proven.png").code, 0);
        QCOMPARE(checkSavedProof(loadFile(m_folder.filePath("proven.png"))->levels[0].level, 3), ProofStatus::Holds);
        const auto sent = LevelText::read(*readShareCode(run("share proven.yaml").output));
        QCOMPARE(checkSavedProof(sent->level(), 3), ProofStatus::Holds);
    }

    void analysisDependsOnTheSeedAndNotOnTheJobs() {
        const QString words = QString("analyze %1 --json --round 9 --games 25 ").arg(builtInCampaignPath);
        const QJsonObject report = run(words + "--jobs 1").json();
        QCOMPARE(report["games"], 25);
        QCOMPARE(report["bots"][2]["name"], "expert");
        QCOMPARE(run(words + "--jobs 3").json(), report);
        QVERIFY(run(words + "--seed 2").json()["bots"][0]["mean_score"] != report["bots"][0]["mean_score"]);
    }

    void aCampaignIsRatedWithItsFirstLevelsLives() {
        // Each maze costs one life, since the clock must run out between its two dots.
        const QByteArray toll = "  - maze: |\n      #######\n      #.<P>.#\n      #######\n    ghosts: []\n"
                                "    table: [{round: 1, time_limit_seconds: 1}]\n";
        QVERIFY(!saveFile(m_folder.filePath("tolls.yaml"),
                          "format: 2\nlevels:\n" + toll + toll + "    rules: {lives: 1}\n" + toll));
        const QJsonValue expert = run("analyze tolls.yaml --whole --games 3 --json").json().value("bots")[2];
        QCOMPARE(expert["finish_rate"], 0);
        QCOMPARE(expert["median_continues"], 1);
        QVERIFY(run("analyze tolls.yaml --whole --games 3").output.contains("expert bot usually needs 1 continue"));
        QCOMPARE(run("analyze tolls.yaml --whole --round 2").code, 2);
        QCOMPARE(run("analyze tolls.yaml --round 2 --games 3 --json").json().value("bots")[2]["clear_rate"], 1);
        const Outcome checked = run("validate tolls.yaml");
        QCOMPARE(checked.code, 0);
        QCOMPARE(checked.output.count("[lives-unused]"), 1);
    }

    void analysisNamesTimeoutsAndComparesVersions() {
        const QByteArray quick = "maze: |\n  #######\n  #P....#\n  #######\nghosts: []\n";
        // A walk of more than four hours.
        const QByteArray slow = "maze: |\n  P" + QByteArray(59, '.') + ("\n  " + QByteArray(60, '.')).repeated(59) +
                                "\nghosts: []\ntable: [{round: 1, player_speed: 1}]\n";
        QVERIFY(!saveFile(m_folder.filePath("quick.yaml"), quick) && !saveFile(m_folder.filePath("slow.yaml"), slow));
        const QJsonValue bot = run("analyze slow.yaml --games 1 --json").json().value("bots")[0];
        QCOMPARE(bot["timeouts"], 1);
        QVERIFY(run("analyze slow.yaml --games 1").output.contains("neither cleared nor lost: novice bot 100%"));

        // Either end is in reach, so the level is playable, but one life is too short for both.
        const QByteArray rushed = "format: 2\nmaze: |\n  #######\n  #..P..#\n  #######\nghosts: []\nrules: {lives: 1}\n"
                                  "table: [{round: 1, player_speed: 1, time_limit_seconds: 25}]\n";
        QVERIFY(!saveFile(m_folder.filePath("rushed.yaml"), rushed));
        const QString words = "analyze rushed.yaml --games 8 --against ";
        QVERIFY(run(words + "quick.yaml").output.contains("expert bot: 100% → 0%"));
        QVERIFY(run(words + "rushed.yaml").output.contains("no clear rate by more than chance"));
        const QJsonValue expert = run(words + "quick.yaml --json").json().value("bots")[2];
        QCOMPARE(expert["timeouts"], 0);
        QCOMPARE(expert["against"]["lost"], 8);
        QCOMPARE(expert["against"]["beyond_noise"], true);
        QCOMPARE(run(words + "missing.yaml").code, 2);
    }

    void renderDrawsACardThatOpens() {
        const Outcome outcome = run("render set.yaml --round 2 -o out.png");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.output, "");
        QVERIFY(run("validate out.png").output.contains("[unreachable-dot]"));
        QCOMPARE(run("render good.yaml -o small.png --tile 10").code, 0);
        QVERIFY(QImage(m_folder.filePath("small.png")).height() < QImage(m_folder.filePath("out.png")).height());
    }

    void renderRefusesAHugePictureAndNamesTheLimit() {
        QCOMPARE(run("generate --size 255x21 -o wide.yaml").code, 0);
        const Outcome outcome = run("render wide.yaml -o wide.png --tile 33");
        QCOMPARE(outcome.code, 2);
        QVERIFY(outcome.output.contains("at most 32"));
        QVERIFY(!QFile::exists(m_folder.filePath("wide.png")));
    }

    void sharePrintsOneLineThatOpens() {
        const QByteArray code = run("share set.yaml").output;
        QCOMPARE(code.count('\n'), 1);
        QVERIFY(!saveFile(m_folder.filePath("code.txt"), code));
        QCOMPARE(run("simulate code.txt").output, run("simulate good.yaml").output);
    }
};

MW_TEST_SUITE(CommandLineTest)

} // namespace mw

#include "command_line_test.moc"
