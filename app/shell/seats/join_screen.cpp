#include "app/shell/screens/menus.h"
#include "editor/platform/system.h"

#include "app/play/game_loop.h"
#include "app/play/input/controls.h"
#include "app/play/input/menu_keys.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/seats/seat_row.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"
#include "engine/words/goal_words.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <bit>
#include <iterator>
#include <ranges>

namespace mw {
namespace {

constexpr std::array<Score, 7> versusGoals{1000, 2000, 3000, 5000, 10000, 20000, 50000};
constexpr std::size_t fewestSeats = 2;

/// All that Levels shows, after the built-in campaigns for Together. The files are not read yet.
std::vector<LevelChoice> mazesToShare(const std::shared_ptr<const Course>& builtIn, bool isVersus) {
    const std::vector<LevelChoice> campaigns = builtInChoices(builtIn);
    std::vector<LevelChoice> mazes = isVersus ? std::vector<LevelChoice>() : campaigns;
    for (const LevelChoice& campaign : campaigns)
        std::ranges::move(mazesOf(campaign), std::back_inserter(mazes));
    for (const auto list : {folderChoices, recentChoices})
        std::ranges::move(list(platform::levelFolder()), std::back_inserter(mazes));
    return mazes;
}

QString mazeRowTitle(const LevelChoice& maze) {
    return maze.hasMazes() ? tr("%1 campaign").arg(maze.title) : maze.title;
}

SeatRow::Entry joinEntryOf(const Controller& controller, bool isKeptRun) {
    if (controller == Controller::missing())
        return {tr("Free"), isKeptRun ? tr("Press to join") : tr("Join, or add a bot"), false};
    if (controller.skill)
        return {controllerName(controller), isKeptRun ? tr("Plays on") : tr("Choose to change")};
    return {controllerName(controller), tr("%1: leave").arg(leaveKeyName(controller.kind))};
}

struct MatchFigures {
    int catches = 0;
    int dots = 0;
    int ghosts = 0;
    Ticks asPlayer = 0;
};

/// By seat. The game keeps no such count, so the match is played through again.
std::array<MatchFigures, maxSeats> matchFiguresOf(const Timeline& match) {
    std::array<MatchFigures, maxSeats> figures{};
    Game game(match.setup());
    for (const Input& input : match.inputs()) {
        MatchFigures& player = figures[game.state().versus.playerSeat];
        player.asPlayer += Ticks{isOnTheClock(game.state())};
        const Events events = game.advance(input);
        const auto& versus = game.state().versus;
        player.dots += int{events.has(Event::DotEaten) || events.has(Event::EnergizerEaten)};
        player.ghosts += events.has(Event::GhostEaten) ? std::popcount(game.state().ghostsMet) : 0;
        if (events.has(Event::Caught) && versus.catcher >= 0 && versus.winner != versus.playerSeat)
            ++figures[versus.catcher].catches;
    }
    return figures;
}

/// What Versus adds to a game: the result, and a rematch.
class VersusScreen : public PlayScreen {
public:
    VersusScreen(const Arcade& arcade, const RunSpec& spec, SeatPlan plan)
        : PlayScreen(arcade, spec), m_plan(std::move(plan)) {}

protected:
    CardScreen* makeGameOverCard() override {
        const auto& versus = run().state().versus;
        auto* card = new CardScreen("versusResult", mw::tr("%1 wins!").arg(seatName(versus.winner)));
        QBoxLayout& stage = card->addStage(themeOf(run(), m_arcade.profile));
        stage.addWidget(
            new CastScene(m_arcade.profile.settings(), {PlayerSprite{.seat = versus.winner}}, seatColor(versus.winner)),
            1);
        const auto figures = matchFiguresOf(run().timeline());
        std::vector<SeatRow::Entry> entries(versus.seatCount);
        for (int seat = 0; seat < versus.seatCount; ++seat)
            entries[seat] = {numberText(versus.seats[seat].score),
                             controllerName(m_arcade.loop.seats().seating()[seat]),
                             true,
                             seat == versus.winner,
                             {{mw::tr("Catches"), numberText(figures[seat].catches)},
                              {mw::tr("Dots"), numberText(figures[seat].dots)},
                              {mw::tr("Ghosts"), numberText(figures[seat].ghosts)},
                              {mw::tr("As player"), formatTime(figures[seat].asPlayer).chopped(3)}}};
        stage.addWidget(new SeatRow(std::move(entries)));
        addSeatNotice(*card);
        card->addButton("restart", mw::tr("Rematch"), [this] { restart(); });
        card->addButton("rejoin", mw::tr("Change players or maze"), [this] {
            m_plan.seating = m_arcade.loop.seats().seating();
            m_arcade.screens.close(*this, joinScreen(m_arcade, m_plan));
        });
        addReplayButtons(*card);
        addLeaveButton(*card, mw::tr("Leave Versus"));
        return card;
    }

    void restart() override {
        m_arcade.screens.close(*this, new VersusScreen(m_arcade, run().spec().again(freshSeed()), m_plan));
    }

private:
    SeatPlan m_plan;
};

class JoinScreen : public CardScreen, public PadListener, public LetterListener {
public:
    JoinScreen(const Arcade& arcade, const SeatPlan& plan)
        : JoinScreen(arcade, plan,
                     plan.isVersus
                         ? mw::tr("One of you is the player and scores, and the others steer ghosts. Catch the "
                                  "player to take their place and a quarter of their points.")
                         : mw::tr("Share the maze, the score and the lives. Whoever is caught floats in a bubble "
                                  "until a partner touches it.")) {
        std::erase(m_plan.seating, Controller::missing());
        m_mazes = mazesToShare(arcade.builtIn, plan.isVersus);
        m_seats->setFocusPolicy(Qt::TabFocus);
        m_seats->setCursor(Qt::PointingHandCursor);
        auto* preview = new LevelPreview(themeOrDefault(arcade.profile.settings().theme));
        QBoxLayout* column = makeColumn(nullptr, {}, noMargins, 2);
        body().addLayout(makeRow(nullptr, {{column, 3}, {preview, 2}}, noMargins, 16));
        addMazeRow(*column, preview);
        column->addWidget(plan.isVersus ? makeGoalRow() : makeDifficultyRow(arcade.profile));
        for (OptionRow* row : findChildren<OptionRow*>())
            row->setValueWidth(300);
        addStart(*column);
    }

    JoinScreen(const Arcade& arcade, const RunSpec& kept)
        : JoinScreen(arcade, {}, mw::tr("Take your seats again to go on with %1.").arg(captionOf(kept))) {
        m_isKeptRun = true;
        for (const std::optional<Skill>& bot : kept.bots | std::views::take(kept.seats()))
            m_plan.seating.push_back(bot ? Controller::ofBot(*bot) : Controller::missing());
        for (const Controller& last : arcade.loop.seats().seating())
            if (!last.skill)
                join(last);
        addStart(body());
    }

    bool takePress(PadId pad, PadButton button) override {
        return button == PadButton::B ? leave(Controller::ofPad(pad)) : join(Controller::ofPad(pad));
    }

protected:
    /// A controller's first press takes a seat, and does nothing else.
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto& press = static_cast<QKeyEvent&>(*event);
        // A gamepad works menus with arrow keys that the program makes up.
        const auto key = press.spontaneous() ? seatKeyOf(press) : std::nullopt;
        if (!key)
            return false;
        return key->direction == Direction::None ? leave(key->controller) : join(key->controller);
    }

private:
    JoinScreen(const Arcade& arcade, SeatPlan plan, const QString& rules)
        : CardScreen("joinScreen", plan.isVersus ? mw::tr("Versus") : mw::tr("Together"), 920), m_arcade(arcade),
          m_plan(std::move(plan)), m_seats(new SeatRow({joinEntryOf({}, false)})) {
        body().setContentsMargins(24, 12, 24, 14);
        addText(rules, "rules");
        body().addWidget(m_seats);
        m_hint = addText({}, "news");
        m_hint->setObjectName("joinHint");
        connect(m_seats, &SeatRow::pressed, this, &JoinScreen::changeSeat);
        connect(&arcade.controls, &Controls::padUnplugged, this, [this](PadId pad) { leave(Controller::ofPad(pad)); });
    }

    void addMazeRow(QBoxLayout& column, LevelPreview* preview) {
        auto planned =
            std::ranges::find_if(m_mazes, [&](const LevelChoice& maze) { return maze.isSameAs(m_plan.maze); });
        // One maze of a user's campaign is not in the list.
        if (planned == m_mazes.end())
            planned = m_plan.maze.course ? m_mazes.insert(m_mazes.begin(), m_plan.maze) : m_mazes.begin();
        const int chosen = static_cast<int>(planned - m_mazes.begin());
        QStringList titles;
        for (const LevelChoice& maze : m_mazes)
            titles << mazeRowTitle(maze);
        auto* row = makeNamed<OptionRow>("maze", mw::tr("Maze"), titles, chosen);
        column.addWidget(row);
        const auto chooseMaze = [this, row, preview](int index) {
            LevelChoice& maze = m_mazes[static_cast<std::size_t>(index)];
            maze.read();
            row->renameChosen(mazeRowTitle(maze));
            m_plan.maze = maze;
            preview->setLevel(maze.hasMazes() ? maze.course->campaign().levels.front() : maze.level);
        };
        connect(row, &OptionRow::chosen, this, chooseMaze);
        chooseMaze(chosen);
    }

    OptionRow* makeGoalRow() {
        QStringList goals;
        for (const Score goal : versusGoals)
            goals << mw::tr("%1 points").arg(numberText(goal));
        auto* row = new OptionRow(mw::tr("First to"), goals,
                                  static_cast<int>(std::ranges::find(versusGoals, m_plan.goal) - versusGoals.begin()));
        row->setObjectName("goal");
        connect(row, &OptionRow::chosen, this,
                [this](int index) { m_plan.goal = versusGoals[static_cast<std::size_t>(index)]; });
        return row;
    }

    void addStart(QBoxLayout& column) {
        addMenuButton(*this, column, "start", mw::tr("Start"), [this] { start(); });
        addMenuButton(*this, column, "back", mw::tr("Back"), [this] { goBack(); });
        for (QWidget* part : findChildren<QWidget*>())
            part->installEventFilter(this);
        followKeyboard(this, [this] { showSeats(); });
    }

    /// This and leave() return whether they changed anything.
    bool join(const Controller& controller) {
        Seating& seating = m_plan.seating;
        if (std::ranges::count(seating, controller) > 0)
            return false;
        if (const auto free = std::ranges::find(seating, Controller::missing()); free != seating.end())
            *free = controller;
        else if (!m_isKeptRun && std::ssize(seating) < maxSeats)
            seating.push_back(controller);
        else
            return false;
        showSeats();
        return true;
    }

    bool leave(const Controller& controller) {
        const auto seat = std::ranges::find(m_plan.seating, controller);
        if (seat == m_plan.seating.end())
            return false;
        if (m_isKeptRun)
            *seat = Controller::missing();
        else
            m_plan.seating.erase(seat);
        showSeats();
        return true;
    }

    /// A free seat goes through the bots and back to free. A person leaves theirs.
    void changeSeat(int seat) {
        Seating& seating = m_plan.seating;
        seat = std::min(seat, static_cast<int>(seating.size()));
        const auto sitter = seating.begin() + seat;
        if (sitter == seating.end())
            seating.push_back(Controller::ofBot(allSkills.front()));
        else if (!sitter->skill)
            leave(Controller(*sitter));
        else if (m_isKeptRun)
            return;
        else if (sitter->skill == allSkills.back())
            seating.erase(sitter);
        else
            sitter->skill = allSkills[ordinal(*sitter->skill) + 1];
        m_seats->choose(seat);
        showSeats();
    }

    void start() {
        const Seating& seating = m_plan.seating;
        if (std::ranges::count(seating, Controller::missing()) > 0) {
            m_hint->setText(mw::tr("Every seat must be taken. Press a direction key or a gamepad button to join."));
        } else if (std::ranges::all_of(seating, [](const Controller& seat) { return seat.skill.has_value(); })) {
            m_hint->setText(mw::tr("Nobody has joined yet. Press a direction key or a gamepad button."));
        } else if (seating.size() < fewestSeats) {
            m_hint->setText(mw::tr("It takes at least two. Let a friend join, or choose a free seat to add a bot."));
        } else {
            m_arcade.loop.seats().assign(seating);
            m_isKeptRun ? m_arcade.screens.close(*this) : startNewGame();
            return;
        }
        setRole(*m_hint, "fault");
    }

    void startNewGame() {
        if (!m_plan.maze.course) {
            m_arcade.screens.push(errorCard(mw::tr("That level cannot be played yet"), m_plan.maze.fault));
            return;
        }
        const int seats = static_cast<int>(m_plan.seating.size());
        RunSpec spec{{m_plan.maze.course, m_plan.maze.firstRound(), freshSeed()}};
        std::ranges::transform(m_plan.seating, spec.bots.begin(), &Controller::skill);
        if (!m_plan.isVersus) {
            spec.game.players = seats;
            spec.difficulty = m_arcade.profile.settings().difficulty;
            m_arcade.screens.close(*this, new PlayScreen(m_arcade, spec));
            return;
        }
        Campaign campaign = spec.campaign();
        for (Level& level : campaign.levels)
            level = withGhostsForVersus(std::move(level), seats);
        const auto course = Course::from(std::move(campaign));
        if (!course) {
            m_arcade.screens.push(messageCard(mw::tr("That maze cannot be played by %1").arg(seats),
                                              toText(course.error().problems.front().message)));
            return;
        }
        spec.kind = RunKind::Versus;
        spec.game.course = *course;
        spec.game.versus = VersusSetup{seats, m_plan.goal};
        m_arcade.screens.close(*this, new VersusScreen(m_arcade, spec, m_plan));
    }

    void showSeats() {
        Seating shown = m_plan.seating;
        if (!m_isKeptRun)
            shown.resize(maxSeats, Controller::missing());
        std::vector<SeatRow::Entry> entries(shown.size());
        std::ranges::transform(shown, entries.begin(),
                               [this](const Controller& seat) { return joinEntryOf(seat, m_isKeptRun); });
        m_seats->setEntries(std::move(entries));
        m_hint->setText(
            std::ranges::count(shown, Controller::missing()) == 0
                ? mw::tr("Every seat is taken.")
                : mw::tr("To join, press an arrow key, one of %1 or %2, or a gamepad button.")
                      .arg(controllerName({ControllerKind::Wasd, {}}), controllerName({ControllerKind::Ijkl, {}})));
        setRole(*m_hint, "news");
    }

    const Arcade& m_arcade;
    SeatPlan m_plan;
    bool m_isKeptRun = false;
    std::vector<LevelChoice> m_mazes;
    SeatRow* m_seats;
    QLabel* m_hint;
};

} // namespace

Screen* joinScreen(const Arcade& arcade, const SeatPlan& plan) {
    return new JoinScreen(arcade, plan);
}

Screen* rejoinScreen(const Arcade& arcade, const RunSpec& kept) {
    return new JoinScreen(arcade, kept);
}

} // namespace mw
