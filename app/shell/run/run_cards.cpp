#include "app/shell/run/run_cards.h"

#include "app/play/input/seats.h"
#include "app/shell/key_hints.h"
#include "app/shell/run/cast_scene.h"
#include "app/shell/run/run_names.h"
#include "app/shell/screens/level_preview.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/name_screen.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/settings_screen.h"
#include "app/shell/seats/seat_row.h"
#include "app/shell/store/profile.h"
#include "editor/ui/boxes.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/game_scene.h"
#include "engine/render/level_painter.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/user_text.h"
#include "engine/run/run.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <array>
#include <span>

namespace mw {
namespace {

constexpr int noveltySide = 44;
/// A user's name for something must fit two lines of a heading.
constexpr int longestCardName = 48;

/// As high as its content, while there is room.
class FittedScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override { return {0, widget()->heightForWidth(viewport()->width())}; }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        updateGeometry();
    }
};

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
    card.addText(markText({score, true}), "figure");
    if (best > 0)
        card.body().addLayout(
            meterOf(score > best ? mw::tr("A new best score!") : mw::tr("Your best is %1").arg(markText({best, true})),
                    score, best));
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
    return {QLocale().toString(count), count == 1 ? one : other};
}

void addDeeds(QBoxLayout& stage, const Run& run, const std::vector<RoundResult>& mazes) {
    std::vector<SeatRow::Entry> entries(run.state().playerCount);
    for (std::size_t seat = 0; seat < entries.size(); ++seat) {
        const auto sumOf = [&](auto Deeds::* deed) {
            int sum = 0;
            for (const RoundResult& maze : mazes)
                sum += maze.deeds[seat].*deed;
            return QLocale().toString(sum);
        };
        const std::optional<Skill> bot = run.spec().bots[seat];
        entries[seat] = {.headline = bot ? controllerName(Controller::ofBot(*bot)) : mw::tr("Player"),
                         .figures = {{mw::tr("Dots"), sumOf(&Deeds::dots)},
                                     {mw::tr("Ghosts"), sumOf(&Deeds::ghosts)},
                                     {mw::tr("Rescues"), sumOf(&Deeds::rescues)},
                                     {mw::tr("Falls"), sumOf(&Deeds::falls)}}};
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
        return mw::tr("A slowed game wins no star and sets no record.");
    if (run.winsMedals() && run.spec().difficulty == Difficulty::Relaxed)
        return mw::tr("Relaxed wins the first medal only.");
    std::optional<Mark> author = run.markToBeat();
    if (run.race() != nullptr && run.race()->who() == Rival::Author)
        author = run.race()->finish();
    QStringList lines;
    if (author)
        lines << marginText(run.mark() - *author,
                            {mw::tr("%1 under the time to beat"), mw::tr("%1 over the time to beat"),
                             mw::tr("%1 over the score to beat"), mw::tr("%1 under the score to beat")});
    if (const std::optional<Mark> best = run.outcome().before.best; best && run.spec().difficulty != Difficulty::Hard)
        lines << marginText(run.mark() - *best, {mw::tr("%1 faster than your best"), mw::tr("%1 slower than your best"),
                                                 mw::tr("%1 more than your best"), mw::tr("%1 less than your best")});
    return lines.join(" · ");
}

} // namespace

Theme themeOf(const Run& run, const Profile& profile) {
    return themeOrDefault(profile.settings().theme).withColorsOf(run.level());
}

WaitingCard::WaitingCard(const QString& above, const QString& heading) : CardScreen(heading) {
    setFocusPolicy(Qt::StrongFocus);
    body().insertWidget(0, centeredLabel(above, "term"));
}

void WaitingCard::addScrolling(QWidget* content) {
    m_scroll = new FittedScrollArea;
    addScrollArea(m_scroll, content);
}

void WaitingCard::addPrompt(const QString& text) {
    QLabel* prompt = centeredLabel(text, "prompt");
    prompt->setContentsMargins(0, 10, 0, 0);
    body().addWidget(prompt);
    setPrompt(prompt);
}

void WaitingCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    // Shift, Alt, the function keys and the like are on their way to something else.
    const bool isCommand = key >= Qt::Key_Shift || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (m_scroll != nullptr && m_scroll->verticalScrollBar()->maximum() > 0 &&
        (key == Qt::Key_Up || key == Qt::Key_Down))
        m_scroll->verticalScrollBar()->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderPageStepSub
                                                                       : QScrollBar::SliderPageStepAdd);
    else if (key == Qt::Key_Escape || isCommand)
        CardScreen::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit passed();
}

void WaitingCard::mousePressEvent(QMouseEvent*) {
    if (!isGuarded())
        emit passed();
}

WaitingCard* mazeCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const Level& level = run.level();
    const Round round = run.state().round;
    const int count = static_cast<int>(campaign.levels.size());
    const bool isCounted = run.kind() != RunKind::Endless && count > 1 && round <= count;
    auto* card =
        new WaitingCard(isCounted ? mw::tr("Maze %1 of %2").arg(round).arg(count) : mw::tr("Round %1").arg(round),
                        excerptOf(level.name, longestCardName, mw::tr("Get ready")));
    card->setObjectName("mazeCard");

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
    card->addPrompt(mw::tr("Press any key to start"));
    return card;
}

WaitingCard* tallyCard(const Run& run, const Profile& profile) {
    const RoundResult& result = run.result();
    const QLocale locale;
    auto* card = new WaitingCard(excerptOf(run.level().name, longestCardName, mw::tr("Round %1").arg(result.round)),
                                 wordsOf(gaugeOf(run.stage(), run.state())).cheer);
    card->setObjectName("tallyCard");
    const bool isBestTime = run.outcome().isBest && !run.mark().isScore;
    card->addText("+" + locale.toString(qlonglong{result.score}), "figure");
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run),
                                  run.outcome().won.count() > 0 || run.outcome().isBest ? std::optional(look::accent)
                                                                                        : std::nullopt),
                    1);
    addFigureTiles(stage, {{formatTime(result.time), isBestTime ? mw::tr("Your best time!") : mw::tr("Time")},
                           countTile(result.ghostsEaten, mw::tr("Ghost"), mw::tr("Ghosts")),
                           {locale.toString(result.fruitEaten), mw::tr("Fruit")}});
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
    card->addPrompt(
        run.isOnFirstMaze()
            ? mw::tr("Press any key to go on, or %1 to try again").arg(keyName(retryKeyOf(profile.settings())))
            : mw::tr("Press any key to go on"));
    card->guardKeys();
    return card;
}

CardScreen* pauseCard(const Run& run, const Profile& profile, const GameScene& shown) {
    auto* card = new CardScreen(mw::tr("Paused"));
    card->setObjectName("pauseScreen");
    card->addStage(themeOf(run, profile)).addWidget(new MomentPicture(run.stage(), run.state(), profile, shown));
    if (run.spec().isOwnGame())
        card->addText(captionOf(run.spec()));
    return card;
}

CardScreen* endingCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const RoundResult total = run.total();
    auto* card = new CardScreen(mw::tr("You won!"));
    card->setObjectName("endingScreen");
    card->addText(excerptOf(campaign.name, longestCardName, mw::tr("The last maze is cleared")), "term");
    addScore(*card, run, profile);
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run), look::accent, castOf(campaign)), 1);
    std::vector<std::array<QString, 2>> effort{{formatTime(total.time), mw::tr("Time")},
                                               countTile(total.deaths, mw::tr("Life lost"), mw::tr("Lives lost"))};
    std::vector<std::array<QString, 2>> catches{countTile(total.ghostsEaten, mw::tr("Ghost"), mw::tr("Ghosts")),
                                                {QLocale().toString(total.fruitEaten), mw::tr("Fruit")}};
    int medals = 0;
    for (const RoundResult& maze : run.progress().cleared)
        medals += profile.recordOf(campaign, maze.round).medals.count();
    if (run.winsMedals())
        catches.push_back(countTile(medals, mw::tr("Medal"), mw::tr("Medals")));
    if (campaign.levels.size() > 1 || run.progress().continues > 0)
        catches.push_back(countTile(run.progress().continues, mw::tr("Continue"), mw::tr("Continues")));
    addFigureTiles(card->body(), effort);
    addFigureTiles(card->body(), catches);
    if (run.spec().isTogether())
        addDeeds(stage, run, run.progress().cleared);
    return card;
}

CardScreen* lastMazeCard(const Run& run, const Profile& profile) {
    auto* card = new CardScreen(mw::tr("That was the last maze"));
    card->setObjectName("lastMazeScreen");
    addScore(*card, run, profile);
    card->addText(mw::tr("Clear every maze in one run to see the ending."), "rules");
    QBoxLayout& stage = card->addStage(themeOf(run, profile));
    stage.addWidget(new CastScene(profile.settings(), fishOf(run)), 1);
    addTrail(stage, run, profile);
    return card;
}

QString gameOverHeading(const Run& run) {
    if (run.kind() == RunKind::Rush && run.state().phase == Phase::Cleared)
        return mw::tr("Time is up!");
    return hasMissedPoints(run.stage(), run.state()) ? mw::tr("Too few points") : mw::tr("Game over");
}

CardScreen* gameOverCard(const Run& run, const Profile& profile, const GameScene& shown) {
    auto* card = new CardScreen(gameOverHeading(run));
    card->setObjectName("gameOverScreen");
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
        {centeredLabel(
             catcher ? mw::tr("%1 caught you").arg(excerptOf(ghosts[*catcher].title.toStdString(), longestCardName))
                     : mw::tr("Time ran out"),
             "subheading"),
         centeredLabel(excerptOf(run.level().name, longestCardName, mw::tr("Round %1").arg(run.state().round)),
                       "option"),
         meterOf(mw::tr("%1: %2").arg(goal.title, goal.figure), gauge.done, gauge.total)},
        {8, 8, 8, 0}, 4);
    QLayout* verdict = makeColumn(nullptr, {{star, 1}, words->parentWidget()});
    stage.addLayout(makeRow(nullptr, {{verdict, 2}, {new MomentPicture(run.stage(), last.state(), profile, shown), 3}},
                            noMargins, 12),
                    1);
    std::vector<RoundResult> mazes = run.progress().cleared;
    addFigureTiles(stage,
                   {countTile(static_cast<int>(mazes.size()), mw::tr("Maze cleared"), mw::tr("Mazes cleared")),
                    countTile(run.total().ghostsEaten + run.result().ghostsEaten, mw::tr("Ghost"), mw::tr("Ghosts")),
                    {formatTime(run.total().time + run.result().time), mw::tr("Time")}});
    mazes.push_back(run.result());
    if (run.spec().isTogether())
        addDeeds(stage, run, mazes);
    addTrail(stage, run, profile);
    if (run.spec().isOwnGame())
        card->addText(mw::tr("%1 · Round %2").arg(captionOf(run.spec()), QString::number(run.state().round.value())));
    if (run.kind() == RunKind::TakenOver)
        card->addText(mw::tr("A game taken over from a replay sets no score."));
    else if (run.progress().isForfeit)
        card->addText(mw::tr("A game played with the lens sets no score."));
    if (run.canContinue())
        card->addText(mw::tr("Go on with all your lives, from 0 points."), "rules");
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
    const QStringList choices{
        mw::tr("Nobody"), best ? mw::tr("Best, %1").arg(markText(best->finish())) : mw::tr("Best (none)"),
        author ? mw::tr("%1, %2").arg(maker, markText(author->finish())) : mw::tr("Pacer (none)")};
    auto* row = new OptionRow(mw::tr("Race"), choices, static_cast<int>(profile.settings().rival));
    row->setObjectName("rival");
    QObject::connect(row, &OptionRow::chosen, &profile,
                     [&profile](int index) { profile.setSetting(&Settings::rival, static_cast<Rival>(index)); });
    return row;
}

} // namespace mw
