#include "app/shell/replay_dialogs.h"

#include "editor/ui/file_kinds.h"
#include "engine/formats/translate.h"

#include <QDateTime>
#include <QProgressDialog>

namespace mw {

std::optional<Playback> playBackWithProgress(const Replay& replay, QWidget* parent) {
    QProgressDialog progress(tr("Opening the replay…"), tr("Cancel"), 0, replay.length(), parent);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(1000);
    Playback playback = playBack(replay, [&progress](Ticks tick) {
        if (tick % ticksPerSecond == 0)
            progress.setValue(tick);
        return !progress.wasCanceled();
    });
    return progress.wasCanceled() ? std::nullopt : std::optional(std::move(playback));
}

Result<std::optional<KnownFile>, FileError> saveReplayAs(const Timeline& game, QWidget* parent) {
    const QString name = fileStemOf(game.setup().course->campaign().name) +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm.") + replaySuffix;
    return saveGuarded({{tr("Save Replay"), tr("Replays (*.mwreplay)"), {replaySuffix}},
                        name,
                        [&](const QString&) { return writeReplay(recordOf(game)); }},
                       SaveDialogs(parent));
}

} // namespace mw
