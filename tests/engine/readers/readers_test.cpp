#include "tests/engine/readers/readers.h"
#include "tests/support/suite.h"

namespace mw::test {

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsAccepted() {
        for (const Reader& reader : allReaders()) {
            const QByteArrayList seeds = reader.seeds();
            QVERIFY2(!seeds.isEmpty(), reader.name.constData());
            for (const QByteArray& seed : seeds)
                QVERIFY2(reader.exercise(seed), reader.name.constData());
        }
    }
};

MW_TEST_SUITE(ReadersTest)

} // namespace mw::test

#include "readers_test.moc"
