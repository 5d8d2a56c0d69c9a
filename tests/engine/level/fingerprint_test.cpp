#include "engine/level/level.h"
#include "engine/level/placement.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <functional>
#include <set>

namespace mw::test {

class FingerprintTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Level&)>;

    static std::uint64_t after(const Edit& edit) {
        Level level = tuned(housedRing(), {{Column::GhostSpeed, {70}}});
        edit(level);
        return fingerprintOf(level);
    }

private slots:
    // Players' scores are filed under these values.
    void neverChanges() {
        Level level =
            tuned(levelFromRows({"#####", "#P.o#", "#####"}, {ghostOn({3, 1})}), {{Column::FrightSeconds, {1500}}});
        level.rules.overrides[Option::Lives] = 7;
        level.noUp = {{2, 1}};
        QCOMPARE(fingerprintOf(level), std::uint64_t{0x2b5a914353993fcdULL});
        QCOMPARE(fingerprintOf(Campaign{"", {level, level}}), std::uint64_t{0x3354f2cc69aa4834ULL});
    }

    void ignoresWhatDoesNotPlay() {
        const std::vector<Edit> edits{
            [](Level& level) { level.name = level.author = level.notes = "other"; },
            [](Level& level) { level.colors[ColorRole::Wall] = Rgb{0x123456}; },
            [](Level& level) { level.maze[{0, 0}] = Tile::Void; },
            [](Level& level) { level.rules.overrides[Option::Lives] = presetValue(Preset::Modern, Option::Lives); },
            [](Level& level) { level.table.push_back({4, {{Column::GhostSpeed, {70}}}}); },
            [](Level& level) {
                level.ghosts = ghostSpecs(level);
                level.ghosts->front().color = Rgb{0x123456};
            }};
        for (const Edit& edit : edits)
            QCOMPARE(after(edit), after([](Level&) {}));
    }

    void followsAllThatPlays() {
        const std::vector<Edit> edits{[](Level&) {},
                                      [](Level& level) { level.maze[{1, 1}] = Tile::Energizer; },
                                      [](Level& level) { level.playerFacing = Direction::Right; },
                                      [](Level& level) { level.noUp = {{1, 1}}; },
                                      [](Level& level) { level.ghosts = GhostList{}; },
                                      [](Level& level) { level.ghosts = GhostList{ghostOn({1, 1})}; },
                                      [](Level& level) { level.ghosts = GhostList{ghostOn({2, 1})}; },
                                      [](Level& level) { level.rules.preset = Preset::Arcade; },
                                      [](Level& level) { level.rules.overrides[Option::Lives] = 7; },
                                      [](Level& level) { level.table[0].round = 2; },
                                      [](Level& level) { level.table[0].cells[Column::GhostSpeed] = {71}; }};
        std::set<std::uint64_t> seen;
        for (const Edit& edit : edits)
            QVERIFY(seen.insert(after(edit)).second);
    }

    void aCampaignIsItsLevelsInOrder() {
        const Level a = housedRing();
        const Level b = transposed(a);
        QCOMPARE(fingerprintOf(Campaign{"x", {a}}), fingerprintOf(a));
        QCOMPARE(fingerprintOf(Campaign{"x", {a, b}}), fingerprintOf(Campaign{"y", {a, b}}));
        QVERIFY(fingerprintOf(Campaign{"x", {a, b}}) != fingerprintOf(Campaign{"x", {b, a}}));
    }
};

MW_TEST_SUITE(FingerprintTest)

} // namespace mw::test

#include "fingerprint_test.moc"
