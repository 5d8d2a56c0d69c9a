#include "engine/level/random.h"
#include "tests/engine/readers/readers.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace mw::test {

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsAccepted() {
        for (const Reader& reader : engineReaders()) {
            const QByteArrayList seeds = reader.seeds();
            QVERIFY2(!seeds.isEmpty(), reader.name.constData());
            for (const QByteArray& seed : seeds)
                QVERIFY2(reader.exercise(seed), reader.name.constData());
        }
    }

    void mutatedRulesAreRefusedOrStayInBounds() {
        const Reader reader = [] {
            const std::vector<Reader> readers = engineReaders();
            return *std::ranges::find(readers, QByteArray("aim"), &Reader::name);
        }();
        const QByteArrayList seeds = reader.seeds();
        const QByteArrayList words = QByteArray("(|)|[|]|,|-|*|<=|9|65536| |\xff| + self| - 65536 * corner|if 1 < 2 "
                                                "then random else |distance(|dots_left|")
                                         .split('|');
        Random random(1);
        const auto below = [&](qsizetype count) { return random.below(static_cast<int>(count)); };
        constexpr int turns = 10'000;
        int accepted = 0;
        for (int turn = 0; turn < turns; ++turn) {
            QByteArray text = seeds[below(seeds.size())];
            for (int count = below(3); count >= 0; --count) {
                const int at = below(text.size() + 1);
                const int length = below(3);
                text.replace(at, length, words[below(words.size())]);
            }
            accepted += reader.exercise(text) ? 1 : 0;
        }
        QVERIFY2(accepted > turns / 100 && accepted < turns / 2, qPrintable(QString::number(accepted)));
    }

    void mutatedGridsKeepThePromises() {
        const std::vector<Reader> readers = engineReaders();
        const Reader& reader = *std::ranges::find(readers, QByteArray("grid"), &Reader::name);
        const QByteArrayList seeds = reader.seeds();
        const QByteArrayList words = QByteArray("[|]|,|,,,|;|\t|\n|\n\n| |\"|'|\\|//|# |`|=|10|🍒|").split('|');
        Random random(1);
        const auto below = [&](qsizetype count) { return random.below(static_cast<int>(count)); };
        int accepted = 0;
        for (int turn = 0; turn < 200; ++turn) {
            QByteArray text = seeds[below(seeds.size())];
            for (int count = below(20); count >= 0; --count) {
                const int at = below(text.size() + 1);
                const int length = below(30);
                text.replace(at, length, words[below(words.size())]);
            }
            accepted += reader.exercise(text) ? 1 : 0;
        }
        QVERIFY2(accepted > 20, qPrintable(QString::number(accepted)));
    }

    /// A taste of the fuzzer for every run. A broken promise throws.
    void mutatedFormatTwoTextsKeepThePromises() {
        const QByteArrayList words{"format: 1\n", "format: 2\n", "fruit", "dot_points", "note_", "'", "#", " ",
                                   "\n",          "1",           "A",     "a",          ">",     "v", "-", ": "};
        Random random(1);
        for (const Reader& reader : engineReaders()) {
            if (reader.name != "level" && reader.name != "campaign")
                continue;
            QByteArrayList seeds = reader.seeds();
            seeds.removeIf([](const QByteArray& seed) { return !seed.contains("dot_points"); });
            QVERIFY(!seeds.isEmpty());
            int accepted = 0;
            for (int turn = 0; turn < 200; ++turn) {
                QByteArray text = seeds[random.below(static_cast<int>(seeds.size()))];
                for (int count = random.below(2); count >= 0; --count) {
                    const int at = random.below(static_cast<int>(text.size()));
                    const int length = random.below(2);
                    text.replace(at, length, words[random.below(static_cast<int>(words.size()))]);
                }
                accepted += reader.exercise(text) ? 1 : 0;
            }
            QVERIFY2(accepted > 20 && accepted < 200, qPrintable(QString::number(accepted)));
        }
    }
};

MW_TEST_SUITE(ReadersTest)

} // namespace mw::test

#include "readers_test.moc"
