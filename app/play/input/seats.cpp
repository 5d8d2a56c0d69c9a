#include "app/play/input/seats.h"

#include "app/play/input/key_bindings.h"
#include "engine/formats/translate.h"
#include "engine/words/bot_words.h"

#include <QKeyEvent>

#include <algorithm>

namespace mw {
namespace {

/// By ControllerKind, then by Direction.
constexpr std::array<std::array<Qt::Key, 5>, 3> seatKeyPlaces{
    {{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Backspace},
     {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q},
     {Qt::Key_I, Qt::Key_J, Qt::Key_K, Qt::Key_L, Qt::Key_U}}};

QString seatKeyName(ControllerKind kind, Direction direction) {
    return bindingName({seatKeyPlaces[ordinal(kind)][ordinal(direction)], true});
}

} // namespace

std::optional<SeatKey> seatKeyOf(const QKeyEvent& event) {
    if (isChord(event.modifiers()))
        return {};
    for (std::size_t kind = 0; kind < seatKeyPlaces.size(); ++kind) {
        const auto& places = seatKeyPlaces[kind];
        if (const auto found = std::ranges::find(places, bindingOf(event).key); found != places.end())
            return SeatKey{{static_cast<ControllerKind>(kind), {}}, static_cast<Direction>(found - places.begin())};
    }
    return {};
}

QString seatName(int seat) {
    return tr("P%1").arg(seat + 1);
}

QString controllerName(const Controller& controller) {
    const ControllerKind kind = controller.kind;
    if (controller.skill)
        return tr("%1 bot").arg(skillName(*controller.skill));
    if (kind == ControllerKind::Gamepad)
        return tr("Gamepad");
    if (kind == ControllerKind::Arrows)
        return tr("Arrows");
    QString name;
    for (const Direction direction : allDirections)
        name += seatKeyName(kind, direction);
    return name;
}

QString leaveKeyName(ControllerKind kind) {
    return kind == ControllerKind::Gamepad ? padButtonName(PadButton::B) : seatKeyName(kind, Direction::None);
}

bool Seats::reseat(const Controller& from, const Controller& to) {
    const auto seat = std::ranges::find(m_seating, from);
    if (seat != m_seating.end())
        *seat = to;
    return seat != m_seating.end();
}

InputLatch* Seats::latchOf(const Controller& controller) {
    const auto found = std::ranges::find(m_seating, controller);
    return found != m_seating.end() ? &m_latches[static_cast<std::size_t>(found - m_seating.begin())] : nullptr;
}

void Seats::release(Control control) {
    for (InputLatch& latch : m_latches)
        latch.release(control);
}

void Seats::clear() {
    for (InputLatch& latch : m_latches)
        latch.clear();
}

std::array<Direction, maxSeats> Seats::take(Phase phase) {
    std::array<Direction, maxSeats> directions{};
    std::ranges::transform(m_latches, directions.begin(), [phase](InputLatch& latch) { return latch.take(phase); });
    return directions;
}

} // namespace mw
