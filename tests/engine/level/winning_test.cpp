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
                    const Player& player = next.player;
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
