#include "engine/level/random.h"
#include "tests/app/readers/app_readers.h"
#include "tests/support/suite.h"

namespace mw::test {

class AppReadersTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsAccepted() {
        for (const Reader& reader : appReaders()) {
            const QByteArrayList seeds = reader.seeds();
            QVERIFY2(!seeds.isEmpty(), reader.name.constData());
            for (const QByteArray& seed : seeds)
                QVERIFY2(reader.exercise(seed), reader.name.constData());
        }
    }

    /// A taste of the fuzzer for every run. A broken promise throws.
    void changedBytesKeepThePromises() {
        const QByteArray letters = "0129 ,=\"\n\xff";
        Random random(1);
        const auto below = [&](qsizetype count) { return random.below(static_cast<int>(count)); };
        for (const Reader& reader : appReaders()) {
            const QByteArrayList seeds = reader.seeds();
            constexpr int turns = 100;
            int accepted = 0;
            for (int turn = 0; turn < turns; ++turn) {
                QByteArray text = seeds[below(seeds.size())];
                const int at = below(text.size());
                text[at] = letters[below(letters.size())];
                accepted += reader.exercise(text) ? 1 : 0;
            }
            QVERIFY2(accepted > 0 && accepted < turns, reader.name.constData());
        }
    }
};

MW_TEST_SUITE(AppReadersTest)

} // namespace mw::test

#include "app_readers_test.moc"
