#include "editor/document/document.h"
#include "editor/document/ghost_preview.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <random>

namespace mw {

class GhostPreviewTest : public QObject {
    Q_OBJECT

    static std::vector<GhostPath> routesInPlay(const Level& level) {
        const Stage stage(*Board::from(level), 1);
        std::vector<GhostPath> routes(stage.board->ghosts().size());
        for (int ghost = 0; GhostPath & route : routes)
            route = scatterRoute(stage, ghost++);
        return routes;
    }

private slots:
    void routesAreThoseOfPlayWhateverThePlayerLacks() {
        Level level = newLevelText({}).level();
        const std::vector<GhostPath> expected = routesInPlay(level);
        QCOMPARE(expected.size(), 4U);
        QCOMPARE(previewGhosts(level).routes, expected);
        for (const Tile tile : {Tile::Start, Tile::Dot, Tile::Energizer})
            for (const Cell cell : cellsOf(level.maze, tile))
                level.maze[cell] = Tile::Floor;
        level.noUp.push_back({-5, 0});
        level.rules.overrides[Option::Lives] = -1;
        QVERIFY(hasErrors(validate(level)));
        QCOMPARE(previewGhosts(level).routes, expected);
    }

    void ghostsThatCannotStartAreLeftOut() {
        Level level = test::housedRing();
        level.ghosts = {test::ghostOn({0, 0}), test::ghostOn({1, 1}), test::ghostOn({5, 3})};
        QCOMPARE(previewGhosts(level).routes.size(), 2U);
        level.maze[{6, 2}] = Tile::Wall;
        const GhostPreview sealed = previewGhosts(level);
        QCOMPARE(sealed.routes.size(), 1U);
        QCOMPARE(sealed.routes.front().cells.front(), Cell(1, 1));
        QVERIFY(previewGhosts(test::levelFromRows({"###", "###"})).aimsAt({1, 1}, Direction::Up).empty());
    }

    void scribblesNeverLeadARouteThroughAWall() {
        std::mt19937 random(1);
        Level level = newLevelText({}).level();
        const std::vector<Cell> cells = level.maze.cellsWhere([](Cell) { return true; });
        for (int stroke = 0; stroke < 150; ++stroke) {
            level.maze[cells[random() % cells.size()]] = static_cast<Tile>(random() % tileGlyphs.size());
            const GhostPreview preview = previewGhosts(level);
            QVERIFY(preview.stage);
            for (const GhostPath& route : preview.routes)
                QVERIFY(std::ranges::none_of(route.cells, [&](Cell cell) { return isSolid(level.maze[cell]); }));
        }
    }

    void targetsFollowThePlayerAndItsFacing() {
        Level level = test::housedRing();
        level.ghosts = {test::ghostOn({1, 1}), test::ghostOn({2, 1}, Direction::Left, Personality::Ambusher),
                        test::ghostOn({3, 1}, Direction::Left, Personality::Flanker)};
        level.rules.overrides[Option::UpOverflow] = 1;
        const GhostPreview preview = previewGhosts(level);
        const std::vector<Aim> aims = preview.aimsAt({5, 5}, Direction::Right);
        QCOMPARE(aims.at(0).target, Cell(5, 5));
        QCOMPARE(aims.at(1).target, Cell(9, 5));
        QCOMPARE(aims.at(2).target, Cell(13, 9));
        QCOMPARE(preview.aimsAt({5, 5}, Direction::Up).at(1).target, Cell(1, 1));
    }

    void aBrokenRuleGivesWayToTheLastGoodOne() {
        Level level = test::housedRing();
        level.ghosts = {test::ghostOn({0, 0}), test::ghostOn({1, 1})};
        level.ghosts->back().chase = "if dots_left > 9 then player - facing else self";
        const GhostPreview good = previewGhosts(level);
        QCOMPARE(good.places, std::vector<GhostIndex>{1});
        QCOMPARE(good.aimsAt({5, 5}, Direction::Right).at(0).target, Cell(4, 5));
        level.ghosts->back().chase = "plyer";
        QCOMPARE(previewGhosts(level, good.ghosts).aimsAt({5, 5}, Direction::Right).at(0).target, Cell(4, 5));
        QCOMPARE(previewGhosts(level).aimsAt({5, 5}, Direction::Right).at(0).target, Cell(5, 5));
    }

    void aScatterRuleSeesTheTrueMaze() {
        Level level = test::housedRing();
        level.ghosts = {test::ghostOn({1, 1})};
        level.ghosts->back().scatter = "if dots_left > 9 then player else [11, 1]";
        QCOMPARE(previewGhosts(level).routes, routesInPlay(level));
    }

    void theProbeFollowsARuleWhileTheCursorIsAway() {
        test::EditorRig rig;
        QVERIFY(rig.isReady);
        rig.key(Qt::Key_P, Qt::ControlModifier);
        QList<QImage> pictures;
        for (const char* rule : {"player + 3 * facing", "player + 5 * facing", "player + 5 * facing +"}) {
            Level level = rig.level();
            level.ghosts = {GhostSpec{.chase = rule}};
            rig.document.edit(level, "Aim");
            QTRY_VERIFY(rig.part<GhostForecaster>().isCurrent());
            QVERIFY(!pictures.contains(rig.picture()));
            pictures << rig.picture();
        }
        QCOMPARE(rig.part<GhostForecaster>().preview().ghosts.at(0).chase.value_or(""), "player + 5 * facing");
    }

    void routesFollowAStrokeAndCanBeHidden() {
        test::EditorRig rig;
        QVERIFY(rig.isReady);
        const auto* forecaster = rig.page.findChild<GhostForecaster*>();
        QTRY_VERIFY(forecaster->isCurrent());
        const Cell onLoop = forecaster->preview().routes.at(0).cells.back();
        rig.key(Qt::Key_1);
        rig.press(onLoop);
        QTRY_VERIFY(forecaster->isCurrent());
        QCOMPARE(std::ranges::count(forecaster->preview().routes.at(0).cells, onLoop), 0);
        rig.release(onLoop);
        const QImage shown = rig.picture();
        rig.key(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(rig.picture() != shown);
        rig.key(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(rig.picture(), shown);
    }

    void theProbeTurnsFullCircleAndLeavesNothingBehind() {
        test::EditorRig rig;
        QVERIFY(rig.isReady);
        QTRY_VERIFY(rig.part<GhostForecaster>().isCurrent());
        rig.move({5, 5});
        const QImage plain = rig.picture();
        rig.key(Qt::Key_P, Qt::ControlModifier);
        const QImage probing = rig.picture();
        QVERIFY(probing != plain);
        for (int turns = 1; turns <= 4; ++turns) {
            rig.key(Qt::Key_T);
            QCOMPARE(rig.picture() == probing, turns == 4);
        }
        rig.key(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(rig.picture(), plain);
    }
};

MW_TEST_SUITE(GhostPreviewTest)

} // namespace mw

#include "ghost_preview_test.moc"
