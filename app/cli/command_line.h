#pragma once

namespace mw {

/// Runs the command that the arguments name, or else opens the window. Returns the exit code.
int runCommandLine(int& argc, char** argv);

} // namespace mw
