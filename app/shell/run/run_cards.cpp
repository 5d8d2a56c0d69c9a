#include "app/shell/run/run_cards.h"

#include "app/play/input/key_bindings.h"
#include "app/play/input/seats.h"
#include "app/shell/run/run_keeper.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/seats/seat_row.h"
#include "app/shell/store/profile.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/game_scene.h"
#include "engine/render/level_painter.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/text.h"
#include "engine/run/run.h"
#include "engine/words/goal_words.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>

#include <algorithm>
#include <array>
#include <span>

namespace mw {
namespace {

constexpr int noveltySide = 44;
/// A user's name for something must fit two lines of a heading.
constexpr int longestCardName = 48;

/// A moment of a game, with the whole of its maze. What is dark in play stays dark.
class MomentPicture : public QWidget {
public:
    MomentPicture(Stage stage, const GameState& state, const Profile& profile, GameScene scene = GameScene())
        : m_stage(std::move(stage)), m_state(state), m_profile(profile), m_scene(std::move(scene)) {
        m_scene.setUnderlay({});
        setObjectName("mazePicture");
        setAccessibleName(mw::tr("Picture of the maze"));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        constexpr int rim = 6;
        const QSize tiles = sizeOf(m_stage.board->maze());
        const Viewport viewport = fitViewport(tiles, rect().adjusted(rim, rim, -rim, -rim), devicePixelRatio());
        const QRectF maze = viewport.boundsOf(tiles);
        m_scene.setTheme(wornTheme(m_profile.settings()));
        m_scene.setInSight(maze);
        m_scene.show(m_stage, m_state, m_state, 1, viewport);
        m_scene.setVoidClear(m_scene.theme().hasBackdrop());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_scene.theme().hasBackdrop() ? QBrush() : m_scene.theme().background);
        painter.drawRoundedRect(maze.adjusted(-rim, -rim, rim, rim), 2 * rim, 2 * rim);
        m_scene.paint(painter, maze.toAlignedRect());
    }

private:
    Stage m_stage;
    GameState m_state;
    const Profile& m_profile;
    GameScene m_scene;
};

std::vector<Sprite> fishOf(const Run& run) {
    std::vector<Sprite> fish(run.state().playerCount, PlayerSprite{});
    for (int seat = 0; run.spec().isTogether() && seat < std::ssize(fish); ++seat)
        fish[seat] = PlayerSprite{.seat = seat};
    return fish;
}

QFrame* newTile() {
    auto* tile = new QFrame;
    tile->setProperty("role", "tile");
    return tile;
}

QWidget* noveltyRow(const Novelty& novelty, const Theme& theme) {
    QLabel* icon = centeredLabel("!", "subfigure");
    icon->setFixedSize(noveltySide, noveltySide);
    // Larger than it shows, since the screen may grow.
    icon->setScaledContents(true);
    if (const auto* sprite = std::get_if<Sprite>(&novelty.picture))
        icon->setPixmap(QPixmap::fromImage(spriteImage(*sprite, theme, 3 * noveltySide)));
    else if (const auto* tile = std::get_if<Tile>(&novelty.picture))
        icon->setPixmap(QPixmap::fromImage(tileSwatch(*tile, theme, 3 * noveltySide)));
    QLayout* words =
        makeColumn(nullptr, {plainLabel(novelty.title, "term"), plainLabel(novelty.text, "rules")}, noMargins, 0);
    return makeRow(newTile(), {icon, {words, 1}}, {10, 6, 10, 6}, 12)->parentWidget();
}

/// Figures side by side, each over its caption.
void addFigureTiles(QBoxLayout& column, const std::vector<std::array<QString, 2>>& figures) {
    QBoxLayout* row = makeRow(nullptr, {}, noMargins, 6);
    for (const auto& [figure, caption] : figures)
        row->addWidget(makeColumn(newTile(), {centeredLabel(figure, "subfigure"), centeredLabel(caption, "muted")},
                                  {4, 6, 4, 6}, 0)
                           ->parentWidget(),
                       1);
    column.addLayout(row);
}

/// A line over a bar.
QLayout* meterOf(const QString& text, Score done, Score total) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(text);
    bar->setTextVisible(false);
    bar->setValue(static_cast<int>(std::clamp<Score>(100 * done / std::max<Score>(total, 1), 0, 100)));
    return makeColumn(nullptr, {centeredLabel(text, "term"), bar}, {0, 0, 0, 12}, 4);
}

/// The score, and how it stands with the best of its list.
void addScore(CardScreen& card, const Run& run, const Profile& profile) {
    const Score score = run.state().score;
    const Score best = run.isRanked() ? profile.best(boardOf(run.spec()).key) : 0;
    card.addText(numberText(score), "figure");
    if (best > 0)
        card.body().addLayout(
            meterOf(score > best ? tr("A new best score!") : tr("Your best is %1").arg(numberText(best)), score, best));
}

/// The latest mazes that the run has cleared, each over its medals if the run wins any.
void addTrail(QBoxLayout& stage, const Run& run, const Profile& profile) {
    constexpr std::size_t longest = 12;
    const Campaign& campaign = run.spec().campaign();
    const std::span cleared = run.progress().cleared;
    QBoxLayout* row = makeRow(nullptr, {Spring()}, noMargins, 4);
    for (const RoundResult& maze : cleared.last(std::min(cleared.size(), longest))) {
        auto* picture = new LevelPreview(wornTheme(profile.settings()), campaign.levelFor(maze.round));
        picture->setFixedHeight(cleared.size() > 6 ? 56 : 84);
        auto* medals = new MedalRow(cleared.size() > 6 ? 11 : 18);
        medals->setMaximumWidth(120);
        picture->setMaximumWidth(120);
        medals->setMedals(profile.recordOf(campaign, maze.round).medals);
        if (!run.winsMedals())
            medals->hide();
        row->addLayout(makeColumn(nullptr, {picture, medals}, noMargins, 0), 1);
    }
    row->addStretch();
    stage.addLayout(row);
}

std::array<QString, 2> countTile(int count, const QString& one, const QString& other) {
    return {numberText(count), count == 1 ? one : other};
}

/// What each seat of a Together run did in these mazes.
void addDeeds(QBoxLayout& stage, const Run& run, const std::vector<RoundResult>& mazes) {
    std::vector<SeatRow::Entry> entries(run.state().playerCount);
    for (std::size_t seat = 0; seat < entries.size(); ++seat) {
        const auto sumOf = [&](auto Deeds::* deed) {
            int sum = 0;
            for (const RoundResult& maze : mazes)
                sum += maze.deeds[seat].*deed;
            return numberText(sum);
        };
        const std::optional<Skill> bot = run.spec().bots[seat];
        entries[seat] = {.headline = bot ? controllerName(Controller::ofBot(*bot)) : tr("Player"),
                         .figures = {{tr("Dots"), sumOf(&Deeds::dots)},
                                     {tr("Ghosts"), sumOf(&Deeds::ghosts)},
                                     {tr("Rescues"), sumOf(&Deeds::rescues)},
                                     {tr("Falls"), sumOf(&Deeds::falls)}}};
    }
    stage.addWidget(new SeatRow(std::move(entries)));
}

/// `words` are for a better time, a worse one, a better score and a worse one.
QString marginText(Mark gap, const std::array<QString, 4>& words) {
    return words[(gap.isScore ? 2 : 0) + (gap.merit() > 0 ? 0 : 1)].arg(gapText(gap, 2));
}

/// By how much the clear beat or missed the mark to beat and the player's best, or why it was not judged.
QString raceVerdict(const Run& run) {
    if (run.winsMedals() && run.progress().isMazeSlowed)
        return tr("A slowed game wins no star and sets no record.");
    if (run.winsMedals() && run.spec().difficulty == Difficulty::Relaxed)
        return tr("Relaxed wins the first medal only.");
    std::optional<Mark> author = run.markToBeat();
    if (run.race() != nullptr && run.race()->who() == Rival::Author)
        author = run.race()->finish();
    QStringList lines;
    if (author)
        lines << marginText(run.mark() - *author, {tr("%1 under the time to beat"), tr("%1 over the time to beat"),
                                                   tr("%1 over the score to beat"), tr("%1 under the score to beat")});
    if (const std::optional<Mark> best = run.outcome().before.best; best && run.spec().difficulty != Difficulty::Hard)
        lines << marginText(run.mark() - *best, {tr("%1 faster than your best"), tr("%1 slower than your best"),
                                                 tr("%1 more than your best"), tr("%1 less than your best")});
    return lines.join(" · ");
}

} // namespace

Theme themeOf(const Run& run, const Profile& profile) {
    return themeOrDefault(profile.settings().theme).withColorsOf(run.level());
}

WaitingCard* mazeCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const Level& level = run.level();
    const Round round = run.state().round;
    const int count = static_cast<int>(campaign.levels.size());
    const bool isCounted = run.kind() != RunKind::Endless && count > 1 && round <= count;
    auto* card = new WaitingCard(
        "mazeCard", isCounted ? tr("Maze %1 of %2").arg(round.value()).arg(count) : tr("Round %1").arg(round.value()),
        excerptOf(level.name, longestCardName, tr("Get ready")));

    const Theme theme = themeOf(run, profile);
    card->addStage(theme, sizeOf(level.maze)).addWidget(new MomentPicture(run.stage(), run.state(), profile));
    QBoxLayout* column = makeColumn(new QWidget, {}, noMargins, 6);
    if (const QString note = QString::fromStdString(level.notes).trimmed(); !note.isEmpty()) {
        QLabel* label = centeredLabel(isolated(note), "option");
        label->setContentsMargins(0, 0, 0, 8);
        column->addWidget(label);
    }
    // As it is played, since the difficulty may change the clock.
    const Campaign& played = run.timeline().setup().course->campaign();
    std::vector<Novelty> lessons = noveltiesOf(played, run.spec().game.round, round);
    lessons.insert(lessons.begin(), goalLessonOf(played, round));
    for (const Novelty& lesson : lessons)
        column->addWidget(noveltyRow(lesson, theme));
    card->addScrolling(column->parentWidget());
    card->addPrompt(tr("Press any key to start"));
    return card;
}

WaitingCard* tallyCard(const Run& run, const Profile& profile) {
    const RoundResult& result = run.result();
    auto* card = new WaitingCard("tallyCard",
                                 excerptOf(run.level().name, longestCardName, tr("Round %1").arg(result.round.value())),
                                 wordsOf(gaugeOf(run.stage(), run.state())).cheer);
    const bool isBestTime = run.outcome().isBest && !run.mark().isScore;
    card->addText("+" + numberText(result.score), "figure");
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run),
                                  run.outcome().won.count() > 0 || run.outcome().isBest ? std::optional(look::accent)
                                                                                        : std::nullopt),
                    1);
    addFigureTiles(stage, {{formatTime(result.time), isBestTime ? tr("Your best time!") : tr("Time")},
                           countTile(result.ghostsEaten, tr("Ghost"), tr("Ghosts")),
                           {numberText(result.fruitEaten), tr("Fruit")}});
    if (run.spec().isTogether())
        addDeeds(stage, run, {result});
    if (const QString verdict = raceVerdict(run); !verdict.isEmpty())
        card->addText(verdict, "rules");
    if (run.winsMedals()) {
        const Campaign& campaign = run.spec().campaign();
        auto* medals = new MedalRow(96);
        medals->setMarkToBeat(markToBeat(run.level(), campaign.tableRoundFor(result.round)));
        medals->setMedals(profile.recordOf(campaign, result.round).medals, run.outcome().won);
        stage.insertWidget(1, medals);
        if (const QString news = outfitNews(profile, run.outcome().won); !news.isEmpty())
            card->addText(news, "term");
        if (!profile.settings().reduceMotion && !profile.settings().noFlash)
            medals->playArrival();
    }
    if (run.progress().cleared.size() > 1)
        addTrail(stage, run, profile);
    card->addPrompt(run.isOnFirstMaze()
                        ? tr("Press any key to go on, or %1 to try again").arg(keyName(retryKeyOf(profile.settings())))
                        : tr("Press any key to go on"));
    card->guardKeys();
    return card;
}

CardScreen* pauseCard(const Run& run, const Profile& profile, const GameScene& shown) {
    auto* card = new CardScreen("pauseScreen", tr("Paused"));
    card->addStage(themeOf(run, profile)).addWidget(new MomentPicture(run.stage(), run.state(), profile, shown));
    if (run.spec().isOwnGame())
        card->addText(captionOf(run.spec()));
    return card;
}

CardScreen* endingCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const RoundResult total = run.total();
    auto* card = new CardScreen("endingScreen", tr("You won!"));
    card->addText(excerptOf(campaign.name, longestCardName, tr("The last maze is cleared")), "term");
    addScore(*card, run, profile);
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run), look::accent, castOf(campaign)), 1);
    std::vector<std::array<QString, 2>> effort{{formatTime(total.time), tr("Time")},
                                               countTile(total.deaths, tr("Life lost"), tr("Lives lost"))};
    std::vector<std::array<QString, 2>> catches{countTile(total.ghostsEaten, tr("Ghost"), tr("Ghosts")),
                                                {numberText(total.fruitEaten), tr("Fruit")}};
    int medals = 0;
    for (const RoundResult& maze : run.progress().cleared)
        medals += profile.recordOf(campaign, maze.round).medals.count();
    if (run.winsMedals())
        catches.push_back(countTile(medals, tr("Medal"), tr("Medals")));
    if (campaign.levels.size() > 1 || run.progress().continues > 0)
        catches.push_back(countTile(run.progress().continues, tr("Continue"), tr("Continues")));
    addFigureTiles(card->body(), effort);
    addFigureTiles(card->body(), catches);
    if (run.spec().isTogether())
        addDeeds(stage, run, run.progress().cleared);
    return card;
}

CardScreen* lastMazeCard(const Run& run, const Profile& profile) {
    auto* card = new CardScreen("lastMazeScreen", tr("That was the last maze"));
    addScore(*card, run, profile);
    card->addText(tr("Clear every maze in one run to see the ending."), "rules");
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run)), 1);
    addTrail(stage, run, profile);
    return card;
}

QString gameOverHeading(const Run& run) {
    if (run.kind() == RunKind::Rush && run.state().phase == Phase::Cleared)
        return tr("Time is up!");
    return hasMissedPoints(run.stage(), run.state()) ? tr("Too few points") : tr("Game over");
}

CardScreen* gameOverCard(const Run& run, const Profile& profile, const GameScene& shown) {
    auto* card = new CardScreen("gameOverScreen", gameOverHeading(run));
    addScore(*card, run, profile);
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    const std::vector<Novelty> ghosts = ghostsOf(run.stage().board->level());
    const std::optional<int> catcher = catcherOf(run.previous());
    const Game last = run.timeline().gameAt(run.state().tick - (catcher ? dyingTicks : 1));
    const GoalGauge gauge = gaugeOf(run.stage(), run.state());
    const TaskWords goal = wordsOf(gauge);
    auto* star = new CastScene(profile.settings(),
                               catcher ? std::vector{std::get<Sprite>(ghosts[*catcher].picture)} : fishOf(run));
    QLayout* words = makeColumn(
        newTile(),
        {centeredLabel(catcher
                           ? tr("%1 caught you").arg(excerptOf(ghosts[*catcher].title.toStdString(), longestCardName))
                           : tr("Time ran out"),
                       "subheading"),
         centeredLabel(excerptOf(run.level().name, longestCardName, tr("Round %1").arg(run.state().round.value())),
                       "option"),
         meterOf(tr("%1: %2").arg(goal.title, goal.figure), gauge.done, gauge.total)},
        {8, 8, 8, 0}, 4);
    QLayout* verdict = makeColumn(nullptr, {{star, 1}, words->parentWidget()});
    stage.addLayout(makeRow(nullptr, {{verdict, 2}, {new MomentPicture(run.stage(), last.state(), profile, shown), 3}},
                            noMargins, 12),
                    1);
    std::vector<RoundResult> mazes = run.progress().cleared;
    addFigureTiles(stage, {countTile(static_cast<int>(mazes.size()), tr("Maze cleared"), tr("Mazes cleared")),
                           countTile(run.total().ghostsEaten + run.result().ghostsEaten, tr("Ghost"), tr("Ghosts")),
                           {formatTime(run.total().time + run.result().time), tr("Time")}});
    mazes.push_back(run.result());
    if (run.spec().isTogether())
        addDeeds(stage, run, mazes);
    addTrail(stage, run, profile);
    if (run.spec().isOwnGame())
        card->addText(tr("%1 · Round %2").arg(captionOf(run.spec()), QString::number(run.state().round.value())));
    if (run.kind() == RunKind::TakenOver)
        card->addText(tr("A game taken over from a replay sets no score."));
    else if (run.progress().isForfeit)
        card->addText(tr("A game played with the lens sets no score."));
    if (run.canContinue())
        card->addText(tr("Go on with all your lives, from 0 points."), "rules");
    return card;
}

NameScreen* nameCard(const Run& run, const Profile& profile, const QString& heading) {
    auto* card = new NameScreen(run.state().score, profile.lastName(), heading);
    card->addStage(themeOf(run, profile)).addWidget(new CastScene(profile.settings(), fishOf(run), look::accent));
    return card;
}

OptionRow* makeRivalRow(const Run& run, Profile& profile) {
    const std::optional<Race> best = run.raceAgainst(Rival::Best);
    const std::optional<Race> author = run.raceAgainst(Rival::Author);
    if (!best && !author)
        return nullptr;
    const QString maker = makerName(proofMakerOf(run.level()));
    const QStringList choices{tr("Nobody"), best ? tr("Best, %1").arg(markText(best->finish())) : tr("Best (none)"),
                              author ? tr("%1, %2").arg(maker, markText(author->finish())) : tr("Pacer (none)")};
    return makeSettingRow(profile, "rival", tr("Race"), choices, &Settings::rival);
}

} // namespace mw
