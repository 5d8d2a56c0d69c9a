#include "engine/render/sprite_painter.h"
#include "engine/scene/effects.h"
#include "engine/sim/versus.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <QPainter>

#include <cmath>

namespace mw {

/// What must stay in sight, and apart, where there is little room or many people.
class CrowdingTest : public QObject {
    Q_OBJECT

    template <typename Kind>
    static std::vector<Figure> only(std::vector<Figure> figures) {
        std::erase_if(figures, [](const Figure& figure) { return !std::holds_alternative<Kind>(figure.sprite); });
        return figures;
    }

    static std::vector<Figure> figuresIn(const test::TrialGame& game) {
        return figuresOf(game.stage, game.state, game.state, 1);
    }

    /// Whether it has no ink outside the maze.
    static bool isWhole(const Figure& figure, const Maze& maze) {
        constexpr int tile = 20;
        constexpr int margin = 5;
        QImage image(QSize(maze.width() + 2 * margin, maze.height() + 2 * margin) * tile, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        const QImage blank = image.copy();
        QRectF box(0, 0, spriteTiles * figure.scale * tile, spriteTiles * figure.scale * tile);
        box.moveCenter(QPointF(figure.place.x + margin + 0.5, figure.place.y + margin + 0.5) * tile);
        QPainter painter(&image);
        drawSprite(painter, box, figure.sprite, defaultTheme());
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        const int inset = margin * tile - 1;
        painter.fillRect(image.rect().adjusted(inset, inset, -inset, -inset), Qt::transparent);
        painter.end();
        return image == blank;
    }

private slots:
    void noPopUpIsCutOffInAMazeOfThreeRowsOrColumns() {
        const Level lane = test::oneLane("P.....", {test::ghostOn({6, 1})});
        for (const Level& level : {lane, test::transposed(lane)}) {
            test::TrialGame game(level);
            LastingEffects lasting;
            lasting.watch(game.stage, game.state);
            game.run(1);
            game.state.extraLifeGiven = true;
            lasting.watch(game.stage, game.state);
            std::vector<Figure> figures;
            lasting.addPopUpsTo(figures, level.maze);
            addStartle(figures, {1, 1}, 20, level.maze, {});

            game.state.frightLeft = 5 * ticksPerSecond;
            game.ghost().frightened = true;
            figures.push_back(only<DialSprite>(figuresIn(game)).at(0));
            startVersus(game.state, {});
            for (const Figure& marker : only<SeatSprite>(figuresIn(game)))
                figures.push_back(marker);
            game.state.phase = Phase::GhostEaten;
            game.state.phaseLeft = 1;
            game.state.ghostsEatenThisFright = 4;
            game.state.ghostPoints = 1600;
            figures.push_back(only<PointsSprite>(figuresIn(game)).at(0));

            QCOMPARE(figures.size(), 8U);
            for (const Figure& figure : figures)
                QVERIFY2(isWhole(figure, level.maze), qPrintable(QString::number(figure.sprite.index())));
        }
    }

    void ghostsDoNotOverlapInAHouseOfAnySize() {
        for (std::size_t width = 1; width <= 7; ++width) {
            for (const std::size_t count : {2, 3, 4, 8}) {
                Level level = test::housedRing();
                for (int x = 3; x <= 9; ++x)
                    if (x < 6 - static_cast<int>(width) / 2 || x > 6 + static_cast<int>(width - 1) / 2)
                        level.maze[{x, 3}] = Tile::Wall;
                level.ghosts = test::GhostList(count, {.personality = Personality::Wanderer});
                test::TrialGame game(level);
                game.state = newGame(game.stage, 1, Countdown::Run);
                const std::vector<Figure> ghosts = only<GhostSprite>(figuresIn(game));
                QCOMPARE(ghosts.size(), count);
                for (const Figure& one : ghosts) {
                    QVERIFY(std::abs(one.place.y - 3) < 0.7);
                    QVERIFY(width < 5 || width % 2 == 0 || count > 3 || one.scale == 1);
                    for (const Figure& other : ghosts) {
                        const Point way = one.place - other.place;
                        QVERIFY(&one == &other ||
                                std::max(std::abs(way.x), std::abs(way.y)) >= 0.8 * (one.scale + other.scale));
                    }
                }
            }
        }
    }

    void onlyASeatsGhostWearsItsColor() {
        Level level = test::housedRing();
        level.ghosts = test::GhostList(5, {.color = versusColors[1]});
        test::TrialGame game(level);
        startVersus(game.state, {.seats = 3});
        for (int turn = 0; turn < 3; ++turn) {
            // The end of a death passes the player's role on.
            game.state.phase = Phase::Dying;
            game.state.phaseLeft = 1;
            game.run(1);
            QCOMPARE(game.state.versus.playerSeat, (turn + 1) % 3);
            const std::vector<Figure> ghosts = only<GhostSprite>(figuresIn(game));
            for (const char* id : {"midnight", "contrast"}) {
                const Theme theme = loadTheme(id).value();
                for (int index = 0; index < 5; ++index) {
                    // The first ghost is drawn last.
                    const auto& sprite = std::get<GhostSprite>(ghosts.at(4 - index).sprite);
                    for (int seat = 0; seat < maxSeats; ++seat)
                        QCOMPARE(theme.ghostColor(sprite.personality, sprite.color) == seatColor(seat),
                                 game.state.versus.seatOf(index) == seat);
                }
            }
        }
    }

    void theDialHasNoNumberAmongSeats() {
        test::TrialGame game(test::housedRing());
        game.state.frightLeft = 2 * ticksPerSecond;
        game.ghost().frightened = true;
        const auto seconds = [&] {
            return std::get<DialSprite>(only<DialSprite>(figuresIn(game)).at(0).sprite).seconds;
        };
        QCOMPARE(seconds(), 2);
        startVersus(game.state, {});
        QCOMPARE(seconds(), 0);
    }
};

MW_TEST_SUITE(CrowdingTest)

} // namespace mw

#include "crowding_test.moc"
