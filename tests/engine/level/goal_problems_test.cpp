#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/level/rules.h"
#include "engine/level/transform.h"
#include "tests/engine/level/problem_texts.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class GoalProblemsTest : public QObject {
    Q_OBJECT

    using Code = ProblemCode;

    static Level lane(GoalKind goal, const std::string& row, GhostList ghosts = {}) {
        Level level = oneLane(row, std::move(ghosts));
        level.rules.overrides[Option::Goal] = static_cast<int>(goal);
        return level;
    }

    static Level pulsed(const std::string& row, int milliseconds = 2000) {
        Level level = oneLane(row);
        level.rules.pulse[Signal::A] = milliseconds;
        return level;
    }

    static QString errorsOf(const Level& level) {
        std::vector<Problem> problems = validate(level);
        std::erase_if(problems, [](const Problem& problem) { return !isError(problem.code); });
        return problemKeys(problems);
    }

    /// Each fix for a lane's problem, and the lane after it. One that leaves the problem is marked.
    static QString offered(Code code, const Level& level) {
        QStringList texts;
        for (const Fix& fix : fixesOf(code, level))
            texts << toText(fix.label) + ": " + QString::fromStdString(mazeRows(fix.result.maze)[1]).remove('#') +
                         (problemsWith(code, fix.result).empty() ? "" : " (still there)");
        return texts.join("; ");
    }

private slots:
    void onlySomeGoalsNeedADot() {
        const auto errors = [](GoalKind goal) {
            return errorsOf(tuned(lane(goal, "P E"), {{Column::TimeLimitSeconds, {9000}}}));
        };
        for (const GoalKind goal : {GoalKind::Dots, GoalKind::DotsThenExit, GoalKind::Score})
            QCOMPARE(errors(goal), "no-dots");
        for (const GoalKind goal : {GoalKind::Exit, GoalKind::Survive})
            QCOMPARE(errors(goal), "");
    }

    void aGoalIsGivenWhatItLacks() {
        QCOMPARE(offered(Code::GoalUnmet, lane(GoalKind::Exit, ".P...")),
                 "Add an exit: .P..E; Make the goal to eat every dot: .P...");
        QCOMPARE(offered(Code::GoalUnmet, lane(GoalKind::Survive, "P ")), "Set a time limit of 60 s: P ");
        QCOMPARE(offered(Code::GoalUnmet, lane(GoalKind::Ghosts, "P     ", {ghostOn({6, 1})})),
                 "Add an energizer: P  o  ");
        QCOMPARE(offered(Code::GoalUnmet, lane(GoalKind::Ghosts, "Po    ")),
                 "Add a ghost: Po    ; Make the goal to eat every dot: Po    ");
        QCOMPARE(errorsOf(lane(GoalKind::Ghosts, "P.")), "goal-unmet goal-unmet");
    }

    void everyRoundInPlayNeedsItsClock() {
        Level level = tuned(lane(GoalKind::Survive, "P "), {{Column::TimeLimitSeconds, {9000}}});
        level.table.push_back({30, {{Column::TimeLimitSeconds, {0}}}});
        QCOMPARE(problemTexts(Code::GoalUnmet, level), "The goal ends with the time limit, but round 30 has none");
        const Level fixed = fixesOf(Code::GoalUnmet, level).at(0).result;
        QCOMPARE(valuesInRound(fixed, Column::TimeLimitSeconds, 29), Values{9000});
        QCOMPARE(errorsOf(fixed), "");
        level.firstRound = TableRound(-2'000'000'000);
        QCOMPARE(errorsOf(level), "goal-unmet out-of-range");
    }

    void anExitMustBeUsedAndInReach() {
        QCOMPARE(errorsOf(oneLane("P.E")), "");
        QCOMPARE(offered(Code::ExitUnused, oneLane("P.E")),
                 "Make the goal to eat every dot and then leave: P.E; Make the goal to reach the exit: P.E; "
                 "Remove the exit: P. ");
        const Level guarded = lane(GoalKind::Exit, "P = E ", {ghostOn({6, 1})});
        QCOMPARE(problemTexts(Code::UnreachableTile, guarded), "The player cannot reach this exit");
        QCOMPARE(fixesOf(Code::UnreachableTile, guarded).at(0).result.maze[(Cell{3, 1})], Tile::Floor);
        QCOMPARE(withSafeFixes(lane(GoalKind::Exit, "P#E")), lane(GoalKind::Exit, "P#E"));
        QCOMPARE(problemsWith(Code::DeadEnd, lane(GoalKind::Exit, "E P E")).size(), 0U);
    }

    void theWayToAnExitIsNoTrapInAnEscape() {
        QCOMPARE(problemTexts(Code::Trap, lane(GoalKind::Exit, "P> E")), "");
        QCOMPARE(problemTexts(Code::Trap, lane(GoalKind::Exit, " <P> E")),
                 "A player who comes here may be cut off from every exit");
        QCOMPARE(problemsWith(Code::Trap, lane(GoalKind::DotsThenExit, ".P> E")).size(), 1U);
    }

    void aSignalHasOneKindOfSource() {
        QCOMPARE(offered(Code::SignalMixed, oneLane(".Paw A")),
                 "Use only switches for signal A: .Pww A; Use only keys for signal A: .Paa A");
        QCOMPARE(offered(Code::SignalMixed, pulsed(".Pw A")),
                 "Use only switches for signal A: .Pw A; Use only the pulse for signal A: .P  A");
        QCOMPARE(errorsOf(pulsed(".Pa A")), "signal-mixed");
    }

    void everySourceAndGateWantsTheOther() {
        QCOMPARE(problemTexts(Code::KeyMissing, oneLane("P...W")),
                 "Shutter A has no key, switch or pulse, so it never shuts");
        QCOMPARE(offered(Code::KeyMissing, oneLane("P...W")), "Add switch A: Pw..W; Remove shutter A: P... ");
        QCOMPARE(offered(Code::LockMissing, oneLane("P.x")), "Remove switch B: P. ");
        QCOMPARE(offered(Code::LockMissing, pulsed("P.")), "Remove the pulse of signal A: P.");
        for (const Level& level : {pulsed("PA."), pulsed("PW."), oneLane("wPW."), oneLane("aPW.")})
            QCOMPARE(problemTexts(Code::KeyMissing, level) + problemTexts(Code::LockMissing, level), "");

        GhostSpec alarm = ghostOn({4, 1});
        alarm.chase = "if signal(B) then player else corner";
        QCOMPARE(problemTexts(Code::LockMissing, oneLane("Pxy.", {alarm})), "Switch C has no lock or shutter to work");
    }

    void whatIsBehindAGateSaysWhy() {
        const auto why = [](const std::string& row) { return problemTexts(Code::UnreachableDot, oneLane(row)); };
        QCOMPARE(why("PaW."), "Shutter A bars the way here, and every walk to it turns its signal on");
        QCOMPARE(why("PA.w"), "Lock A bars the way here, and its switch is out of reach");
        QCOMPARE(why("P>w>w>A."), "Lock A bars the way here, and no walk to it leaves its switch on");
        QCOMPARE(why("Pw W."), "");
        QCOMPARE(offered(Code::UnreachableDot, oneLane("Pa W.")),
                 "Turn key A into a switch: Pw W.; Remove shutter A: Pa  .; Remove the dots: Pa W ");
        QVERIFY(offered(Code::UnreachableDot, oneLane("P   A.w")).startsWith("Add switch A: Pw  A.w"));
    }

    void aGateThatShutsThePlayerInIsNamed() {
        const Level level = oneLane("PW. a");
        QCOMPARE(problemTexts(Code::Trap, level),
                 "Shutter A at 2, 1 can shut the player in here, with no way to open it");
        QCOMPARE(offered(Code::Trap, level), "Turn key A into a switch: PW. w; Remove shutter A: P . a");
    }

    void ghostsPassAShutterOrAPulsedLock() {
        GhostSpec guard = ghostOn({6, 1});
        guard.patrol = {{7, 1}, {2, 1}};
        for (Level level : {oneLane("P.aW=  "), pulsed("P. A=  ")}) {
            level.ghosts = {guard};
            QCOMPARE(errorsOf(level) + problemTexts(Code::GhostSealed, level), "");
        }
    }

    void newValuesHaveTheirRanges() {
        Level level = pulsed("P.A ", 500);
        level.rules.overrides[Option::Light] = 1;
        level.ghosts = {ghostOn({4, 1})};
        level.ghosts->front().sight = 65;
        QCOMPARE(problemTexts(Code::OutOfRange, level),
                 "light is 1, but must be 0 or from 2 to 64; pulse is 0.5, but must be from 1 to 600; "
                 "sight is 65, but must be from 1 to 64");
        for (int step = 0; step < 3; ++step)
            level = fixesOf(Code::OutOfRange, level).at(0).result;
        QCOMPARE(errorsOf(level), "");
        QCOMPARE(optionValue(level.rules, Option::Light), 2);
    }

    void aRuleThatNamesAPatrolNeedsOne() {
        GhostSpec ghost = ghostOn({4, 1});
        ghost.chase = "if sees then player else patrol";
        const Level level = oneLane("P.. ", {ghost});
        QCOMPARE(problemsWith(Code::BadAim, level).at(0).offsetInValue, 25U);
        QCOMPARE(offered(Code::BadAim, level), "Remove the rule: P.. ");
        ghost.patrol = {{2, 1}, {4, 1}};
        QCOMPARE(errorsOf(oneLane("P.. ", {ghost})), "");
    }

    void anInsertedLineLeavesNoGapInAWideShutter() {
        const Level wide = withLineInserted(oneLane("PWW."), MazeLine::Column, {3, 1}).level;
        QCOMPARE(mazeRows(wide.maze)[1], "#PWWW.#");
    }

    void underAnyGoalEveryProblemOfTheNewPiecesHasAFix() {
        Random random(25);
        constexpr std::array codes{Code::GoalUnmet,  Code::SignalMixed, Code::ExitUnused,
                                   Code::KeyMissing, Code::LockMissing, Code::CannotWin};
        constexpr std::string_view glyphs = "##<>abwxxyABWXYYE";
        for (int trial = 0; trial < 60; ++trial) {
            Level level = starterLevel(11, 11);
            level.rules.overrides[Option::Goal] = trial % std::ssize(goalKeys);
            if (random.below(3) == 0)
                level.rules.pulse[Signal::B] = 3000;
            const std::vector<Cell> dots = cellsOf(level.maze, Tile::Dot);
            for (int blow = random.below(9); blow >= 0; --blow)
                level.maze[dots[random.below(static_cast<int>(dots.size()))]] =
                    *tileOf(glyphs[random.below(static_cast<int>(glyphs.size()))]);
            for (const Problem& problem : validate(level)) {
                if (std::ranges::count(codes, problem.code) == 0)
                    continue;
                const QByteArray name = QByteArray::number(trial) + ": " + problem.message.pattern;
                const std::vector<Fix> fixes = fixesFor(level, problem);
                QVERIFY2(!fixes.empty(), name);
                for (const Fix& fix : fixes)
                    QVERIFY2(problemsWith(problem.code, fix.result).size() < problemsWith(problem.code, level).size(),
                             name + ": " + fix.label.pattern);
            }
        }
    }
};

MW_TEST_SUITE(GoalProblemsTest)

} // namespace mw::test

#include "goal_problems_test.moc"
