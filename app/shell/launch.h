#pragma once

#include "engine/level/random.h"
#include "engine/level/table.h"

#include <QString>

#include <optional>

class QApplication;

namespace mw {

/// Loads the translation for the user's locale, if there is one, for as long as the application object lasts.
void useUsersLanguage();

/// For output that programs read: English words, plain numbers and the system's errors in English.
void useFixedLanguage();

/// The dark look of every window, and the program's icon.
void applyAppStyle(QApplication& application);

enum class RendererChoice : std::uint8_t { Auto, OpenGl, Software };

/// What the command line asks of the window.
struct Launch {
    enum class Screen : std::uint8_t { Title, Play, Edit };

    Screen screen = Screen::Title;
    /// Empty for the built-in campaign, or the last project.
    QString file;
    RendererChoice renderer = RendererChoice::Auto;
    Round round = 1;
    std::optional<Seed> seed;
};

/// Creates the QApplication, so no other application object may exist. Returns the exit code.
int runWindow(int& argc, char** argv, const Launch& launch);

} // namespace mw
