#include "editor/panels/campaign/campaign_list.h"
#include "editor/panels/panel.h"
#include "engine/bots/trials.h"
#include "engine/level/level.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"
#include "tests/support/timers.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QStatusBar>
#include <QThreadPool>

namespace mw {

/// The editor on a level so small that its games are soon over.
class AnalysisRig : public test::EditorRig {
public:
    AnalysisRig() {
        // Idle threads get no time on a busy test machine.
        analyst.findChild<QThreadPool*>()->setThreadPriority(QThread::InheritPriority);
        document.edit(corridor(), "Corridor");
    }

    /// The dots lie between the player and a ghost that is too slow to matter.
    static Level corridor(int ghostSpeed = 10) {
        const Level level = test::levelFromRows(
            {"############", "#P.....    #", "############", "############", "############"}, {test::ghostOn({10, 1})});
        return test::tuned(level, {{Column::GhostSpeed, {ghostSpeed}}});
    }

    bool reaches(Analyst::State state) {
        return QTest::qWaitFor([&] { return analyst.state() == state; }, 120'000);
    }
    /// No game is being played, and no plan or report is still to come.
    bool rests() {
        return QTest::qWaitFor(
            [&] { return analyst.state() != Analyst::State::Running && test::timersHaveRunOut(analyst); }, 120'000);
    }
    bool finishes() { return rests() && analyst.state() == Analyst::State::Done; }
    bool showAndFinish() {
        trigger("show_analysisPanel");
        return isReady && finishes();
    }
    QString description(const char* name) const { return part(name).accessibleDescription(); }
    QRgb colorAt(Cell cell) {
        return picture().pixel(page.context().canvas.viewport().centerOf(cell).toPoint() + QPoint(0, 12));
    }

    Panel& panel = part<Panel>("analysisPanel");
    Analyst& analyst = page.context().analyst;
};

class AnalysisPanelTest : public QObject {
    Q_OBJECT

    using enum Analyst::State;

private slots:
    void itsKeyShowsTheEnginesResultsAndAllFits() {
        AnalysisRig rig;
        QVERIFY(rig.isReady);
        rig.key(Qt::Key_7, Qt::ControlModifier);
        QVERIFY(rig.finishes());
        const Stage stage(*Board::from(rig.level()), 1);
        for (const Skill skill : allSkills)
            QVERIFY(rig.analyst.current()->tallies[ordinal(skill)] == playBatch(stage, {skill, 1, 0, 500}));
        QCOMPARE(rig.label("analysisStatus"), "Round 1: 500 games by each bot");
        QVERIFY(rig.description("botTable").contains("The expert bot cleared 500 of 500 games."));
        QVERIFY(rig.label("analysisCaveat").contains("not people's"));
        const auto* scroller = rig.panel.findChild<QScrollArea*>();
        QCOMPARE(scroller->verticalScrollBar()->maximum(), 0);
        QCOMPARE(scroller->horizontalScrollBar()->maximum(), 0);
    }

    void anEditIsComparedWithWhatWasBefore() {
        AnalysisRig rig;
        QVERIFY(rig.showAndFinish());
        rig.document.edit(rig.corridor(11), "A little faster");
        QVERIFY(rig.finishes());
        QCOMPARE(rig.label("analysisChange"), "The last edit moved no clear rate by more than chance.");

        rig.trigger("show_tablePanel");
        Level hopeless = rig.corridor(200);
        hopeless.ghosts->front().start = Spot::at({3, 1});
        rig.document.edit(hopeless, "Hopeless");
        QVERIFY(rig.finishes());
        QVERIFY(rig.page.statusBar()->currentMessage().contains("expert bot: 100% → 0%"));
        QVERIFY(rig.showAndFinish());
        QVERIFY(rig.label("analysisChange").contains("expert bot: 100% → 0%"));
        QVERIFY(rig.description("botTable").contains("Hunter: 100% of its deaths"));
    }

    void aNewNameKeepsTheResults() {
        AnalysisRig rig;
        QVERIFY(rig.showAndFinish());
        const BotSurvey* survey = rig.analyst.current();
        Level renamed = rig.level();
        renamed.name = "Renamed";
        rig.document.edit(renamed, "Rename");
        QCOMPARE(rig.analyst.state(), Done);
        QVERIFY(rig.rests());
        QCOMPARE(rig.analyst.current(), survey);
        QVERIFY(!rig.analyst.before());
    }

    void aStrokeHoldsTheBotsAndTheirOldGamesAreDropped() {
        AnalysisRig rig;
        rig.trigger("show_analysisPanel");
        QVERIFY(rig.reaches(Running));
        rig.trigger("ink_dot");
        rig.press({7, 1});
        QVERIFY(rig.rests());
        QCOMPARE(rig.analyst.state(), Outdated);
        rig.release({7, 1});
        QVERIFY(rig.finishes());
        const Stage stage(*Board::from(rig.level()), 1);
        QVERIFY(rig.analyst.current()->tallies[ordinal(Skill::Novice)] == playBatch(stage, {Skill::Novice, 1, 0, 500}));
    }

    void stoppingAndLeavingLoseNoGames() {
        AnalysisRig rig;
        connect(
            &rig.analyst, &Analyst::chosenRoundFinished, this, [&] { rig.trigger("stopAnalysis"); },
            Qt::SingleShotConnection);
        rig.trigger("show_analysisPanel");
        QVERIFY(rig.reaches(Stopped));
        QVERIFY(rig.label("analysisStatus").endsWith("stopped"));
        rig.trigger("stopAnalysis");
        QCOMPARE(rig.analyst.state(), Running);

        rig.page.hide();
        QVERIFY(rig.rests());
        QCOMPARE(rig.analyst.rounds().back()->gamesPlayed(), 0);
        rig.page.show();
        QTRY_COMPARE_WITH_TIMEOUT(rig.analyst.progress(), 1.0, 120'000);
        for (const auto& survey : rig.analyst.rounds())
            QCOMPARE(survey->gamesPlayed(), 300);
    }

    void errorsAreNamedInPlaceOfResults() {
        AnalysisRig rig;
        rig.trigger("show_analysisPanel");
        rig.stroke({3, 1}, {3, 1});
        QVERIFY(rig.reaches(Unplayable));
        QVERIFY(rig.label("analysisObstacle").startsWith("The bots cannot play this level yet."));
        QVERIFY(!rig.part("botTable").isVisible());
        rig.document.undo();
        QVERIFY(rig.finishes());
        QVERIFY(rig.part("botTable").isVisible());
    }

    void theKeyStepsThroughTheHeatMaps() {
        AnalysisRig rig;
        QVERIFY(rig.isReady);
        const QRgb plain = rig.colorAt({6, 1});
        rig.key(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(!rig.can("routes"));
        QVERIFY(rig.finishes());
        const QRgb coldGhost = rig.colorAt({10, 1});
        rig.key(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(qGreen(rig.colorAt({10, 1})) > qGreen(coldGhost) + 60);
        rig.key(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(qRed(rig.colorAt({6, 1})) > qRed(rig.colorAt({9, 1})) + 60);
        rig.key(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(rig.colorAt({6, 1}), plain);
    }

    void thePlotPicksARoundAndACampaignsLevel() {
        AnalysisRig rig;
        QVERIFY(rig.showAndFinish());
        QVERIFY(rig.description("difficultyPlot").contains("round 21: "));
        rig.trigger("makeCampaign");
        rig.part<CampaignAddMenu>().addFiles({":/levels/hourglass.yaml"});
        rig.document.chooseLevel(0);
        rig.trigger("show_analysisPanel");
        QTRY_COMPARE(rig.analyst.rounds().size(), 2U);
        QTest::keyClick(rig.page.findChild<QWidget*>("difficultyPlot"), Qt::Key_Right);
        QCOMPARE(rig.level().name, "Hourglass");
        // It joined the campaign with the round that it played alone.
        QCOMPARE(rig.part<QSpinBox>("roundChooser").value(), 1);
        QTRY_VERIFY(rig.analyst.current());
        QCOMPARE(rig.analyst.current()->round, 1);
        QCOMPARE(rig.analyst.current()->fingerprint, fingerprintOf(rig.level()));
    }

    void theRateIsInSightWithNothingOpened() {
        AnalysisRig rig;
        QVERIFY(rig.isReady && rig.finishes() && !rig.panel.isShowing());
        QVERIFY(rig.part("botRate").isVisible() && rig.part("botRate").isEnabled());
        QCOMPARE(rig.label("botRate"), "Regular bot: " + rateText(rig.analyst.current()->regular()));
        Level hopeless = rig.corridor(200);
        hopeless.ghosts->front().start = Spot::at({3, 1});
        rig.document.edit(hopeless, "Hopeless");
        QVERIFY(!rig.part("botRate").isEnabled());
        rig.page.hide();
        QVERIFY(rig.rests());
        QCOMPARE(rig.analyst.state(), Outdated);
        rig.page.show();
        QVERIFY(rig.finishes());
        QVERIFY(rig.label("botRate").endsWith("% → 0%"));
        rig.trigger("show_levelPanel");
        rig.trigger("goToTuner");
        QVERIFY(rig.part<Panel>("tablePanel").isShowing());
        QVERIFY(rig.part("tuneDialog").isVisible());
        QCOMPARE(rig.part<QLineEdit>("retunePercent").text(), "60%");
    }

    void aCampaignIsRatedWholeWithItsFirstLevelsLives() {
        AnalysisRig rig;
        rig.trigger("show_campaignPanel");
        rig.trigger("makeCampaign");
        rig.part<CampaignAddMenu>().addFiles({":/levels/hourglass.yaml"});
        QVERIFY(rig.finishes());
        const Tally whole = playCampaignBatch(**Course::from(rig.document.campaign()), {.count = usualCampaignGames});
        QVERIFY(rig.label("campaignWhole").endsWith("carried over:\n" + finishText(Skill::Regular, whole)));
        const Tally alone = rig.analyst.current()->regular();

        Level frail = rig.level();
        frail.rules.overrides[Option::Lives] = 1;
        rig.document.edit(frail, "One life");
        QCOMPARE(test::problemKeys(rig.document.problems()), "lives-unused");
        rig.trigger("show_rulesPanel");
        QVERIFY(rig.label("help_lives").startsWith("No effect unless a game starts here: the first level gives 3"));
        QVERIFY(rig.showAndFinish());
        QVERIFY(rig.analyst.current()->regular() == alone);
        QCOMPARE(rig.analyst.levels()[1]->regular().clears, alone.clears);
        QVERIFY(rig.analyst.whole()->regular() == whole);
        QCOMPARE(rig.analyst.whole()->gamesPlayed(), 3 * usualCampaignGames);
        QVERIFY(rig.label("analysisWhole").contains("The expert bot finishes"));
        rig.document.undo();
        QCOMPARE(test::problemKeys(rig.document.problems()), "");
    }

    void theCampaignListsEachLevelsRate() {
        AnalysisRig rig;
        rig.trigger("show_campaignPanel");
        rig.trigger("makeCampaign");
        rig.part<CampaignAddMenu>().addFiles({":/levels/hourglass.yaml"});
        const auto shown = [&](int row) { return rig.part<CampaignModel>().cardAt(row).rate.text; };
        QVERIFY(rig.finishes());
        QCOMPARE(rig.document.chosenLevel(), 1U);
        QVERIFY(rig.analyst.levels()[1]->regular().outcomes == rig.analyst.current()->regular().outcomes);
        QTRY_COMPARE(shown(1), rig.label("botRate"));
        QTRY_COMPARE(shown(0), "Regular bot: " + rateText(rig.analyst.levels()[0]->regular()));
        const QString moved = shown(1);
        rig.trigger("moveUp");
        QTRY_COMPARE(shown(0), moved);

        Level late = rig.level();
        late.firstRound = TableRound(9);
        rig.document.edit(late, "Later");
        QVERIFY(rig.showAndFinish());
        QCOMPARE(rig.analyst.levels()[0]->round, 9);
        QCOMPARE(rig.analyst.rounds()[0]->round, 9);
        QVERIFY(rig.description("difficultyPlot")
                    .contains("level 1: " + percentText(rig.analyst.levels()[0]->regular().clearRate())));
    }

    void itStandsBesideEveryTabInASmallWindow() {
        AnalysisRig rig;
        QVERIFY(rig.isReady);
        rig.page.resize(960, 500);
        rig.key(Qt::Key_8, Qt::ControlModifier);
        rig.stroke({3, 1}, {3, 1});
        for (const char* name :
             {"tablePanel", "levelPanel", "ghostsPanel", "rulesPanel", "campaignPanel", "sourcePanel"}) {
            rig.trigger(QByteArray("show_") + name);
            const auto& tab = rig.part<Panel>(name);
            QTRY_VERIFY(tab.isShowing() && rig.panel.isShowing() && !tab.geometry().intersects(rig.panel.geometry()));
            QVERIFY2(rig.page.minimumSizeHint().height() <= 500 && rig.page.minimumSizeHint().width() <= 960, name);
        }
        rig.panel.close();
        QVERIFY(!rig.part<QAction>("standApart").isChecked());
        QVERIFY(rig.part<Panel>("sourcePanel").isShowing() && !rig.panel.isShowing());
        rig.trigger("show_analysisPanel");
        QVERIFY(rig.panel.isShowing());
    }

    void noProblemsTakeOneLine() {
        test::EditorRig rig;
        QVERIFY(rig.isReady && rig.document.problems().empty());
        const QWidget& problems = rig.part("problemsPanel");
        const int line = problems.fontMetrics().height();
        QTRY_VERIFY(problems.height() < 3 * line);
        rig.document.edit(AnalysisRig::corridor(), "Dead ends");
        QTRY_VERIFY(problems.height() > 7 * line);
        rig.document.undo();
        QTRY_VERIFY(problems.height() < 3 * line);
    }
};

MW_TEST_SUITE(AnalysisPanelTest)

} // namespace mw

#include "analysis_panel_test.moc"
