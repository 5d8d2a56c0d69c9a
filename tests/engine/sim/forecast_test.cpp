#include "engine/sim/forecast.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class ForecastTest : public QObject {
    Q_OBJECT

    static Level blocks() {
        return levelFromRows({"#########", "#       #", "# ## ## #", "#       #", "# ## ## #", "#       #", "#########",
                              "#P.######", "#########"},
                             {ghostOn({1, 5}, Direction::Right)});
    }

private slots:
    void theGhostTakesThePathForecast() {
        for (const Decide decide : {Decide::AtCenter, Decide::OneAhead}) {
            for (Ticks start = 0; start < 20; ++start) {
                TrialGame game(blocks());
                game.stage.rules.decide = decide;
                game.state.elroyPaused = true;
                game.run(start);
                const GhostPath path = forecastPath(game.stage, game.state, 0, 12);
                QCOMPARE(path.cells.size(), std::size_t{13});
                for (std::size_t step = 1; step < path.cells.size(); ++step)
                    QCOMPARE(game.nextCellOf(0), path.cells[step]);
            }
        }
    }

    void aScatterRouteClosesItsLoop() {
        const GhostPath route = scatterRoute(TrialGame(blocks()).stage, 0);
        QCOMPARE(route.cells.front(), (Cell{1, 5}));
        QCOMPARE(route.cells.size() - route.loopStart.value_or(0), std::size_t{11});
        QCOMPARE(route.cells[route.loopStart.value_or(0)], route.cells.back());
    }
};

MW_TEST_SUITE(ForecastTest)

} // namespace mw::test

#include "forecast_test.moc"
