#include "engine/level/generator/generator.h"
#include "tests/support/every_piece.h"
#include "tests/support/halls.h"
#include "tests/support/live_play.h"
#include "tests/support/suite.h"

#include <cstdlib>
#include <new>

namespace {

thread_local int allocations = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace mw {

class AllocationTest : public QObject {
    Q_OBJECT

private slots:
    void pathfindersAllocateNothingInAHallOfAnySize() {
        for (const int side : {28, 90, maxMazeSide}) {
            const Stage stage(*Board::from(test::withPathfinders(test::openHall(side, side))), 1);
            allocations = 0;
            GameState state = newGame(stage, 1, Countdown::Skip);
            QVERIFY2(allocations > 0, "Allocations are not being counted.");
            allocations = 0;
            for (Ticks tick = 0; tick < 60 * ticksPerSecond; ++tick)
                step(stage, state, {.invulnerable = true});
            QCOMPARE(int{allocations}, 0);
        }
    }

    void pathfindersThatAreShutOffAllocateNothing() {
        const Stage stage(*Board::from(test::clutteredRoom({90, 90}, {5, 20, 20, 5, true}, Random(1))), 1);
        GameState state = newGame(stage, 1, Countdown::Skip);
        allocations = 0;
        for (Ticks tick = 0; tick < 10 * ticksPerSecond; ++tick)
            step(stage, state, {.invulnerable = true});
        QCOMPARE(int{allocations}, 0);
    }

    void fourPlayersAllocateNothing() {
        const Stage stage(*Board::from(test::everythingLevel()), 1);
        GameState state = newGame(stage, 1, Countdown::Skip, maxSeats);
        Random random(1);
        Input input;
        allocations = 0;
        for (Ticks tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            input.seats[random.below(maxSeats)] = allDirections[random.below(allDirections.size())];
            step(stage, state, input);
        }
        QCOMPARE(int{allocations}, 0);
    }

    void aTickAllocatesNothing_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("format 1") << 1;
        QTest::newRow("every piece, and written ghosts") << 2;
        QTest::newRow("signals, sight and a combo") << 3;
    }

    void aTickAllocatesNothing() {
        QFETCH(int, format);
        for (std::size_t preset = 0; preset < presetInfos().size(); ++preset) {
            Level level = format == 3   ? test::everythingLevel()
                          : format == 2 ? test::withWrittenGhosts(test::everyPieceLevel())
                                        : generateLevel(preset);
            level.rules.preset = static_cast<Preset>(preset);
            const Stage stage(*Board::from(level), 1);
            for (const bool invulnerable : {false, true}) {
                allocations = 0;
                std::vector<test::Stretch> stretches = test::livePlay(stage, 3, invulnerable);
                QVERIFY2(allocations > 0, "Allocations are not being counted.");
                allocations = 0;
                for (test::Stretch& stretch : stretches) {
                    for (const Input input : stretch.inputs)
                        step(stage, stretch.start, input);
                    // On through the death, and into the next life.
                    for (Ticks tick = 0; tick < dyingTicks + readyTicks; ++tick)
                        step(stage, stretch.start, {});
                }
                QCOMPARE(int{allocations}, 0);
            }
        }
    }
};

MW_TEST_SUITE(AllocationTest)

} // namespace mw

#include "allocation_test.moc"
