#include "app/play/input/gamepads.h"

#include <QGuiApplication>
#include <QWidget>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// Starting SDL scans for devices, which must not hold up the window.
constexpr std::chrono::milliseconds padStartDelay{400};
constexpr std::chrono::milliseconds padPollInGame{4};
constexpr std::chrono::milliseconds padPollInMenu{40};
constexpr std::chrono::milliseconds padPollIdle{400};

static_assert(static_cast<int>(PadButton::Start) == SDL_CONTROLLER_BUTTON_START &&
              static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

} // namespace

Direction stickDirection(QPointF tilt, Direction before) {
    constexpr qreal enter = 0.5;
    constexpr qreal keep = 0.35;
    constexpr qreal leadToTurn = 1.25;
    const auto along = [tilt](Direction direction) {
        const auto [x, y] = offset(direction);
        return tilt.x() * x + tilt.y() * y;
    };
    const Direction strongest = std::ranges::max(allDirections, {}, along);
    if (along(before) >= keep && along(strongest) < std::max(enter, along(before) * leadToTurn))
        return before;
    return along(strongest) >= enter ? strongest : Direction::None;
}

Gamepads::Gamepads(QWidget& view) : m_view(view) {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    QTimer::singleShot(padStartDelay, this, &Gamepads::start);
}

Gamepads::~Gamepads() {
    for (const auto& [pad, state] : m_pads)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    // Otherwise SDL swallows SIGTERM and Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!m_started) {
        qWarning("Gamepads are unavailable: %s", SDL_GetError());
        return;
    }
    openAll();
    poll();
}

void Gamepads::setFastPolling(bool isFast) {
    m_pollsFast = isFast;
    if (m_started)
        schedule();
}

void Gamepads::schedule() {
    const auto busy = m_pollsFast ? padPollInGame : padPollInMenu;
    const auto interval = m_listening && !m_pads.empty() ? busy : padPollIdle;
    if (!m_timer.isActive() || m_timer.intervalAsDuration() != interval)
        m_timer.start(interval);
}

void Gamepads::poll() {
    // SDL hears a pad whichever program has the focus. What was pressed while another had it is dropped.
    // So is what is pressed under the wait cursor, when Qt holds back the keys and the mouse.
    const bool inFront = m_view.isVisible() && m_view.isActiveWindow() && QGuiApplication::overrideCursor() == nullptr;
    m_listening = m_listening && inFront;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event);
    m_listening = inFront;
    // Sticks are read after the events, when both axes are known.
    for (const auto& [id, pad] : m_pads)
        m_listening ? setStick(id, stickDirection(pad.tilt, pad.stick)) : releaseAll(id);
    schedule();
}

void Gamepads::openAll() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const PadId pad = SDL_JoystickGetDeviceInstanceID(index);
        if (!m_pads.contains(pad) && SDL_IsGameController(index) && SDL_GameControllerOpen(index) != nullptr) {
            m_pads[pad] = {};
            emit plugged(pad);
        }
    }
}

void Gamepads::close(PadId pad) {
    if (!m_pads.contains(pad))
        return;
    releaseAll(pad);
    m_pads.erase(pad);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    emit unplugged(pad);
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        openAll();
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        close(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (m_listening && m_pads.contains(event.cbutton.which) &&
            event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            setButton(event.cbutton.which, static_cast<PadButton>(event.cbutton.button),
                      event.type == SDL_CONTROLLERBUTTONDOWN);
    } else if (event.type == SDL_CONTROLLERAXISMOTION && m_pads.contains(event.caxis.which)) {
        const qreal tilt = event.caxis.value / qreal{SDL_JOYSTICK_AXIS_MAX};
        if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
            m_pads[event.caxis.which].tilt.setX(tilt);
        else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
            m_pads[event.caxis.which].tilt.setY(tilt);
    }
}

void Gamepads::setButton(PadId pad, PadButton button, bool down) {
    if (down && m_pads[pad].down.insert(button).second)
        emit pressed(pad, button);
    else if (!down && m_pads[pad].down.erase(button) > 0)
        emit released(pad, button);
}

void Gamepads::setStick(PadId pad, Direction direction) {
    if (std::exchange(m_pads[pad].stick, direction) != direction)
        emit tilted(pad, direction);
}

void Gamepads::releaseAll(PadId pad) {
    setStick(pad, Direction::None);
    for (const PadButton button : std::exchange(m_pads[pad].down, {}))
        emit released(pad, button);
}

} // namespace mw
