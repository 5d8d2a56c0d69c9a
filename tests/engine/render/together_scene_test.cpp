#include "engine/render/sprite_painter.h"
#include "engine/scene/gauges.h"
#include "engine/scene/scene.h"
#include "engine/sim/together.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <algorithm>

namespace mw {

class TogetherSceneTest : public QObject {
    Q_OBJECT

    /// Four players on the start of a dark hall.
    static test::TrialGame party() {
        Level level = test::levelFromRows(
            {"########################", "#P....................E#", "########################"}, {});
        level.rules.overrides = {{Option::Light, 3}, {Option::Goal, static_cast<int>(GoalKind::Exit)}};
        test::TrialGame game(level);
        game.state = newGame(game.stage, 1, Countdown::Skip, maxSeats);
        return game;
    }

    static SceneFrame frameOf(Scene& scene, const test::TrialGame& game) {
        return scene.show(game.stage, game.state, game.state, 1, {{-0.5, -0.5}, {24, 3}});
    }

    static bool shows(const SceneFrame& frame, BubbleSprite bubble) {
        return std::ranges::count(frame.actors, Sprite(bubble), &Figure::sprite) == 1;
    }

private slots:
    void seatsDifferInShapeAlone() {
        const Theme theme = defaultTheme();
        const auto inkOf = [&](int seat) {
            const QImage fish = spriteImage(PlayerSprite{.seat = seat}, theme, 40);
            QList<bool> ink;
            for (int pixel = 0; pixel < 40 * 40; ++pixel)
                ink << (fish.pixelColor(pixel % 40, pixel / 40) == theme.pupil);
            return ink;
        };
        for (int seat = 0; seat < maxSeats; ++seat)
            for (int other = 0; other < seat; ++other)
                QVERIFY(inkOf(seat) != inkOf(other));
    }

    void numbersOfFishOnOneTileStayApartAndInside() {
        Scene scene;
        const std::vector<Figure> tags = frameOf(scene, party()).tags;
        QCOMPARE(std::ssize(tags), maxSeats);
        for (const Figure& tag : tags) {
            QVERIFY((Rect{{-0.5, -0.5}, {24, 3}}.grownBy(-tag.scale / 2).contains(tag.place)));
            for (const Figure& other : tags)
                QVERIFY(&tag == &other || (tag.place - other.place).length() >= tag.scale);
        }
    }

    void aBubbleIsLitAndFramedAndItsPopShowsAShield() {
        test::TrialGame game = party();
        Player& last = game.state.players().back();
        Events events;
        QVERIFY(putInBubble(game.board(), game.state, last, events));
        last.bubble.x = 20 * tileLength;
        Scene scene;
        QVERIFY(shows(frameOf(scene, game), BubbleSprite::Bubble));
        QVERIFY(scene.darkness().isLit({20, 1}) && !scene.darkness().isLit({10, 1}));
        QVERIFY(playersBox(game.board(), game.state, game.state, 1).contains({20, 1}));
        QVERIFY(std::ranges::count(effectsFor(game.stage, game.state, game.state, events), Sound::Bubbled) == 1);

        QVERIFY(game.ticksUntil([&] { return frameOf(scene, game).isDark && !last.isDown(); }) > 0);
        const SceneFrame popped = frameOf(scene, game);
        QVERIFY(shows(popped, BubbleSprite::Shield) && !shows(popped, BubbleSprite::Bubble));
        QVERIFY(!popped.bursts.empty());
    }

    void theGaugeFollowsWhoeverIsNearestTheExit() {
        test::TrialGame game = party();
        game.state.players().back().tile = game.board().maze().indexOf({20, 1});
        QCOMPARE(gaugeOf(game.stage, game.state).done, 19);
    }
};

MW_TEST_SUITE(TogetherSceneTest)

} // namespace mw

#include "together_scene_test.moc"
