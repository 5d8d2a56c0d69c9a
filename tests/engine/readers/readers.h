#pragma once

#include "engine/formats/files.h"
#include "engine/level/units.h"

#include <QByteArrayList>
#include <QDir>

#include <functional>
#include <stdexcept>
#include <vector>

namespace mw::test {

/// One of our readers, ready to be given any bytes: by the fuzzer, and by the test of what it has found.
struct Reader {
    QByteArray name;
    /// Reads the bytes and uses the result as the program would. Returns whether they were accepted.
    /// Throws std::logic_error if a promise is broken.
    std::function<bool(const QByteArray&)> exercise;
    /// Good inputs, made from the project's own files.
    std::function<QByteArrayList()> seeds;
};

std::vector<Reader> engineReaders();

inline constexpr Ticks exercisedTicks = 120;

inline void promise(bool isKept, const char* what) {
    if (!isKept)
        throw std::logic_error(what);
}

inline QByteArrayList contentsOf(const QString& folder, const QString& pattern) {
    QByteArrayList contents;
    for (const QFileInfo& file : QDir(MAZEWRIGHT_SOURCE_DIR "/" + folder).entryInfoList({pattern}, QDir::Files))
        contents << *readFile(file.filePath());
    return contents;
}

template <typename Value, typename Use>
bool accept(const Result<Value, FileError>& result, Use use) {
    if (result)
        use(*result);
    else
        promise(!result.error().cause.isEmpty(), "a refusal has no cause");
    return static_cast<bool>(result);
}

} // namespace mw::test
