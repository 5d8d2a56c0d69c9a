#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/progress_line.h"
#include "app/shell/replay_dialogs.h"
#include "editor/ui/gif/game_gif.h"
#include "engine/bots/proof.h"
#include "engine/io/time_text.h"
#include "engine/io/translate.h"

#include <algorithm>

namespace mw {
namespace {

/// None, once the cause is printed, if the level has errors or no proof that holds.
std::optional<Timeline> provenGameOf(const Arguments& arguments, const LoadedFile& file) {
    if (!courseOfRound(file, arguments.round()))
        return std::nullopt;
    const Level& level = file.levelForRound(arguments.round()).level;
    if (const auto proof = savedProof(level); proof && checkSavedProof(level, proof->round) == ProofStatus::Holds)
        return timelineOf(level, *proof);
    const QString cause = tr("The level has no proof that holds. Find one with “mazewright prove FILE -o "
                             "proof.mwreplay”, and export that replay.");
    printError("mazewright: " + FileError{cause, {0, 0}, arguments.file()}.text());
    return std::nullopt;
}

/// None, once the cause is printed, if it is not the game that was recorded.
std::optional<Timeline> replayedGameOf(const QString& path) {
    Playback playback = playBack(valueOrThrow(loadReplay(path)));
    if (!playback.divergesAt)
        return std::move(playback.timeline);
    const QString cause = tr("The game diverges from its recording at tick %1.").arg(*playback.divergesAt);
    printError("mazewright: " + FileError{cause, {0, 0}, path}.text());
    return std::nullopt;
}

Stretch chosenStretch(const Arguments& arguments, Ticks length) {
    constexpr int mostSeconds = maxReplayTicks / ticksPerSecond;
    const int from = arguments.number("from", 0, mostSeconds - 1).value_or(0);
    const int to = arguments.number("to", from + 1, mostSeconds).value_or(mostSeconds);
    if (from * ticksPerSecond > length)
        throw UsageError{tr("--from is after the game's end, at %1.").arg(formatTime(length))};
    const Stretch stretch{from * ticksPerSecond, std::min(to * ticksPerSecond, length)};
    if (const std::optional<FileError> fault = gifLengthFault(stretch))
        throw UsageError{fault->cause + ' ' + tr("Use --from and --to.")};
    return stretch;
}

} // namespace

ExitCode exportGif(const Arguments& arguments) {
    const std::optional<int> tilePixels = arguments.tilePixels();
    const bool isRecording = isReplayFile(arguments.file());
    LoadedFile file;
    file.path = arguments.file();
    if (!isRecording)
        file = arguments.load();
    const QString output = arguments.output(file);
    const std::optional<Timeline> game = isRecording ? replayedGameOf(file.path) : provenGameOf(arguments, file);
    if (!game)
        return ExitCode::Failed;
    const Stretch stretch = chosenStretch(arguments, game->length());
    startFontsWithoutDisplay(arguments);
    ProgressLine progress;
    const auto showProgress = [&](Ticks done) {
        progress.show(tr("Drawing the GIF:"), done, stretch.length() + 1);
        return true;
    };
    saveOutput(output, valueOrThrow(gameGif(*game, stretch, tilePixels, showProgress)));
    return ExitCode::Done;
}

} // namespace mw
