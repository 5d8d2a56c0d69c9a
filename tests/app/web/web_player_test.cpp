#include "app/web/player/packed_campaign.h"
#include "app/web/player/page_store.h"
#include "app/web/player/sprite_keys.h"
#include "app/web/player/web_game.h"
#include "engine/run/simulate.h"
#include "tests/support/every_piece.h"
#include "tests/support/level_builders.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace mw::test {

class WebPlayerTest : public QObject {
    Q_OBJECT

    static QJsonObject frameOf(WebGame& game, Flashing flashing = {}) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(game.takeFrame(flashing, {}))).object();
    }

    static Campaign corridors() {
        Level level;
        level.maze = *mazeFromRows({"#######", "#...P.#", "#######"});
        Campaign campaign{"Corridors", {level, level}};
        campaign.levels[1].maze = *mazeFromRows({"########", "#..P...#", "########"});
        return campaign;
    }

    /// One tick, past any card.
    static void pilot(WebGame& game) {
        game.run().passCard();
        game.advance(std::chrono::nanoseconds(std::nano::den / ticksPerSecond + 1));
    }

    static WebGame piloted(const GameSetup& setup, Records* records = nullptr) {
        WebGame game(Run(RunSpec{setup}, records));
        game.run().setAutopilot(true);
        return game;
    }

    static RunSpec partyOf(std::shared_ptr<const Course> course, int players, Seed seed) {
        RunSpec spec{{.course = std::move(course), .seed = seed, .players = players}};
        std::fill_n(spec.bots.begin(), players, Skill::Novice);
        return spec;
    }

    static Level guardedVault() {
        GhostSpec guard = test::ghostOn({30, 3});
        guard.chase = guard.scatter = "if sees then player else corner";
        Level level = test::levelFromRows({"##################################", "#P..o.w......A.......o...........#",
                                           "#.###X####W#######.#############.#", "#..............o................E#",
                                           "##################################"},
                                          {guard, guard});
        level.rules.overrides = {
            {Option::Goal, static_cast<int>(GoalKind::DotsThenExit)}, {Option::Combo, 1}, {Option::Light, 9}};
        level.rules.pulse[Signal::B] = 2 * thousandths;
        return level;
    }

private slots:
    void aPackedCampaignComesBackWhole() {
        for (Seed seed = 1; seed <= 30; ++seed) {
            Campaign campaign{"Tür", {randomLevelWithPieces(seed), withWrittenGhosts(everyPieceLevel())}, "A", "B\n"};
            Level& level = campaign.levels.front();
            level.colors[ColorRole::Door] = Rgb{0xfedcba};
            level.firstRound = TableRound(seed);
            level.noUp.push_back({-3, 700});
            QVERIFY(unpackCampaign(packCampaign(campaign)) == campaign);
        }
    }

    void aCutOrLengthenedCampaignIsRefused() {
        const std::string bytes = packCampaign(Campaign::of(withWrittenGhosts(everyPieceLevel())));
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!unpackCampaign(bytes.substr(0, size)));
        QVERIFY(!unpackCampaign(bytes + 'x'));
        QVERIFY(!unpackCampaign(packCampaign({})));
    }

    void aSleeperOnACardHasABakedPicture() {
        Level level = guardedVault();
        GhostSpec& sleeper = level.ghosts->front();
        sleeper.wakesWithin = 2;
        const std::string key = spriteKey(GhostSprite::of(sleeper));
        QCOMPARE(std::ranges::count(spritesOf(Campaign::of(level)), key, spriteKey), 1);
    }

    void framesNameOnlyListedSprites() {
        for (Seed seed = 1; seed <= 8; ++seed) {
            const Campaign campaign = Campaign::of(seed <= 2   ? withWrittenGhosts(everyPieceLevel())
                                                   : seed <= 6 ? randomLevelWithPieces(seed)
                                                               : guardedVault());
            QSet<QString> listed;
            for (const Sprite& sprite : spritesOf(campaign))
                listed << QString::fromStdString(spriteKey(sprite));
            QCOMPARE(listed.size(), std::ssize(spritesOf(campaign)));
            const auto course = Course::from(campaign);
            QVERIFY(bool(course));
            WebGame game = piloted({*course, Round(seed), seed});
            if (seed % 3 == 1)
                game = WebGame(Run(partyOf(*course, maxSeats, seed)));
            for (int frames = 0; frames < 500; ++frames) {
                for (int ticks = 0; ticks < 7; ++ticks)
                    pilot(game);
                const QJsonObject frame = frameOf(game, {.reduceMotion = seed % 2 == 0});
                QStringList named = frame["keys"].toVariant().toStringList() << frame["lifeSprite"].toString();
                for (const char* layer : {"figures", "tags"})
                    for (const auto& figure : frame[layer].toArray())
                        named << figure.toArray().at(0).toString();
                for (const QString& key : named)
                    QVERIFY2(listed.contains(key), qPrintable(key));
            }
        }
    }

    void theLastMazeWinsTheGame() {
        const auto course = Course::from(corridors());
        QVERIFY(bool(course));
        WebGame game = piloted({*course});
        const auto dots = [&] { return std::ranges::count(game.cells(), 1); };
        QCOMPARE(frameOf(game)["count"].toInt(), 3);
        QCOMPARE(dots(), 4);
        for (int mazes = 1; mazes <= 2; ++mazes) {
            QJsonObject frame;
            for (int ticks = 0; ticks < 2000 && frame["cleared"].toArray().size() < mazes; ++ticks) {
                pilot(game);
                frame = frameOf(game);
            }
            QCOMPARE(frame["level"].toInt(), mazes - 1);
            QCOMPARE(frame["won"].toBool(), mazes == 2);
            QCOMPARE(frame["cleared"].toArray().last().toObject().value("ticks").toInt(), frame["roundTicks"].toInt());
            QCOMPARE(dots(), 0);
            QVERIFY(!frame["sounds"].toArray().isEmpty());
            QVERIFY(frameOf(game)["sounds"].toArray().isEmpty());
        }
    }

    void aKeptRunComesBackWholeOrNotAtAll() {
        const auto course = *Course::from(corridors());
        PageRecords records(course->campaign());
        WebGame game = piloted({course}, &records);
        while (game.run().state().round == 1)
            pilot(game);
        game = WebGame(game.run().continued(~Seed{0}));
        game.run().setAutopilot(true);
        while (game.run().state().score < 20)
            pilot(game);

        const std::string text = keptRunText(game.run());
        const std::optional<Run> found = runOfKeptText(text, course, records);
        QVERIFY(found && found->state() == game.run().state());
        QVERIFY(found->progress().cleared == game.run().progress().cleared);
        QCOMPARE(found->progress().continues, 1);
        for (std::size_t size = 0; size < text.size(); ++size)
            QVERIFY(!runOfKeptText(text.substr(0, size), course, records));
    }

    void aKeptRunOfPartnersComesBackWithItsBotAndDeeds() {
        const auto course = *Course::from(corridors());
        PageRecords records(course->campaign());
        WebGame game(Run(partyOf(course, 3, 1), &records));
        while (game.run().state().round == 1 || game.run().state().dots.left() > 3)
            pilot(game);

        const std::string text = keptRunText(game.run());
        const std::optional<Run> found = runOfKeptText(text, course, records);
        QVERIFY(found && found->state() == game.run().state());
        QVERIFY(found->progress().cleared == game.run().progress().cleared);
        QVERIFY(found->spec().bots[pageBotSeat] == Skill::Novice);
        for (std::size_t size = 0; size < text.size(); ++size)
            QVERIFY(!runOfKeptText(text.substr(0, size), course, records));
    }

    void positionsAreRoundedAsQtRoundsThem() {
        for (Length length = -halfTile; length < maxMazeSide * tileLength; ++length) {
            const double tiles = static_cast<double>(length) / tileLength;
            QCOMPARE(QString::fromStdString(decimalInJson(tiles, 4)), QString::number(tiles, 'f', 4));
        }
    }

    void anInputScriptMayHaveBlanksAndCapitals() {
        const InputScript expected{{0, Direction::Left}, {30, Direction::Up}};
        QVERIFY(*parseInputScript(" +30 : UP ,0:left") == expected);
        for (const char* bad : {"", "0:left,", "left", "7", ":up", "-1:up", "1.5:up", "1:up:down", "9999999999:up"})
            QVERIFY2(!parseInputScript(bad), bad);
        QCOMPARE(parseInputScript("4:up,4:down").error().repeatedTick.value_or(0), 4);
    }
};

MW_TEST_SUITE(WebPlayerTest)

} // namespace mw::test

#include "web_player_test.moc"
