#include "app/shell/versus/versus_flow.h"

#include "app/play/game_loop.h"
#include "app/play/input/controls.h"
#include "app/shell/arcade_page.h"
#include "app/shell/front_menus.h"
#include "app/shell/game_flow.h"
#include "app/shell/playable.h"
#include "app/shell/store/profile.h"
#include "app/shell/versus/join_screen.h"
#include "app/shell/versus/seat_row.h"
#include "engine/io/translate.h"
#include "engine/render/theme.h"
#include "engine/sim/versus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>

#include <algorithm>

namespace mw {
namespace {

/// All that the level picker can play.
std::vector<LevelChoice> versusMazes(const Profile& profile, const std::shared_ptr<const Course>& builtIn) {
    std::vector<LevelChoice> mazes = campaignChoices(profile, builtIn->campaign());
    for (LevelChoice& maze : mazes)
        maze.course = builtIn;
    for (const auto list : {folderChoices, recentChoices})
        for (LevelChoice& maze : list(profile, Profile::levelFolder()))
            if (maze.course)
                mazes.push_back(std::move(maze));
    return mazes;
}

} // namespace

VersusFlow::VersusFlow(ArcadePage& page, const Controls& controls)
    : QObject(&page), m_page(page), m_controls(controls) {
    connect(&controls, &Controls::padUnplugged, this, [this](PadId pad) {
        if (reseat(Controller::ofPad(pad), Controller::unplugged()) && isInMatch())
            m_page.flow().pause();
    });
    connect(&controls, &Controls::padNoticed, this, [this](PadId pad) {
        if (std::ranges::count(m_plan.seating, Controller::ofPad(pad)) == 0)
            reseat(Controller::unplugged(), Controller::ofPad(pad));
    });
}

bool VersusFlow::isInMatch() const {
    return m_page.loop().match() != nullptr && m_page.loop().match()->hasSeats();
}

bool VersusFlow::reseat(const Controller& from, const Controller& to) {
    const auto seat = std::ranges::find(m_plan.seating, from);
    if (seat == m_plan.seating.end())
        return false;
    *seat = to;
    m_page.loop().seats().assign(m_plan.seating);
    emit seatingChanged();
    return true;
}

void VersusFlow::open(const LevelChoice& maze, std::function<void()> back) {
    m_plan.maze = maze;
    m_plan.seating.clear();
    m_back = std::move(back);
    showJoin();
}

void VersusFlow::showJoin() {
    std::erase(m_plan.seating, Controller::unplugged());
    const Profile& profile = m_page.profile();
    auto* screen = new JoinScreen(m_plan, versusMazes(profile, m_page.menus().builtIn()),
                                  themeOrDefault(profile.settings().theme));
    connect(screen, &JoinScreen::startRequested, this, &VersusFlow::start);
    connect(&m_controls, &Controls::padUnplugged, screen,
            [screen](PadId pad) { screen->leave(Controller::ofPad(pad)); });
    m_page.menus().present(screen);
    screen->setBack(m_back);
}

void VersusFlow::start(const VersusPlan& plan) {
    m_plan = plan;
    const int seats = static_cast<int>(plan.seating.size());
    Campaign campaign = plan.maze.course->campaign();
    for (Level& level : campaign.levels)
        level = withGhostsForVersus(std::move(level), seats);
    const auto course = Course::from(std::move(campaign));
    if (!course) {
        m_page.setScreen(messageCard(tr("That maze cannot be played by %1").arg(seats),
                                     toText(course.error().problems.front().message), [this] { showJoin(); }));
        return;
    }
    GameSetup setup{*course, std::max(plan.maze.round, 1), freshSeed()};
    setup.versus = VersusSetup{seats, plan.goal};
    m_page.loop().seats().assign(plan.seating);
    m_page.flow().play(setup, Purpose::Play);
}

CardScreen* VersusFlow::makeResultCard() {
    const auto& versus = m_page.loop().match()->state().versus;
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
    return card;
}

void VersusFlow::addSeatNotice(CardScreen& card) {
    QLabel* notice = plainLabel({}, "news");
    notice->setObjectName("seatNotice");
    notice->setAlignment(Qt::AlignCenter);
    card.body().addWidget(notice);
    const auto tell = [this, notice] {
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
    tell();
    connect(this, &VersusFlow::seatingChanged, notice, tell);
}

} // namespace mw
