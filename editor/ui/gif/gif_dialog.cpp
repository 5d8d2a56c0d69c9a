#include "editor/ui/gif/gif_dialog.h"

#include "editor/ui/file_kinds.h"
#include "engine/io/translate.h"

#include <QProgressDialog>

namespace mw {

Result<std::optional<KnownFile>, FileError> saveGifAs(const Timeline& game, Stretch stretch, QWidget* parent) {
    if (const std::optional<FileError> fault = gifLengthFault(stretch))
        return *fault;
    bool isCanceled = false;
    const auto draw = [&](const QString&) {
        QProgressDialog progress(tr("Drawing the GIF…"), tr("Cancel"), 0, stretch.length() + 1, parent);
        progress.setWindowTitle(tr("Export GIF"));
        progress.setWindowModality(Qt::WindowModal);
        progress.show();
        return gameGif(game, stretch, {}, [&](Ticks done) {
            progress.setValue(done);
            isCanceled = progress.wasCanceled();
            return !isCanceled;
        });
    };
    const QString name = suggestedPath(game.gameAt(stretch.from).stage().board->level().name, "gif");
    auto saved = saveGuarded({{tr("Export GIF"), tr("Animations (*.gif)"), {"gif"}}, name, draw}, SaveDialogs(parent));
    if (isCanceled)
        return std::optional<KnownFile>();
    return saved;
}

} // namespace mw
