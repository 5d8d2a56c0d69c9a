#include "engine/level/rules.h"
#include "engine/sim/player.h"
#include "tests/engine/level/problem_texts.h"
#include "tests/support/random_tangle.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <set>

namespace mw::test {

class WinningTest : public QObject {
    Q_OBJECT

    static bool isRefused(const Level& level) { return !problemsWith(ProblemCode::CannotWin, level).empty(); }

    static Level timed(Level level, int milliseconds) {
        return tuned(std::move(level), {{Column::TimeLimitSeconds, {milliseconds}}});
    }

    /// The fastest clear of a level with no ghosts and no clock, by trying every input in the game itself.
    static std::optional<Ticks> ticksToClear(const Level& level) {
        const TrialGame game(level);
        std::set<std::array<std::int64_t, 7>> seen;
        for (std::vector<GameState> states{game.state}; !states.empty();) {
            for (const GameState& state : std::exchange(states, {})) {
                for (const Direction held : allDirections) {
                    GameState next = state;
                    if (step(game.stage, next, {held}).has(Event::Cleared))
                        return next.tick;
                    const Player& player = next.player();
                    if (seen.insert({player.tile, player.along, player.slide, static_cast<int>(player.facing),
                                     player.hasJumped, next.signalsOn.bits(),
                                     static_cast<int>(next.dots.words().front())})
                            .second)
                        states.push_back(std::move(next));
                }
            }
        }
        return std::nullopt;
    }

    static Level withGoal(Level level, GoalKind goal, int points = 0) {
        level.rules.overrides[Option::Goal] = static_cast<int>(goal);
        level.rules.overrides[Option::GoalPoints] = points;
        return level;
    }

    static bool isMendedByEveryFix(const Level& level) {
        const std::vector<Fix> fixes = fixesOf(ProblemCode::CannotWin, level);
        return !fixes.empty() && std::ranges::none_of(fixes, [](const Fix& fix) { return isRefused(fix.result); });
    }

    /// With switches and shutters, more dots or an exit, and a goal that one life can meet.
    static std::optional<Level> signalTangle(Random& random) {
        const GoalKind goal = std::array{GoalKind::Dots, GoalKind::Exit, GoalKind::DotsThenExit}[random.below(3)];
        const std::optional<Level> level =
            randomTangle(random, {random.below(2) == 0 ? "wAAW" : "aAWW", random.below(2) == 0 ? "xBX.E" : "bBX.E"});
        if (!level || preventsPlay(validate(withGoal(*level, goal))))
            return std::nullopt;
        Level tangle = tuned(withGoal(*level, goal), {{Column::PlayerSpeed, {160 + 40 * random.below(3)}}});
        tangle.rules.overrides[Option::CornerWindow] = 500 * random.below(2);
        return tangle;
    }

private slots:
    void twoTrapsSayWhyAndHaveAFix() {
        const Level level = oneLane("..<P.>.");
        QCOMPARE(problemTexts(ProblemCode::CannotWin, level),
                 "Nobody can win: no one walk passes both this dot and the one at 7, 1, and no ghost or time limit "
                 "sends the player back to the start");
        QVERIFY(hasErrors(validate(level)));
        QVERIFY(!hasErrors(validate(fixesOf(ProblemCode::CannotWin, level).at(0).result)));
        QVERIFY(!isRefused(oneLane("P.>.>.")));
    }

    void aLostLifeLeadsOutOfATrap() {
        QVERIFY(!isRefused(oneLane(".<P >.", {ghostOn({4, 1})})));
        QVERIFY(!isRefused(timed(oneLane(".<P>."), 5000)));
        QVERIFY(isRefused(twoLanes(".<P>.")));
    }

    void keysOnSeparateWaysKeepTheirDotsApart() {
        const auto withKeys = [](const std::string& row) {
            return levelFromRows({"#######", "#  P  #", "#v###v#", row, "#v###v#", "#     #", "##A#B##", "##.#.##"});
        };
        QVERIFY(isRefused(withKeys("#a###b#")));
        QVERIFY(!isRefused(withKeys("#a   b#")));
    }

    void aShortClockSaysWhyAndHasFixes() {
        const Level level = timed(oneLane("P.          .."), 1000);
        QCOMPARE(problemTexts(ProblemCode::CannotWin, level),
                 "Nobody can win: the time limit of 1 s runs out before the player can get here");
        QCOMPARE(problemsWith(ProblemCode::CannotWin, level).at(0).tiles, (std::vector<Cell>{{13, 1}, {14, 1}}));
        const std::vector<Fix> fixes = fixesOf(ProblemCode::CannotWin, level);
        QCOMPARE(toText(fixes.at(0).label), "Raise the time limit to 4 s");
        QCOMPARE(toText(fixes.at(1).label), "Remove the time limit");
        for (const Fix& fix : fixes)
            QVERIFY(TrialGame(fix.result).reach(Event::Cleared, Direction::Right));
    }

    void theClockIsJudgedInTheKindestRoundThatCanBePlayed() {
        Level level = timed(oneLane("P           ."), 5000);
        level.table.push_back({3, {{Column::TimeLimitSeconds, {1000}}}});
        QVERIFY(!isRefused(level));
        level.firstRound = TableRound(3);
        QVERIFY(isRefused(level));
        level.table.push_back({40, {{Column::PlayerSpeed, {200}}}});
        QVERIFY(!isRefused(level));
    }

    void frightMayBeFaster() {
        const auto dash = [](const std::string& lane) {
            return tuned(timed(oneLane(lane), 1000), {{Column::PlayerFrightSpeed, {250}}});
        };
        QVERIFY(isRefused(dash("P.            .")));
        QVERIFY(TrialGame(dash("Po            .")).reach(Event::Cleared, Direction::Right));
        QVERIFY(!isRefused(dash("Po            .")));
    }

    void aKeyMayBeFetchedInAnEarlierLife() {
        QVERIFY(!isRefused(timed(oneLane("a     P    A."), 1000)));
        QVERIFY(isRefused(timed(oneLane("a           PA."), 1000)));
    }

    void keysAreLostAtADeathWhereAGateCanShut() {
        QVERIFY(isRefused(timed(oneLane("Xa     P    A."), 1000)));
        QVERIFY(isRefused(timed(oneLane("w     P    A."), 1000)));
        QVERIFY(!isRefused(timed(oneLane("w     P    A."), 3000)));
    }

    void aPulseMustComeInTime() {
        Level level = timed(oneLane("PA."), 3000);
        level.rules.pulse[Signal::A] = 2000;
        QVERIFY(!isRefused(level));
        level.rules.pulse[Signal::A] = 20000;
        QVERIFY(isMendedByEveryFix(level));
        QCOMPARE(fixesOf(ProblemCode::CannotWin, level).size(), 2U);
    }

    void theClockCountsOnlyForWhatTheGoalNeeds() {
        const auto isLate = [](GoalKind goal, const std::string& lane) {
            return isRefused(withGoal(timed(oneLane(lane), 1000), goal));
        };
        QVERIFY(!isLate(GoalKind::Exit, "EP           .E"));
        QVERIFY(isLate(GoalKind::Exit, ".P           E"));
        QVERIFY(isLate(GoalKind::DotsThenExit, "EP           ."));
        QVERIFY(isLate(GoalKind::DotsThenExit, ".P           E"));
        QVERIFY(!isLate(GoalKind::Survive, "P           ."));
        QVERIFY(!isLate(GoalKind::Score, ".P           ."));
    }

    void trapsCountOnlyForWhatTheGoalNeeds() {
        QVERIFY(!isRefused(withGoal(oneLane(".<P>.E"), GoalKind::Exit)));
        QVERIFY(!isRefused(withGoal(oneLane(".P>.E"), GoalKind::DotsThenExit)));
        QVERIFY(isMendedByEveryFix(withGoal(oneLane("EP>."), GoalKind::DotsThenExit)));
    }

    void keysThatShutEachOthersWayKeepTheirDotsApart() {
        const Level level = levelFromRows({"#########", "#.XA P B#", "####a#bW#", "#######.#", "#########"}, {});
        QVERIFY(!ticksToClear(level));
        QCOMPARE(problemsWith(ProblemCode::CannotWin, level).size(), 1U);
        QVERIFY(!fixesOf(ProblemCode::CannotWin, level).empty());
    }

    void aHuntNeedsFrightAndGhostsThatComeOut() {
        const auto hunt = [](const std::string& lane) {
            return withGoal(oneLane(lane, {ghostOn({6, 1})}), GoalKind::Ghosts);
        };
        QVERIFY(!isRefused(hunt("Po=   ")));
        QVERIFY(isMendedByEveryFix(tuned(hunt("Po    "), {{Column::FrightSeconds, {0}}})));
        QVERIFY(isMendedByEveryFix(timed(hunt("P                   o"), 1000)));
        QCOMPARE(problemTexts(ProblemCode::CannotWin, hunt("Po #  ")),
                 "Nobody can win: ghost 1 never comes where it can be eaten");
        QVERIFY(isMendedByEveryFix(hunt("Po #  ")));
    }

    void pointsThatNoPlayScoresAreRefused() {
        const Level level = withGoal(timed(oneLane("P........"), 5000), GoalKind::Score, 5000);
        QCOMPARE(problemTexts(ProblemCode::CannotWin, level),
                 "Nobody can win: no play scores 5000 points within the time limit");
        QVERIFY(TrialGame(fixesOf(ProblemCode::CannotWin, level).at(0).result).reach(Event::Cleared, Direction::Right));
    }

    void pointsThatWerePlayedAreNeverRefused() {
        // The validator cannot ask the game for these.
        QCOMPARE(Combo::mostMultiplier, 5);
        QCOMPARE(pointsInChain(1, 1000, false), 8);
        QCOMPARE(pointsInChain(1, 1000, true), 64);
        // Turning to and fro eats a few dots again and again, far faster than walking does.
        for (const char* lane : {"P.", "P..", ".P.", "P...", "Po.", "P.F....", "P.........."}) {
            for (Ticks period = 1; period < 80; period += 1 + period / 4) {
                Level level = timed(oneLane(lane), 4000);
                level.rules.overrides[Option::Combo] = period % 2;
                TrialGame game(withGoal(level, GoalKind::Score));
                game.ticksUntil([&] { return game.state.score > 0; }, Direction::Right);
                for (Direction way = Direction::Left; game.state.phase == Phase::Play; way = opposite(way))
                    game.run(period, way);
                QVERIFY2(!isRefused(withGoal(level, GoalKind::Score, static_cast<int>(game.state.score))), lane);
            }
        }
    }

    void amongSignalsALevelThatInputsClearIsNeverRefused() {
        int refused = 0;
        int refusedIfShorter = 0;
        for (Seed seed = 0; seed < 6000; ++seed) {
            Random random(seed);
            const std::optional<Level> level = signalTangle(random);
            // Refusals are rare and the search is slow, so most seeds are only sifted for those.
            if (!level || (seed >= 1200 && !isRefused(*level)))
                continue;
            refused += int{isRefused(*level)};
            const std::optional<Ticks> needed = ticksToClear(*level);
            if (!needed)
                continue;
            const auto within = [&](Ticks ticks) { return timed(*level, ticks * thousandths / ticksPerSecond); };
            QVERIFY2(!isRefused(*level) && !isRefused(within(*needed)), QByteArray::number(quint64{seed}));
            refusedIfShorter += int{isRefused(within(*needed - 1))};
        }
        QVERIFY2(refused >= 5, QByteArray::number(refused));
        QVERIFY2(refusedIfShorter >= 10, QByteArray::number(refusedIfShorter));
    }

    void trapsAreRefusedExactlyWhenNoInputsClearThem() {
        int refused = 0;
        for (Seed seed = 0; seed < 6000; ++seed) {
            Random random(seed);
            std::optional<Level> level = randomTangle(random);
            if (!level || problemsWith(ProblemCode::Trap, *level).empty())
                continue;
            for (const Problem& trap : problemsWith(ProblemCode::Trap, *level))
                if (Tile& tile = level->maze[trap.tiles[random.below(static_cast<int>(trap.tiles.size()))]];
                    tile == Tile::Floor)
                    tile = Tile::Dot;
            level->rules.overrides[Option::CornerWindow] = 500 * random.below(2);
            level = tuned(*level, {{Column::PlayerSpeed, {160}}});
            QVERIFY2(isRefused(*level) == !ticksToClear(*level), QByteArray::number(quint64{seed}));
            refused += int{isRefused(*level)};
        }
        QVERIFY2(refused >= 10, QByteArray::number(refused));
    }

    void aClockThatTheFastestInputsBeatIsNeverRefused() {
        int refusedIfShorter = 0;
        for (Seed seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            std::optional<Level> level = randomTangle(random);
            if (!level)
                continue;
            level->rules.overrides[Option::CornerWindow] = std::array{0, 150, 420, 500}[random.below(4)];
            level = tuned(*level, {{Column::PlayerSpeed, {100 + random.below(151)}}});
            const Ticks needed = ticksToClear(*level).value();
            const auto within = [&](Ticks ticks) { return timed(*level, ticks * thousandths / ticksPerSecond); };
            QVERIFY2(!isRefused(within(needed)), QByteArray::number(quint64{seed}));
            refusedIfShorter += int{isRefused(within(needed - 1))};
        }
        QVERIFY2(refusedIfShorter >= 50, QByteArray::number(refusedIfShorter));
    }
};

MW_TEST_SUITE(WinningTest)

} // namespace mw::test

#include "winning_test.moc"
