#include "app/shell/versus/versus_screen.h"

#include "app/play/game_loop.h"
#include "app/play/input/controls.h"
#include "app/shell/playable.h"
#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"
#include "app/shell/versus/join_screen.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"
#include "engine/sim/versus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>

#include <algorithm>
#include <iterator>

namespace mw {
namespace {

/// All that Levels shows. The files are not read yet.
std::vector<LevelChoice> versusMazes(const std::shared_ptr<const Course>& builtIn) {
    std::vector<LevelChoice> mazes;
    for (const LevelChoice& campaign : builtInChoices(builtIn))
        std::ranges::move(mazesOf(campaign), std::back_inserter(mazes));
    for (const auto list : {folderChoices, recentChoices})
        std::ranges::move(list(Profile::levelFolder()), std::back_inserter(mazes));
    return mazes;
}

void startVersus(const Arcade& arcade, const Screen& join, const VersusPlan& plan) {
    if (!plan.maze.course) {
        arcade.screens.push(errorCard(VersusScreen::tr("That level cannot be played yet"), plan.maze.fault));
        return;
    }
    const int seats = static_cast<int>(plan.seating.size());
    Campaign campaign = plan.maze.course->campaign();
    for (Level& level : campaign.levels)
        level = withGhostsForVersus(std::move(level), seats);
    const auto course = Course::from(std::move(campaign));
    if (!course) {
        arcade.screens.push(messageCard(VersusScreen::tr("That maze cannot be played by %1").arg(seats),
                                        toText(course.error().problems.front().message)));
        return;
    }
    GameSetup setup{*course, std::max<Round>(plan.maze.round, 1), freshSeed()};
    setup.versus = VersusSetup{seats, plan.goal};
    arcade.screens.close(join, new VersusScreen(arcade, {setup, RunKind::Versus}, plan));
}

} // namespace

VersusScreen::VersusScreen(const Arcade& arcade, const RunSpec& spec, VersusPlan plan)
    : PlayScreen(arcade, spec), m_plan(std::move(plan)) {
    arcade.loop.seats().assign(m_plan.seating);
    connect(&arcade.controls, &Controls::padUnplugged, this, [this](PadId pad) {
        if (reseat(Controller::ofPad(pad), Controller::unplugged()))
            pause();
    });
    connect(&arcade.controls, &Controls::padNoticed, this, [this](PadId pad) {
        if (std::ranges::count(m_plan.seating, Controller::ofPad(pad)) == 0)
            reseat(Controller::unplugged(), Controller::ofPad(pad));
    });
}

bool VersusScreen::reseat(const Controller& from, const Controller& to) {
    const auto seat = std::ranges::find(m_plan.seating, from);
    if (seat == m_plan.seating.end())
        return false;
    *seat = to;
    m_arcade.loop.seats().assign(m_plan.seating);
    emit seatingChanged();
    return true;
}

void VersusScreen::restart() {
    m_arcade.screens.close(*this, new VersusScreen(m_arcade, run().spec().again(freshSeed()), m_plan));
}

CardScreen* VersusScreen::makePauseCard() {
    CardScreen* card = PlayScreen::makePauseCard();
    addSeatNotice(*card);
    return card;
}

CardScreen* VersusScreen::makeGameOverCard() {
    const auto& versus = run().state().versus;
    auto* card = new CardScreen(tr("%1 wins").arg(SeatRow::nameOf(versus.winner)), 560);
    card->setObjectName("versusResult");
    card->body().setContentsMargins(24, 14, 24, 14);
    std::vector<SeatRow::Entry> entries;
    entries.reserve(m_plan.seating.size());
    for (int seat = 0; const Controller& controller : m_plan.seating) {
        entries.push_back({QLocale().toString(qlonglong{versus.seats[static_cast<std::size_t>(seat)].score}),
                           controllerName(controller.kind), true, seat == versus.winner});
        ++seat;
    }
    auto* scores = new SeatRow;
    scores->setEntries(std::move(entries));
    card->body().addWidget(scores);
    addSeatNotice(*card);
    card->addButton("restart", tr("Rematch"), [this] { restart(); });
    card->addButton("rejoin", tr("Change players or maze"),
                    [this] { m_arcade.screens.close(*this, joinScreenFor(m_arcade, m_plan)); });
    addReplayButtons(*card);
    addLeaveButton(*card, tr("Leave Versus"));
    return card;
}

void VersusScreen::addSeatNotice(CardScreen& card) {
    QLabel* notice = plainLabel({}, "news");
    notice->setObjectName("seatNotice");
    notice->setAlignment(Qt::AlignCenter);
    card.body().insertWidget(1, notice);
    const auto updateNotice = [this, notice] {
        const auto empty = std::ranges::find(m_plan.seating, Controller::unplugged());
        if (empty == m_plan.seating.end()) {
            notice->setText(tr("Everyone has a controller again."));
            return;
        }
        notice->setText(tr("The gamepad of %1 was unplugged. Plug one in, or press a button on a spare one.")
                            .arg(SeatRow::nameOf(static_cast<int>(empty - m_plan.seating.begin()))));
        notice->show();
    };
    notice->hide();
    updateNotice();
    connect(this, &VersusScreen::seatingChanged, notice, updateNotice);
}

Screen* joinScreenFor(const Arcade& arcade, VersusPlan plan) {
    std::erase(plan.seating, Controller::unplugged());
    auto* screen =
        new JoinScreen(std::move(plan), versusMazes(arcade.builtIn), themeOrDefault(arcade.profile.settings().theme));
    QObject::connect(screen, &JoinScreen::startRequested, screen,
                     [&arcade, screen](const VersusPlan& agreed) { startVersus(arcade, *screen, agreed); });
    QObject::connect(&arcade.controls, &Controls::padUnplugged, screen,
                     [screen](PadId pad) { screen->leave(Controller::ofPad(pad)); });
    return screen;
}

} // namespace mw
