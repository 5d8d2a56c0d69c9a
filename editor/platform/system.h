#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

/// What each system does in a way of its own. The keyboard's part is in keymap.h.
namespace mw::platform {

/// Makes output UTF-8 with plain line feeds, and makes a write that fails an error, not the program's end.
void prepareConsole();
bool errorsGoToATerminal();
/// The program's arguments, with patterns such as *.yaml filled in where the shell leaves that to the program.
QStringList arguments();
/// The Qt platform on which a command can draw text without opening a window.
QByteArray windowlessPlatform();

/// Calls `keepWork` before a signal or a closing terminal ends the program.
void beforeBeingEnded(QObject* owner, std::function<void()> keepWork);
/// The screen stays awake until the result is deleted.
std::unique_ptr<QObject> keepScreenAwake();
/// False only where the system's devices show that there is none. `root` is the file system's.
bool mayHaveGraphicsCard(const QString& root);

/// Where this desktop's users look for their own levels.
QString levelFolder();
/// Where a file dialog opens before the user has any file.
QString firstFolder();

} // namespace mw::platform
