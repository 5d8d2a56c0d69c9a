#include "app/shell/store/replay_store.h"

#include "engine/io/files.h"

namespace mw {

std::optional<FileError> saveReplay(const QString& path, const Timeline& timeline) {
    const auto bytes = writeReplay(recordOf(timeline));
    if (!bytes)
        return FileError{bytes.error().cause, {0, 0}, path};
    return saveFile(path, *bytes);
}

} // namespace mw
