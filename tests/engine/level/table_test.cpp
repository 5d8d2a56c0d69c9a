#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class TableTest : public QObject {
    Q_OBJECT

    static Level withDots(int dots) { return levelFromRows({std::string("P").append(dots, '.')}); }

private slots:
    void thePresetGivesWhatTheLevelLeavesOut() {
        const Level level = withDots(244);
        QCOMPARE(valuesInRound(level, Column::PlayerSpeed, 1), Values{80});
        QCOMPARE(valuesInRound(level, Column::PlayerSpeed, 20), Values{100});
        QCOMPARE(valuesInRound(level, Column::PlayerSpeed, 21), Values{90});
        QCOMPARE(valuesInRound(level, Column::FrightSeconds, 17), Values{0});
        QCOMPARE(valuesInRound(level, Column::ElroyDots, 3), (Values{40, 20}));
        QCOMPARE(valuesInRound(level, Column::ElroySpeed, 5), (Values{100, 105}));
        QCOMPARE(valuesInRound(level, Column::ReleaseDots, 2), (Values{0, 0, 0, 50}));
        QCOMPARE(valuesInRound(level, Column::ReleaseIdleSeconds, 4), Values{4000});
        QCOMPARE(valuesInRound(level, Column::ReleaseIdleSeconds, 5), Values{3000});
        QCOMPARE(valuesInRound(level, Column::Waves, 2), (Values{7000, 20000, 7000, 20000, 5000, 1033000, 17}));
    }

    void roundsFrom21OnAreAlike() {
        const Level level = withDots(244);
        for (std::size_t place = 0; place < columnFields().size(); ++place) {
            const auto column = static_cast<Column>(place);
            QCOMPARE(valuesInRound(level, column, maxRound), valuesInRound(level, column, 21));
        }
    }

    void aValueHoldsUntilALaterRowSetsIt() {
        Level level = withDots(244);
        level.table = {
            {6, {{Column::GhostSpeed, {33}}}}, {2, {{Column::GhostSpeed, {60}}}}, {4, {{Column::PlayerSpeed, {50}}}}};
        Values speeds;
        for (TableRound round = 1; round <= 7; ++round)
            speeds.push_back(valuesInRound(level, Column::GhostSpeed, round).at(0));
        QCOMPARE(speeds, (Values{75, 60, 60, 60, 60, 33, 33}));
    }

    void anEmptyListIsAValue() {
        QCOMPARE(valuesInRound(tuned(withDots(244), {{Column::Waves, {}}}), Column::Waves, 3), Values{});
    }

    void inheritedElroyDotsScale() {
        QCOMPARE(valuesInRound(withDots(122), Column::ElroyDots, 1), (Values{10, 5}));
        QCOMPARE(valuesInRound(withDots(488), Column::ElroyDots, 1), (Values{40, 20}));
    }

    void inheritedReleaseListsScaleOnlyBelow100Dots() {
        QCOMPARE(valuesInRound(withDots(100), Column::ReleaseDots, 1), (Values{0, 0, 30, 60}));
        QCOMPARE(valuesInRound(withDots(61), Column::ReleaseDots, 1).back(), 15);
        QCOMPARE(valuesInRound(withDots(61), Column::ReleaseDotsAfterDeath, 1).back(), 8);
    }

    void whatALevelSetsIsNeverScaled() {
        const Level level = tuned(withDots(61), {{Column::ElroyDots, {20, 10}}});
        QCOMPARE(valuesInRound(level, Column::ElroyDots, 1), (Values{20, 10}));
    }

    void anOptionIsSetOverItsPreset() {
        RuleSettings rules;
        QCOMPARE(optionValue(rules, Option::CornerWindow), 420);
        rules.overrides[Option::CornerWindow] = 0;
        QCOMPARE(optionValue(rules, Option::CornerWindow), 0);
        QCOMPARE(optionValue(rules, Option::TurnBufferSeconds), 600);
    }
};

MW_TEST_SUITE(TableTest)

} // namespace mw::test

#include "table_test.moc"
