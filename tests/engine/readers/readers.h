#pragma once

#include <QByteArrayList>

#include <functional>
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

std::vector<Reader> allReaders();

} // namespace mw::test
