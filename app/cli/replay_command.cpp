#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/state_json.h"
#include "engine/io/replay_file.h"
#include "engine/io/translate.h"

namespace mw {
namespace {

ExitCode runReplay(const Arguments& arguments) {
    const Replay replay = valueOrThrow(loadReplay(arguments.file()));
    const Playback playback = playBack(replay);
    const Game last = playback.timeline.gameAt(replay.length());
    printLine(QString::fromStdString(stateJson(last.stage(), last.state())));
    if (!playback.divergesAt)
        return ExitCode::Done;
    const QString cause = tr("The game diverges from its recording at tick %1.").arg(*playback.divergesAt);
    printError("mazewright: " + FileError{cause, {0, 0}, arguments.file()}.text());
    return ExitCode::Failed;
}

} // namespace

Command replayCommand() {
    return {"replay",
            tr("Run a recorded game again without a window, and print its last state as JSON."),
            FileCount::One,
            {},
            runReplay};
}

} // namespace mw
