#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/level/transform.h"
#include "engine/sim/game.h"
#include "engine/sim/view.h"
#include "tests/support/level_builders.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mw::test {

class TransformTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static constexpr std::array allTurns{Turn::FlipLeftRight, Turn::FlipTopBottom, Turn::Clockwise,
                                         Turn::Counterclockwise};

    static Transformed allTurned(const Level& level, Turn turn) {
        return transformed(level, turned(level.maze, turn), Transform::ofAll(Movement::of(turn, level.maze)));
    }

    static std::string movedRule(const std::string& rule, const Movement& movement) {
        return AimRule::parse(rule)->movedText(movement, [&](Spot, bool) { return movement; }).value_or("too big");
    }

    static QString notesOf(const Transformed& result) {
        QStringList patterns;
        for (const Message& note : result.notes)
            patterns << note.pattern;
        return patterns.join(' ');
    }

    static std::string randomSum(Random& random) {
        constexpr std::array words{"player", "facing", "self", "corner", "hunter"};
        std::string sum;
        for (int terms = 1 + random.below(3); terms > 0; --terms) {
            sum += random.below(3) == 0 ? std::to_string(random.below(6) - 2) + " * " : "";
            const int x = random.below(24) - 4;
            const int y = random.below(24) - 4;
            sum += random.below(2) == 0 ? words[random.below(words.size())]
                                        : "[" + std::to_string(x) + ", " + std::to_string(y) + "]";
            sum += terms == 1 ? "" : random.below(2) == 0 ? " + " : " - ";
        }
        return sum;
    }

    static std::string randomRule(Random& random) {
        std::string rule;
        for (const char* lead : {"if distance(", ", ", ") < 9 then ", " else "})
            rule += lead + randomSum(random);
        return rule.size() > maxAimLength / 2 ? randomSum(random) : rule;
    }

    /// With marks and pieces, and unless its ghosts are the default ones, with rules and patrols.
    static Level randomWalledLevel(Seed seed) {
        Random random(seed);
        Level level = randomLevelWithPieces(seed);
        Maze& maze = level.maze;
        setTiles(maze, maze.cellsWhere([&](Cell cell) { return !partnersOf(maze, cell).empty(); }), Tile::Wall);
        level.rules.overrides[Option::UpOverflow] = 0;
        const Cells dots = cellsOf(maze, Tile::Dot);
        for (GhostIndex index = 0; level.ghosts && index < level.ghosts->size(); ++index) {
            GhostSpec& ghost = (*level.ghosts)[index];
            ghost.chase = randomRule(random);
            if (random.below(2) == 0)
                ghost.scatter = randomRule(random);
            for (int stops = index % 3 == 1 ? 3 : 0; stops > 0; --stops)
                ghost.patrol.push_back(dots[random.below(static_cast<int>(dots.size()))]);
        }
        return level;
    }

    static std::vector<Level> playableWalledLevels() {
        std::vector<Level> levels;
        for (Seed seed = 1; levels.size() < 12; ++seed)
            if (Level level = randomWalledLevel(seed); !hasErrors(validate(level)))
                levels.push_back(std::move(level));
        return levels;
    }

    /// Tick by tick under the same random inputs, with the second level's places `shift` further on.
    static bool playAlike(const Level& one, const Level& other, Cell shift) {
        const auto start = [](const Level& level) {
            return Game({.course = *Course::from(Campaign::of(level)), .countdown = Countdown::Skip});
        };
        Game first = start(one);
        Game second = start(other);
        const auto standAlike = [&](const Actor& a, const Actor& b) {
            return one.maze.cellAt(a.tile) + shift == other.maze.cellAt(b.tile) && a.along == b.along &&
                   a.facing == b.facing;
        };
        Random random(3);
        Input input{.invulnerable = true};
        for (int tick = 0; tick < 1200; ++tick) {
            if (tick % 15 == 0)
                input.held = allDirections[random.below(allDirections.size())];
            first.advance(input);
            second.advance(input);
            if (first.state().score != second.state().score ||
                !standAlike(first.state().player(), second.state().player()) ||
                !std::ranges::equal(first.state().ghosts(), second.state().ghosts(), standAlike))
                return false;
        }
        return true;
    }

    static Level guardedRing() {
        Level level = housedRing();
        level.ghosts = {{.start = Spot::at({3, 1}), .patrol = {{4, 1}, {5, 1}, {11, 5}}},
                        {.chase = "if distance(player, [6, 5]) < 3 then player else [6, 5]"}};
        level.noUp = {{1, 1}, {1, 5}};
        return level;
    }

    const std::vector<Level>& levels() {
        if (m_levels.empty())
            m_levels = playableWalledLevels();
        return m_levels;
    }

    std::vector<Level> m_levels;

private slots:
    void aTileMovesAsFarAsItsSumNeeds() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"[5, 2]", "[6, 4]"},
            {"player + [0, -3]", "player + [0, -3]"},
            {"[20, 10] - player", "[22, 14] - player"},
            {"2*[5,2]-player", "2*[6,4]-player"},
            {"[0, - 1] + ( [ 9 ,-2 ] )", "[0, - 1] + ( [ 10 ,0 ] )"},
            {"player - self + [5, 2]", "player - self + [6, 4]"},
            {"2 * player", "2 * player + [-1, -2]"},
            {"if distance([5, 2], self) < distance(player + [1, 1], [8, 8]) then random else [5, 2]",
             "if distance([6, 4], self) < distance(player + [1, 1], [9, 10]) then random else [6, 4]"},
            {"if distance(facing, [0, -1]) < 1 then self else corner",
             "if distance(facing, [0, -1]) < 1 then self else corner"},
            {"if not sees and distance(self, [1, 1]) > 2 or seconds < distance([3, 3], player) then patrol else [5, 2]",
             "if not sees and distance(self, [2, 3]) > 2 or seconds < distance([4, 5], player) then patrol else [6, "
             "4]"},
            {"if signal(B) or seconds_unseen < 3 then [0, 0] else patrol",
             "if signal(B) or seconds_unseen < 3 then [1, 2] else patrol"},
            {"[4096, 0]", "too big"}};
        for (const auto& [rule, wanted] : cases)
            QCOMPARE(movedRule(rule, Movement::by({1, 2})), wanted);
        const Movement clockwise = Movement::of(Turn::Clockwise, Maze(13, 9));
        QCOMPARE(movedRule("player + [0, -3]", clockwise), std::string("player + [3, 0]"));
    }

    void aMovedRuleAimsAtTheMovedTarget() {
        Random random(7);
        const auto anyCell = [&] { return Cell{random.below(20), random.below(20)}; };
        for (TableRound round = 0; round < 2000; ++round) {
            const std::string rule = randomRule(random);
            const Movement move = Movement::of(allTurns[round % 4], Maze(21, 14)).then(Movement::by(anyCell()));
            const AimInputs in{anyCell(), offset(allDirections[random.below(4)]), anyCell(), anyCell(), anyCell()};
            const AimInputs moved{move.moved(in.player), move.turned(in.facing), move.moved(in.self),
                                  move.moved(in.corner), move.moved(in.hunter)};
            const auto after = AimRule::parse(movedRule(rule, move));
            QVERIFY2(after && after->aim(moved).target() == move.moved(*AimRule::parse(rule)->aim(in).target()),
                     rule.c_str());
        }
    }

    void paddingAWalledLevelGivesTheSameGameShifted() {
        QVERIFY(std::ranges::any_of(levels(), [](const Level& level) { return !level.ghosts; }));
        QVERIFY(std::ranges::any_of(levels(), [](const Level& level) {
            return level.ghosts && !level.ghosts->at(1 % level.ghosts->size()).patrol.empty();
        }));
        int anchor = 0;
        for (const Level& level : levels()) {
            for (int count = 0; count < 3; ++count, anchor = (anchor + 1) % 9) {
                const Resize padding{level.maze.width() + 6, level.maze.height() + 2, static_cast<Anchor>(anchor % 3),
                                     static_cast<Anchor>(anchor / 3)};
                const Level padded = resized(level, padding).level;
                QVERIFY(!hasErrors(validate(padded)));
                QVERIFY(playAlike(level, padded, {anchor % 3 * 3, anchor / 3}));
            }
        }
    }

    void aTurnedLevelStartsAndAimsAsItsImage() {
        for (const Level& level : levels()) {
            for (const Turn turn : allTurns) {
                const Movement move = Movement::of(turn, level.maze);
                const Level image = allTurned(level, turn).level;
                const std::vector<GhostSpec> ghosts = placeGhosts(level);
                const std::vector<GhostSpec> images = placeGhosts(image);
                QCOMPARE(images.size(), ghosts.size());
                QVERIFY(image.playerFacing == move.turned(level.playerFacing));
                const auto moved = [&](Cell cell) { return move.moved(cell); };
                QVERIFY(std::ranges::equal(level.noUp, image.noUp, {}, moved));
                for (GhostIndex index = 0; index < ghosts.size(); ++index) {
                    const GhostSpec& ghost = ghosts[index];
                    QVERIFY(images[index].start == move.moved(*ghost.start));
                    QVERIFY(images[index].corner == move.moved(*ghost.corner));
                    QVERIFY(images[index].facing == move.turned(ghost.facing));
                    QVERIFY(std::ranges::equal(ghost.patrol, images[index].patrol, {}, moved));
                    QCOMPARE(chaseRuleOf(images[index], image.rules), movedRule(chaseRuleOf(ghost, level.rules), move));
                }
            }
        }
    }

    void twoFlipsOrFourTurnsGiveBackTheSamePlay() {
        for (const Level& level : levels()) {
            for (const Turn turn : allTurns) {
                Level image = level;
                for (int count = turn < Turn::Clockwise ? 2 : 4; count > 0; --count)
                    image = allTurned(image, turn).level;
                QVERIFY(playAlike(level, image, {}));
            }
        }
    }

    void defaultsAreWrittenOutOnlyWhereTheyWouldDiffer() {
        QVERIFY(resized(housedRing(), {13, 9}).level == housedRing());
        QVERIFY(!withLineInserted(housedRing(), MazeLine::Column, {1, 1}).level.ghosts);
        const GhostList lower = *resized(housedRing(), {13, 12}).level.ghosts;
        QVERIFY(!lower[0].corner && !lower[1].corner && lower[2].corner == Cell({12, 9}));
        QVERIFY(std::ranges::none_of(lower, [](const GhostSpec& ghost) { return ghost.start.has_value(); }));
        const GhostList flipped = *allTurned(housedRing(), Turn::FlipLeftRight).level.ghosts;
        QVERIFY(!flipped[0].start && !flipped[1].start && flipped[2].start == Spot::at({8, 3}));
    }

    void aGhostBetweenTwoTilesSetsOffTheMirroredWay() {
        Level level = housedRing();
        level.ghosts = {{.start = Spot{7, 2}, .facing = Direction::Up}};
        const GhostSpec ghost = allTurned(level, Turn::FlipLeftRight).level.ghosts->front();
        QVERIFY(ghost.start == Spot({17, 2}) && ghost.facing == Direction::Right);
    }

    void whatCannotTurnIsNoted() {
        QCOMPARE(notesOf(allTurned(guardedRing(), Turn::FlipLeftRight)), QString());
        QVERIFY(notesOf(allTurned(guardedRing(), Turn::FlipTopBottom)).contains("No-up marks cannot turn"));
        Level level = levelFromRows({"#######", "#F.PPF#", "#######"});
        level.rules.overrides = {{Option::UpOverflow, 1}, {Option::Frightened, 1}};
        const QString flipped = notesOf(allTurned(level, Turn::FlipLeftRight));
        QVERIFY(flipped.contains("up_overflow") && flipped.contains("clockwise") && flipped.contains("Fruit"));
        QVERIFY(notesOf(allTurned(level, Turn::Clockwise)).contains("between two rows"));
    }

    void anInsertedLineMovesOnlyWhatLiesBeyondIt() {
        Level level = guardedRing();
        level.ghosts->back().scatter = "[9, 8] - player";
        const Transformed wider = withLineInserted(level, MazeLine::Column, {5, 0});
        QVERIFY(wider.level.ghosts->front().patrol == Cells({{4, 1}, {6, 1}, {12, 5}}));
        QVERIFY(wider.level.ghosts->back().chase == "if distance(player, [7, 5]) < 3 then player else [7, 5]");
        QVERIFY(wider.level.ghosts->back().scatter == "[10, 8] - player");
        QVERIFY(wider.notes.empty());
    }

    void whatLosesItsFloorTakesTheNearestAndIsNoted() {
        const Transformed topless = withLineDeleted(guardedRing(), MazeLine::Row, {0, 1});
        QVERIFY(topless.level.ghosts->front().patrol == Cells({{1, 1}, {5, 4}, {11, 4}}));
        QVERIFY(topless.level.noUp == Cells({{1, 4}}));
        for (const char* words : {"waypoints moved", "starts from the house", "marks cut off"})
            QVERIFY2(notesOf(topless).contains(words), words);

        const Transformed unposted = withLineDeleted(guardedRing(), MazeLine::Row, {0, 5});
        QVERIFY(unposted.level.ghosts->back().chase == "if distance(player, [6, 6]) < 3 then player else [6, 6]");
        QVERIFY(notesOf(unposted).contains("tile in the rule"));
        QVERIFY(resized(guardedRing(), {10, 9}).level.ghosts->front().patrol.back() == Cell({9, 5}));
    }

    void withNoHouseAGhostThatIsCutOffTakesTheNearestFloor() {
        const Level level = levelFromRows({"#######", "#P....#", "#######"}, {ghostOn({5, 1})});
        QVERIFY(resized(level, {4, 3}).level.ghosts->front().start == Spot::at({3, 1}));
    }

    void aDraggedGhostTakesItsPostAndLeavesItsPatrol() {
        Level level = guardedRing();
        level.ghosts->back().start = Spot::at({5, 5});
        QVERIFY(withGhostMoved(level, 1, Spot::at({2, 1})).level.ghosts->back().chase ==
                "if distance(player, [3, 1]) < 3 then player else [3, 1]");
        QVERIFY(withGhostMoved(level, 1, Spot::at({11, 3})).level.ghosts->back().chase ==
                "if distance(player, [11, 3]) < 3 then player else [11, 3]");
        QVERIFY(withGhostMoved(level, 0, Spot::at({1, 3})).level.ghosts->front().patrol ==
                level.ghosts->front().patrol);
    }
};

MW_TEST_SUITE(TransformTest)

} // namespace mw::test

#include "transform_test.moc"
