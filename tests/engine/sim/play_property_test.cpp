#include "engine/sim/timeline.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mw::test {

/// What holds on any maze under any mix of options.
class PlayPropertyTest : public QObject {
    Q_OBJECT

    static constexpr Seed levels = 120;
    static constexpr Ticks gameLength = 4000;

    /// Random turns, and mostly invulnerable so that the game lasts.
    static Timeline randomGame(Seed seed) {
        Timeline timeline({*Course::from({{}, {randomPlayableLevel(seed)}}), 1, seed, Countdown::Skip});
        Random random(seed);
        Input input;
        while (timeline.length() < gameLength) {
            if (random.below(10) == 0)
                input = {static_cast<Direction>(random.below(directionKeys.size())), random.below(10) != 0};
            timeline.play(input);
        }
        return timeline;
    }

    /// Both tiles that the actor lies between must be open to it.
    static bool isOnOpenTiles(const Board& board, const Actor& actor, Walker walker) {
        const Square& square = board.square(actor.tile);
        const TileIndex other =
            actor.along == 0 ? actor.tile : square.neighbor(actor.along > 0 ? actor.facing : opposite(actor.facing));
        return std::abs(actor.along) <= halfTile && canWalk(walker, square.tile) &&
               canWalk(walker, board.square(other).tile);
    }

    template <typename Check>
    static void forEachLiveTick(const Timeline& played, Check check) {
        Timeline timeline = played;
        timeline.seek(0);
        while (!timeline.isAtEnd() && !QTest::currentTestFailed()) {
            const GameState before = timeline.game().state();
            const Input input = timeline.inputs()[timeline.now()];
            timeline.replayTick();
            if (const GameState& after = timeline.game().state();
                before.phase == Phase::Play && after.phase == Phase::Play)
                check(*timeline.game().stage().board, before, input, after);
        }
    }

    static QByteArray place(Seed seed, const GameState& state) {
        return QString("seed %1, tick %2").arg(seed).arg(state.tick).toUtf8();
    }

    std::vector<Timeline> m_games;

private slots:
    void initTestCase() {
        for (Seed seed = 0; seed < levels; ++seed)
            m_games.push_back(randomGame(seed));
    }

    void noActorEntersAWall() {
        for (const Timeline& game : m_games)
            forEachLiveTick(game, [&](const Board& board, const GameState&, Input, const GameState& state) {
                const bool areGhostsClear = std::ranges::all_of(state.ghosts(), [&](const Ghost& ghost) {
                    return isOnOpenTiles(board, ghost,
                                         ghost.status == GhostStatus::Roaming ? Walker::Ghost : Walker::Eyes);
                });
                if (!areGhostsClear || !isOnOpenTiles(board, state.player(), Walker::Player))
                    QFAIL(place(game.setup().seed, state));
            });
    }

    void noActorGetsStuck() {
        for (const Timeline& game : m_games) {
            std::array<Ticks, maxGhosts> onTileFor{};
            forEachLiveTick(game, [&](const Board& board, const GameState& before, Input input,
                                      const GameState& after) {
                for (int index = 0; index < after.ghostCount; ++index) {
                    const Ghost& ghost = after.ghostSlots[index];
                    const bool mayRest = ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Reforming;
                    const bool moved = ghost.tile != before.ghostSlots[index].tile;
                    onTileFor[index] = mayRest || moved ? 0 : onTileFor[index] + 1;
                }
                const Player& was = before.player();
                const bool playerMustMove = was.pause == 0 && was.slide == 0 && was.along == 0 &&
                                            board.square(was.tile).playerExits.has(input.held);
                if (std::ranges::max(onTileFor) > 5 * ticksPerSecond ||
                    (playerMustMove && Actor(after.player()) == Actor(was)))
                    QFAIL(place(game.setup().seed, after));
            });
        }
    }

    void eyesAlwaysGetHome() {
        int journeys = 0;
        for (const Timeline& game : m_games)
            forEachLiveTick(game, [&](const Board& board, const GameState& before, Input, const GameState& after) {
                for (int index = 0; index < after.ghostCount; ++index) {
                    const Ghost& was = before.ghostSlots[index];
                    const Ghost& ghost = after.ghostSlots[index];
                    if (was.status != GhostStatus::Eyes)
                        continue;
                    const auto& toHome = board.ghosts()[index].toHome.values();
                    const bool isHome = ghost.status != GhostStatus::Eyes;
                    const bool isNearer = ghost.tile == was.tile || toHome[ghost.tile] == toHome[was.tile] - 1;
                    journeys += isHome ? 1 : 0;
                    if (isHome ? toHome[ghost.tile] != 0 : !isNearer || Actor(ghost) == Actor(was))
                        QFAIL(place(game.setup().seed, after));
                }
            });
        QVERIFY2(journeys > 50, QByteArray::number(journeys));
    }

    void rewindingThenReplayingGivesTheSameState() {
        for (const Timeline& game : m_games) {
            Timeline rewound = game;
            rewound.seek(Random(game.setup().seed).below(gameLength));
            while (rewound.now() < gameLength)
                rewound.play(game.inputs()[rewound.now()]);
            QVERIFY2(rewound.game().state() == game.game().state(), place(game.setup().seed, game.game().state()));
        }
    }
};

MW_TEST_SUITE(PlayPropertyTest)

} // namespace mw::test

#include "play_property_test.moc"
