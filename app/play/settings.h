#pragma once

#include "engine/render/theme.h"
#include "engine/run/run.h"
#include "engine/scene/sprites.h"

#include <QString>

#include <array>

namespace mw {

enum class TouchControls : std::uint8_t { None, Pad, Stick };

/// What a key can be bound to. The first four are in the order of Direction.
enum class KeyAction : std::uint8_t { Up, Left, Down, Right, Pause, Mute };

/// A key that the player has bound.
struct Binding {
    Qt::Key key = Qt::Key_unknown;
    /// Whether it means the place that `key` has on a US keyboard, whatever is typed there.
    bool isPlace = false;

    bool operator==(const Binding&) const = default;
};

/// Two keys for each KeyAction; Qt::Key_unknown where there is none.
using KeyBindings = std::array<std::array<Binding, 2>, 6>;

/// In SDL's order.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right
};

/// One gamepad button for each KeyAction.
using PadBindings = std::array<PadButton, std::tuple_size_v<KeyBindings>>;

/// What the player has chosen, mostly on the settings screen.
struct Settings {
    int volumePercent = 70;
    bool muted = false;
    /// The id of a built-in theme.
    QString theme = "midnight";
    bool noFlash = false;
    int speedPercent = 100;
    bool fullScreen = false;
    TouchControls touchControls = TouchControls::None;
    KeyBindings keys{{{{{Qt::Key_Up}, {Qt::Key_W, true}}},
                      {{{Qt::Key_Left}, {Qt::Key_A, true}}},
                      {{{Qt::Key_Down}, {Qt::Key_S, true}}},
                      {{{Qt::Key_Right}, {Qt::Key_D, true}}},
                      {{{Qt::Key_P}, {}}},
                      {{{Qt::Key_M}, {}}}}};
    PadBindings padButtons{PadButton::Up,    PadButton::Left,  PadButton::Down,
                           PadButton::Right, PadButton::Start, PadButton::Back};
    /// Of the volume.
    int musicPercent = 70;
    bool reduceMotion = false;
    Difficulty difficulty = Difficulty::Normal;
    Rival rival = Rival::Nobody;
    Outfit outfit = Outfit::Plain;

    bool operator==(const Settings&) const = default;
};

/// The chosen theme, with the look that the fish wears.
inline Theme wornTheme(const Settings& settings) {
    Theme theme = themeOrDefault(settings.theme);
    theme.outfit = settings.outfit;
    return theme;
}

} // namespace mw
