#include "engine/level/aim_rule.h"
#include "tests/support/suite.h"

namespace mw::test {

class AimRuleTest : public QObject {
    Q_OBJECT

    static constexpr AimInputs m_inputs{
        .player = {10, 20},
        .facing = {1, 0},
        .self = {13, 24},
        .corner = {-2, 3},
        .hunter = {4, 4},
        .dotsLeft = 50,
        .senses = {.sees = true, .secondsUnseen = 0, .seconds = 12, .signalsOn = SignalSet().with(Signal::B)},
        .stop = {7, 7}};

    static AimWorking workingOf(std::string_view rule) {
        AimWorking working;
        AimRule::parse(rule)->aim(m_inputs, &working);
        return working;
    }

private slots:
    void aRuleGivesItsTarget_data() {
        QTest::addColumn<QPoint>("target");
        QTest::newRow("player") << QPoint(10, 20);
        QTest::newRow("player + -3 * facing") << QPoint(7, 20);
        QTest::newRow("player-3*facing") << QPoint(7, 20);
        QTest::newRow("player - self - hunter") << QPoint(-7, -8);
        QTest::newRow("2 * (player + 2 * facing) - hunter") << QPoint(20, 36);
        QTest::newRow("[ -1 , 7 ] + corner") << QPoint(-3, 10);
        QTest::newRow("65536 * (65536 * player) - [1, 0]") << QPoint(4095, 4096);
        QTest::newRow("if distance(self, player) < 5 then self else player") << QPoint(10, 20);
        QTest::newRow("if distance(self, player) <= 5 then self else player") << QPoint(13, 24);
        QTest::newRow("if 5 >= distance(self, player) then self else player") << QPoint(13, 24);
        QTest::newRow("if distance(self, player) > -9 then self else player") << QPoint(13, 24);
        QTest::newRow("if distance(self, hunter) < 65536 then self else player") << QPoint(13, 24);
        QTest::newRow("if dots_left > 50 then self else if dots_left > 49 then hunter else self") << QPoint(4, 4);
        QTest::newRow("if sees then patrol else self") << QPoint(7, 7);
        QTest::newRow("if not sees or signal(A) then self else player") << QPoint(10, 20);
        QTest::newRow("if not not signal(B) then self else player") << QPoint(13, 24);
        QTest::newRow("if sees or signal(A) and signal(C) then self else player") << QPoint(13, 24);
        QTest::newRow("if signal(A) and signal(C) or sees then self else player") << QPoint(13, 24);
        QTest::newRow("if not seconds < 12 and seconds_unseen <= 0 then self else player") << QPoint(13, 24);
        QTest::newRow("if seconds > distance(self, hunter) then self else player") << QPoint(10, 20);
    }

    void aRuleGivesItsTarget() {
        QFETCH(QPoint, target);
        const auto rule = AimRule::parse(QTest::currentDataTag());
        QVERIFY(rule);
        const Cell found = rule->aim(m_inputs).target().value();
        QCOMPARE(QPoint(found.x, found.y), target);
    }

    void randomHasNoTarget() { QVERIFY(!AimRule::parse("if 1 < 2 then random else self")->aim(m_inputs).target()); }

    void aFaultHasItsPlace_data() {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("suggestion");
        QTest::newRow("if signal(E) then self else player") << 10 << "";
        QTest::newRow("if seas then self else player") << 3 << "sees";
        QTest::newRow("plyer") << 0 << "player";
        QTest::newRow("self + 2 * Facing") << 11 << "facing";
        QTest::newRow("if dots_left < 3 than self else self") << 17 << "then";
        QTest::newRow("moon") << 0 << "";
        QTest::newRow("player +") << 8 << "";
        QTest::newRow("player * player") << 7 << "";
        QTest::newRow("if player then self") << 3 << "";
        QTest::newRow("65537 * self") << 0 << "";
        QTest::newRow("1.5 * self") << 1 << "";
        QTest::newRow("((self)") << 7 << "";
        QTest::newRow(" ") << 1 << "";
    }

    void aFaultHasItsPlace() {
        QFETCH(int, place);
        QFETCH(QString, suggestion);
        const auto rule = AimRule::parse(QTest::currentDataTag());
        QVERIFY(!rule);
        QCOMPARE(static_cast<int>(rule.error().span.begin), place);
        QCOMPARE(QString::fromStdString(rule.error().suggestion), suggestion);
        QVERIFY(*rule.error().message.pattern != 0);
    }

    void aRuleHasAtMost200Characters() {
        QVERIFY(AimRule::parse(std::string(98, '(') + "self" + std::string(98, ')')));
        QVERIFY(!AimRule::parse(std::string(99, '(') + "self" + std::string(99, ')')));
    }

    void theWorkingShowsTheFlankersVectors() {
        const std::vector<AimWorking::Vector> vectors{{{10, 20}, {12, 20}}, {{4, 4}, {20, 36}}};
        QVERIFY(workingOf("2 * (player + 2 * facing) - hunter").vectors == vectors);
    }

    void theWorkingShowsTheCircleAndTheBranch() {
        const std::string rule = "if distance(self, player) > 8 then player else corner";
        const AimWorking working = workingOf(rule);
        QVERIFY(working.circles == std::vector({AimWorking::Circle{{10, 20}, 8, true}}));
        QVERIFY(working.tests == std::vector({AimWorking::Test{{3, 29}, false}}));
        QCOMPARE(rule.substr(working.branch.begin, working.branch.end - working.branch.begin), "corner");
        QVERIFY(workingOf("if distance([1, 2], player) < 6 then self else self").circles.front().center == Cell(1, 2));
    }
};

MW_TEST_SUITE(AimRuleTest)

} // namespace mw::test

#include "aim_rule_test.moc"
