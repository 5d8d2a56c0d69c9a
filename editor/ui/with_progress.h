#pragma once

#include "editor/ui/guarded_save.h"

#include <functional>
#include <optional>
#include <type_traits>

// Slow work that the user waits for. It runs on another thread, so it must touch no widget and nothing that one
// changes.
namespace mw {

/// Tells how far the work has come. False once the user has canceled.
using KeepGoing = std::function<bool(int done, int total)>;

/// The window goes on painting, and a dialog with `text` and Cancel opens if the work takes long. False if canceled.
bool runWithProgress(QWidget& parent, const QString& text, const std::function<void(const KeepGoing&)>& work);

/// The same for work with a result. None if canceled.
template <typename Work>
auto withProgress(QWidget& parent, const QString& text, const Work& work) {
    std::optional<std::invoke_result_t<Work, KeepGoing>> result;
    if (!runWithProgress(parent, text, [&](const KeepGoing& keepGoing) { result.emplace(work(keepGoing)); }))
        result.reset();
    return result;
}

/// Asks where to save, and then makes the bytes, once. Gives the file, or none if the user cancels at either step.
Result<std::optional<KnownFile>, FileError>
saveWithProgress(QWidget& parent, const FileKind& kind, const QString& suggestion, const QString& text,
                 const std::function<Result<QByteArray, FileError>(const KeepGoing&)>& make);

} // namespace mw
