#include "app/shell/store/profile.h"
#include "engine/formats/files.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace mw::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static ScoreEntry entry(Score score, const QString& name = "ADA") { return {name, score, 2, 80, {2024, 2, 29}}; }
    Profile open() const { return {m_folder->path(), m_folder->path()}; }

    std::optional<QTemporaryDir> m_folder;
    const ScoreBoard m_board{"key", "Title"};
    const Campaign m_campaign{"Tour", {housedRing(), transposed(housedRing()), housedRing()}};

private slots:
    void init() { m_folder.emplace(); }

    void keepsSettings() {
        Settings settings{.volumePercent = 5, .muted = true, .noFlash = true, .speedPercent = 150, .fullScreen = true};
        settings.touchControls = TouchControls::Stick;
        settings.keys[4] = {Binding{Qt::Key_Semicolon, true}, Binding{Qt::Key_Odiaeresis}};
        Profile profile = open();
        const QSignalSpy changed(&profile, &Profile::settingsChanged);
        profile.setSettings(settings);
        profile.setSettings(settings);
        QCOMPARE(changed.size(), 1);
        QVERIFY(open().settings() == settings);
        QCOMPARE(open().takeNotices(), QStringList());
    }

    void aBadValueResetsOnlyItself_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        for (const char* key : {"music_percent", "speed_percent", "no_flash", "full_screen", "reduce_motion",
                                "touch_controls", "difficulty", "rival", "pad_buttons"})
            for (const char* value : {"-1", "999", "\"x\"", "[]"})
                QTest::addRow("%s %s", key, value) << key << value;
    }

    void aBadValueResetsOnlyItself() {
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        const QString json = R"({"version": 1, "volume_percent": 5, "muted": true, "%1": %2})";
        QVERIFY(!saveFile(m_folder->filePath("settings.json"), json.arg(key, value).toUtf8()));
        QVERIFY(open().takeNotices().join("").contains(key));
        QCOMPARE(open().takeNotices(), QStringList());
        QCOMPARE(open().settings(), (Settings{.volumePercent = 5, .muted = true}));
    }

    void aBadBindingResetsOnlyItsAction() {
        QVERIFY(!saveFile(m_folder->filePath("settings.json"), R"({"version": 1, "keys": {"up": 7, "mute": [78, 79]},
            "pad_buttons": {"up": "z", "mute": "y"}})"));
        Settings expected;
        expected.keys[5] = {Binding{Qt::Key_N}, Binding{Qt::Key_O}};
        expected.padButtons[5] = PadButton::Y;
        for (int start = 0; start < 2; ++start)
            QCOMPARE(open().settings(), expected);
    }

    void twoWindowsKeepEachOthersSettings() {
        Profile first = open();
        Profile second = open();
        Settings both{.volumePercent = 5, .theme = "colorblind"};
        both.keys[4][1] = {Qt::Key_K, true};
        QVERIFY(both.theme != Settings().theme);
        first.setSettings(both);
        second.setSettings({.fullScreen = true});
        both.fullScreen = true;
        QVERIFY(open().settings() == both);
    }

    void onlyUntouchedWasdOfAnOldFileBecomesPlaces() {
        const auto keysWithUp = [this](Qt::Key up) {
            const QString json = R"({"version": 1, "keys": {"up": [16777235, %1], "left": [16777234, 65],
                "down": [16777237, 83], "right": [16777236, 68], "pause": [80, 33554431], "mute": [77, 33554431]}})";
            return saveFile(m_folder->filePath("settings.json"), json.arg(int{up}).toUtf8()) ? KeyBindings{}
                                                                                             : open().settings().keys;
        };
        QVERIFY(keysWithUp(Qt::Key_W) == Settings().keys);
        const KeyBindings changed = keysWithUp(Qt::Key_Z);
        QVERIFY(changed[0][1] == Binding{Qt::Key_Z} && changed[1][1] == Binding{Qt::Key_A});
    }

    void keepsTheTopTenWithTheOlderOfEqualsFirst() {
        Profile profile = open();
        QVERIFY(!profile.qualifies("key", 0));
        for (Score score = 10; score <= 100; score += 10)
            QCOMPARE(profile.addScore(m_board, entry(score)), 0);
        QCOMPARE(profile.addScore(m_board, entry(10)), -1);
        QCOMPARE(profile.addScore(m_board, entry(90)), 2);
        QCOMPARE(profile.addScore(m_board, entry(Score{1} << 40, "ZOË")), 0);
        const Profile later = open();
        QCOMPARE(later.scores("key").size(), std::size_t{10});
        QVERIFY(later.scores("key").front() == entry(Score{1} << 40, "ZOË"));
        QCOMPARE(later.scores("key").back().score, Score{30});
        QCOMPARE(later.lastName(), "ZOË");
        QVERIFY(later.boards() == std::vector{m_board});
    }

    void twoProgramsKeepEachOthersWork() {
        Profile one = open();
        Profile other = open();
        one.addScore(m_board, entry(200));
        QCOMPARE(other.addScore(m_board, entry(100)), 1);
        one.improve(m_campaign, 1, {{true, true}}, {});
        one.noteLevelBest(housedRing(), 900);
        other.improve(m_campaign, 2, {{true, true}}, {});
        other.noteLevelBest(housedRing(), 300);
        QCOMPARE(open().scores("key").size(), std::size_t{2});
        QVERIFY(open().recordOf(m_campaign, 1).medals.cleared && open().recordOf(m_campaign, 2).medals.cleared);
        QCOMPARE(open().levelBest(housedRing()), Score{900});
    }

    void setsAsideWhatItCannotUnderstand_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("word");
        QTest::newRow("empty") << "scores.json" << QByteArray() << "damaged";
        QTest::newRow("cut short") << "scores.json" << QByteArray("{\"version\": 1, \"boa") << "damaged";
        QTest::newRow("a list") << "progress.json" << QByteArray("[1]") << "damaged";
        QTest::newRow("newer") << "scores.json" << QByteArray("{\"version\": 2}") << "newer";
        QTest::newRow("bad entry") << "scores.json"
                                   << QByteArray("{\"version\":1,\"boards\":{\"a\":{\"entries\":[3]}}}") << "damaged";
        QTest::newRow("no settings") << "settings.json" << QByteArray("{\"version\":1,") << "damaged";
        QTest::newRow("bad progress") << "progress.json" << QByteArray("{\"version\":1,\"best\":7}") << "damaged";
    }

    void setsAsideWhatItCannotUnderstand() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, word);
        const QString path = m_folder->filePath(name);
        for (const char* suffix : {".kept-1", ".kept-2"}) {
            QVERIFY(!saveFile(path, bytes));
            Profile profile = open();
            const QStringList notices = profile.takeNotices();
            QCOMPARE(notices.size(), 1);
            QVERIFY2(notices[0].contains(word) && notices[0].contains(name + suffix), qPrintable(notices[0]));
            QVERIFY(profile.settings() == Settings{});
            profile.addScore(m_board, entry(10));
            QCOMPARE(*readFile(path + suffix), bytes);
        }
    }

    void damageWhileRunningLosesNoScore() {
        Profile profile = open();
        profile.addScore(m_board, entry(10));
        QVERIFY(!saveFile(m_folder->filePath("scores.json"), "oops"));
        profile.addScore(m_board, entry(20));
        QCOMPARE(profile.takeNotices().size(), 1);
        QCOMPARE(open().scores("key").size(), std::size_t{2});
    }

    void aFailedSaveIsToldOnceAndTriedAgain() {
        const QString blocked = m_folder->filePath("data");
        QVERIFY(!saveFile(blocked, "a file where the folder should be"));
        Profile profile(blocked, blocked);
        QCOMPARE(profile.addScore(m_board, entry(10)), 0);
        QCOMPARE(profile.addScore(m_board, entry(20)), 0);
        QCOMPARE(profile.takeNotices().size(), 1);
        QVERIFY(QFile::remove(blocked));
        profile.addScore(m_board, entry(30));
        QCOMPARE(Profile(blocked, blocked).scores("key").size(), std::size_t{3});
    }

    void aRetunedMazeStartsAfreshAndTheOthersKeepTheirMedals() {
        for (const int round : {1, 2})
            open().improve(m_campaign, Round(round), {{true, true}}, {});
        Campaign retuned = m_campaign;
        retuned.levels[1].rules.preset = Preset::Arcade;
        QVERIFY(open().recordOf(retuned, 1).medals.cleared && !open().recordOf(retuned, 2).medals.cleared);
        QVERIFY(boardOf(retuned, 1).key != boardOf(m_campaign, 1).key);
    }

    void aLaterStartIsOnThatLevelsBoard() {
        const Campaign single{"", {m_campaign.levels[1]}};
        QCOMPARE(boardOf(m_campaign, 2).key, boardOf(single, 2).key);
        QVERIFY(boardOf(single, 1).key != boardOf(single, 2).key);
        QVERIFY(boardOf(m_campaign, 1).key != boardOf({"", {m_campaign.levels[0]}}, 1).key);
    }
};

MW_TEST_SUITE(ProfileTest)

} // namespace mw::test

#include "profile_test.moc"
