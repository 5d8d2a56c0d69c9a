#include "app/play/input/gamepads.h"

#include "app/play/input/stick.h"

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

/// A pad has five controls: the d-pad's four arms, and the stick in the place of Direction::None.
int padControl(SDL_JoystickID pad, Direction arm = Direction::None) {
    return pad * 5 + static_cast<int>(arm);
}

Direction armOfButton(int button) {
    constexpr std::array<int, 4> arms{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                      SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    return static_cast<Direction>(std::ranges::find(arms, button) - arms.begin());
}

} // namespace

Gamepads::Gamepads(QWidget& view) : m_view(view) {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    QTimer::singleShot(padStartDelay, this, &Gamepads::start);
}

Gamepads::~Gamepads() {
    for (const auto& [pad, tilt] : m_tilts)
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

void Gamepads::setUrgent(bool urgent) {
    m_urgent = urgent;
    if (m_started)
        schedule();
}

void Gamepads::schedule() {
    const auto busy = m_urgent ? padPollInGame : padPollInMenu;
    const auto interval = m_listening && !m_tilts.empty() ? busy : padPollIdle;
    if (!m_timer.isActive() || m_timer.intervalAsDuration() != interval)
        m_timer.start(interval);
}

void Gamepads::poll() {
    // SDL hears a pad whichever program has the focus. What was pressed while another had it is dropped.
    const bool inFront = m_view.isVisible() && m_view.isActiveWindow();
    m_listening = m_listening && inFront;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event);
    m_listening = inFront;
    if (m_listening) {
        // Only now, when both axes are known.
        for (const auto& [pad, tilt] : std::map(m_tilts)) {
            const auto held = m_held.find(padControl(pad));
            point(padControl(pad), stickDirection(tilt, held != m_held.end() ? held->second : Direction::None));
        }
    } else {
        releaseAll();
    }
    schedule();
}

void Gamepads::openAll() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const PadId pad = SDL_JoystickGetDeviceInstanceID(index);
        if (!m_tilts.contains(pad) && SDL_IsGameController(index) && SDL_GameControllerOpen(index) != nullptr)
            m_tilts[pad] = {};
    }
}

void Gamepads::close(PadId pad) {
    if (m_tilts.erase(pad) == 0)
        return;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    releaseAll();
    emit unplugged();
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        openAll();
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        close(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (m_listening)
            onButton(event.cbutton.which, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    } else if (event.type == SDL_CONTROLLERAXISMOTION && m_tilts.contains(event.caxis.which)) {
        const qreal tilt = event.caxis.value / qreal{SDL_JOYSTICK_AXIS_MAX};
        if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
            m_tilts[event.caxis.which].setX(tilt);
        else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
            m_tilts[event.caxis.which].setY(tilt);
    }
}

void Gamepads::onButton(PadId pad, int button, bool down) {
    if (const Direction arm = armOfButton(button); arm != Direction::None)
        point(padControl(pad, arm), down ? arm : Direction::None);
    else if (down && button == SDL_CONTROLLER_BUTTON_A)
        emit pressed(PadButton::Accept);
    else if (down && button == SDL_CONTROLLER_BUTTON_B)
        emit pressed(PadButton::Back);
    else if (down && button == SDL_CONTROLLER_BUTTON_START)
        emit pressed(PadButton::Start);
}

void Gamepads::point(int control, Direction direction) {
    Direction& held = m_held.try_emplace(control, Direction::None).first->second;
    if (std::exchange(held, direction) != direction)
        emit pointed({Device::Gamepad, control}, direction);
}

void Gamepads::releaseAll() {
    for (const auto& [control, direction] : m_held)
        point(control, Direction::None);
}

void Gamepads::repeatHeld() {
    for (const auto& [control, direction] : m_held)
        if (direction != Direction::None)
            emit pointed({Device::Gamepad, control}, direction);
}

} // namespace mw
