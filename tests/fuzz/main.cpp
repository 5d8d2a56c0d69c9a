// The libFuzzer entry points. MAZEWRIGHT_READER names the reader; run.sh is the way to start it.
#include "engine/formats/files.h"
#include "tests/app/readers/app_readers.h"

#include <QDir>

#include <algorithm>

namespace {

const mw::test::Reader& chosenReader() {
    static const std::vector<mw::test::Reader> readers = [] {
        std::vector<mw::test::Reader> all = mw::test::engineReaders();
        std::ranges::copy(mw::test::appReaders(), std::back_inserter(all));
        return all;
    }();
    static const auto chosen = std::ranges::find(readers, qgetenv("MAZEWRIGHT_READER"), &mw::test::Reader::name);
    if (chosen == readers.end()) {
        for (const mw::test::Reader& reader : readers)
            std::puts(reader.name.constData());
        std::exit(qEnvironmentVariableIsSet("MAZEWRIGHT_READER") ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    return *chosen;
}

} // namespace

/// Writes the seeds into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const QByteArrayList seeds = chosenReader().seeds();
    const QDir corpus(QString::fromLocal8Bit((*argv)[*argc - 1]));
    for (qsizetype index = 0; corpus.exists() && index < seeds.size(); ++index)
        if (const auto error = mw::saveFile(corpus.filePath(QString("seed-%1").arg(index)), seeds[index]))
            qFatal("%s", qPrintable(error->text()));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenReader().exercise(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
