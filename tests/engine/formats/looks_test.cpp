#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/replay_file.h"
#include "engine/import/grid_export.h"
#include "engine/import/import.h"
#include "engine/level/format.h"
#include "engine/level/level.h"
#include "engine/level/placement.h"
#include "engine/level/transform.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/engine/level/problem_texts.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mw {

class LooksTest : public QObject {
    Q_OBJECT

    const QByteArray m_campaign = "format: 3\nname: Trip\nscenery: reef # all wet\nlevels:\n"
                                  "  - name: First # why\n    maze: |\n      P..\n"
                                  "  - scenery: ice\n    maze: |\n      P.\n";

    static Level dressed() {
        Level level = test::housedRing();
        level.scenery = "reef";
        level.props = {{{0, 1}, "coral"}};
        level.signs = {{{3, 0}, "No. #1: \"<b>\", [é] 迷路"}, {{1, 1}, "1980"}};
        return level;
    }

    static QString sceneriesOf(const Campaign& campaign) {
        QStringList names;
        for (const Level& level : campaign.levels)
            names << QString::fromStdString(level.scenery);
        return names.join(' ');
    }

private slots:
    void looksChangeNothingOfPlay() {
        QCOMPARE(fingerprintOf(dressed()), fingerprintOf(test::housedRing()));
        QCOMPARE(fingerprintOf(Campaign::of(dressed())), fingerprintOf(Campaign::of(test::housedRing())));
        QCOMPARE(rulesVersionOf(dressed()), 1);
    }

    void looksTravel() {
        const Level level = dressed();
        QVERIFY(LevelText::of(level)->parsed().warnings.empty());
        QVERIFY(LevelText::read(*readShareCode(shareCode(level)))->level() == level);
        const auto replay =
            readReplay(*writeReplay(recordOf(test::playedTimeline({*Course::from({.levels = {level}})}, 100, true))));
        QVERIFY(replay && replay->setup.course->campaign().levels.front() == level);
        const auto map = importGrid(gridsIn(exportTiledMap(level).bytes)->front(), {});
        QVERIFY(map && map->level.scenery == "reef" && map->level.props == level.props &&
                map->level.signs == level.signs);
        const Level wider = resized(level, {level.maze.width() + 2, level.maze.height(), Anchor::Last}).level;
        QVERIFY(wider.props[0].at == (Cell{2, 1}) && wider.signs[0].at == (Cell{5, 0}));
    }

    void underAnOlderFormatTheyAreNotes() {
        const auto text = LevelText::read("format: 2\nmaze: \"P.\"\nscenery: [a, b]\nprops: to Ann\nsigns: 3\n");
        QVERIFY(text && formatNeededBy(text->level()) == 1);
        QCOMPARE(test::problemKeys(text->parsed().warnings).count("unknown-key"), 3);
        const auto campaign = LevelText::readChoosing(QByteArray(m_campaign).replace("format: 3", "format: 2"), 0);
        QCOMPARE(sceneriesOf(campaign->campaign()), " ");
        Level level = campaign->level();
        level.scenery = "pond";
        QCOMPARE(sceneriesOf(campaign->withLevel(level)->campaign()), "pond ");
    }

    void aSignIsMeasuredInCharacters() {
        Level level = dressed();
        level.signs[0].what = QString("é迷😀").repeated(20).toStdString();
        const Level longest = level;
        QCOMPARE(test::problemTexts(ProblemCode::OutOfRange, level), "");
        level.signs[0].what += "路";
        QCOMPARE(test::problemTexts(ProblemCode::OutOfRange, level), "The sign at 3, 0 has more than 60 characters");
        QVERIFY(test::fixesOf(ProblemCode::OutOfRange, level).at(0).result == longest);
    }

    void misplacedPropsCanBeRemoved() {
        for (const auto& [at, code] :
             {std::pair(Cell{1, 1}, ProblemCode::PropOnFloor), {{-1, 1}, ProblemCode::OutOfRange}}) {
            Level level = dressed();
            level.props.push_back({at, "coral"});
            QVERIFY(test::fixesOf(code, level).at(0).result == dressed());
        }
    }

    void theirNumberIsLimited() {
        Level level = dressed();
        level.props.resize(maxOrnaments, level.props.front());
        QVERIFY(LevelText::of(level));
        level.props.push_back(level.props.front());
        QVERIFY(LevelText::of(level).error().cause.contains("256"));
    }

    void unknownNamesAreWarnedOfAndMended() {
        Level level = dressed();
        level.scenery = "Reaf";
        level.props[0].what += 's';
        const auto text = LevelText::of(level);
        QCOMPARE(text->parsed().warnings.size(), 2U);
        QVERIFY(toText(text->parsed().warnings[0].message).contains("pond, reef"));
        for (const Problem& problem : text->parsed().warnings)
            level = fixUnknownLook(level, problem).at(0).result;
        QVERIFY(level == dressed());

        const auto campaign = LevelText::readChoosing(QByteArray(m_campaign).replace("reef", "moon"), 0);
        QCOMPARE(campaign->parsed().warnings.size(), 1U);
        QCOMPARE(campaign->placeOf(campaign->parsed().warnings[0]).line, 3);
    }

    void aCampaignsSceneryHoldsForLevelsThatNameNone() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("a.yaml"), "# old\nmaze: \"P.\"\n"));
        QVERIFY(!saveFile(folder.filePath("all.yaml"), m_campaign + "  - a.yaml\n"));
        const auto file = loadFile(folder.filePath("all.yaml"));
        QCOMPARE(sceneriesOf(file->campaign()), "reef ice reef");
        QCOMPARE(sceneriesOf(selfContained(*file)->campaign()), "reef ice reef");
        for (const auto& [round, comment] : {std::pair(1, "# why"), {3, "# old"}}) {
            const auto alone = textAlone(*file, Round(round));
            QVERIFY(alone && alone->level().scenery == "reef" && alone->text().contains(comment));
        }
    }

    void editingLeavesTheCampaignsSceneryWhereItIs() {
        const auto text = LevelText::readChoosing(m_campaign, 0);
        Level level = text->level();
        level.name = "Last";
        QCOMPARE(text->withLevel(level)->text(), QByteArray(m_campaign).replace("First", "Last"));
        level.scenery = "neon";
        const auto own = text->withLevel(level);
        QVERIFY(own && own->text().contains("\nscenery: reef # all wet\n"));
        QCOMPARE(sceneriesOf(own->campaign()), "neon ice");
    }

    void levelsTakeTheirSceneryToAnotherCampaign() {
        const auto other = LevelText::readChoosing("levels:\n  - maze: \"P.\"\n", 0);
        const auto joined = withLevelsAdded(*other, {*LevelText::readChoosing(m_campaign, 0)});
        QVERIFY(joined);
        QCOMPARE(sceneriesOf(joined->campaign()), " reef ice");
    }
};

MW_TEST_SUITE(LooksTest)

} // namespace mw

#include "looks_test.moc"
