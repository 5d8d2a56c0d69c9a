#pragma once

#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace mw::test {

/// A gamepad that SDL takes for a real one.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
        m_joystick = SDL_JoystickOpen(index);
    }
    ~VirtualPad() {
        if (SDL_JoystickGetAttached(m_joystick))
            unplug();
        SDL_JoystickClose(m_joystick);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    bool waitUntilOpened() const {
        return QTest::qWaitFor(
            [this] { return SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(m_joystick)) != nullptr; });
    }
    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    void tilt(Sint16 x, Sint16 y) {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX, x);
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY, y);
    }
    void unplug() const {
        // A pad's index changes as others go.
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
    }

private:
    SDL_Joystick* m_joystick;
};

} // namespace mw::test
