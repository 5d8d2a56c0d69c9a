#include "app/shell/seats/versus_screen.h"

#include "app/play/game_loop.h"
#include "app/shell/playable.h"
#include "app/shell/run/cast_scene.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/seats/seat_row.h"
#include "engine/render/theme.h"
#include "engine/words/goal_words.h"

#include <QBoxLayout>
#include <QLocale>

#include <bit>

namespace mw {
namespace {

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

} // namespace

VersusScreen::VersusScreen(const Arcade& arcade, const RunSpec& spec, SeatPlan plan)
    : PlayScreen(arcade, spec), m_plan(std::move(plan)) {}

void VersusScreen::restart() {
    m_arcade.screens.close(*this, new VersusScreen(m_arcade, run().spec().again(freshSeed()), m_plan));
}

CardScreen* VersusScreen::makeGameOverCard() {
    const auto& versus = run().state().versus;
    const QLocale locale;
    auto* card = new CardScreen(tr("%1 wins!").arg(seatName(versus.winner)));
    card->setObjectName("versusResult");
    QBoxLayout& stage = card->addStage(themeOf(run(), m_arcade.profile));
    stage.addWidget(
        new CastScene(m_arcade.profile.settings(), {PlayerSprite{.seat = versus.winner}}, seatColor(versus.winner)), 1);
    const auto figures = matchFiguresOf(run().timeline());
    std::vector<SeatRow::Entry> entries(versus.seatCount);
    for (int seat = 0; seat < versus.seatCount; ++seat)
        entries[seat] = {locale.toString(qlonglong{versus.seats[seat].score}),
                         controllerName(m_arcade.loop.seats().seating()[seat]),
                         true,
                         seat == versus.winner,
                         {{tr("Catches"), locale.toString(figures[seat].catches)},
                          {tr("Dots"), locale.toString(figures[seat].dots)},
                          {tr("Ghosts"), locale.toString(figures[seat].ghosts)},
                          {tr("As player"), formatTime(figures[seat].asPlayer).chopped(3)}}};
    stage.addWidget(new SeatRow(std::move(entries)));
    menus().addSeatNotice(*card);
    card->addButton("restart", tr("Rematch"), [this] { restart(); });
    card->addButton("rejoin", tr("Change players or maze"), [this] {
        m_plan.seating = m_arcade.loop.seats().seating();
        m_arcade.screens.close(*this, new JoinScreen(m_arcade, m_plan));
    });
    menus().addReplayButtons(*card);
    menus().addLeaveButton(*card, tr("Leave Versus"));
    return card;
}

} // namespace mw
