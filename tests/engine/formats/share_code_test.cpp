#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace mw {

class ShareCodeTest : public QObject {
    Q_OBJECT

    const Level m_level = generateLevel(1, 28, 31);
    const QString m_code = shareCode(m_level);

    static QString causeOf(const QString& text) {
        const auto level = readShareCode(text);
        return level ? QString() : level.error().cause;
    }

    QString wrapped(int width, const QString& lineBreak) const {
        QString text;
        for (qsizetype place = 0; place < m_code.size(); place += width)
            text += lineBreak + m_code.mid(place, width);
        return text;
    }

    /// Halves that differ, and four ghosts with every key, make the longest codes that people draw.
    static Level lopsidedLevelWithGhosts(Seed seed) {
        Level level = generateLevel(seed, 28, 31);
        const Maze other = generateLevel(seed + 1000, 28, 31).maze;
        for (int y = 0; y < other.height(); ++y)
            for (int x = other.width() / 2; x < other.width(); ++x)
                level.maze[Cell{x, y}] = other[Cell{x, y}];
        level.name = "The Drowned Observatory";
        level.author = "The Mazewright authors";
        level.rules.preset = Preset::Arcade;
        Random random(seed);
        const auto anyCell = [&] { return Cell{random.below(28), random.below(31)}; };
        level.ghosts.emplace();
        for (int index = 0; index < 4; ++index)
            level.ghosts->push_back({static_cast<Personality>(index), Spot::at(anyCell()), Direction::Down, anyCell(),
                                     static_cast<Rgb>(random.below(1 << 24))});
        return level;
    }

private slots:
    void isOnlyLettersAndDigits() { QVERIFY(m_code.contains(QRegularExpression("\\AMZW1x[A-Za-z0-9]+ZZ\\z"))); }

    void aClassicSizedLevelFitsInAChatMessage() {
        for (Seed seed = 1; seed <= 40; ++seed) {
            const qsizetype length = shareCode(lopsidedLevelWithGhosts(seed)).size();
            QVERIFY2(length <= 600, QByteArray::number(length).constData());
        }
    }

    void survivesChat_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("among words") << "Try MZW, it's good: " + m_code + " and tell me. ZZ";
        QTest::newRow("touching words") << "try" + m_code + "now";
        QTest::newRow("fenced") << "```\n" + m_code + "\n```";
        QTest::newRow("wrapped") << wrapped(60, "\r\n");
        QTest::newRow("wrapped within its marks") << wrapped(1, "\n");
        QTest::newRow("quoted twice") << "You wrote:" + wrapped(40, "\n> > ") + "\n\nNice!";
        QTest::newRow("invisible breaks") << wrapped(20, QString::fromUtf16(u"\u200b\u00ad\u00a0"));
        QTest::newRow("after a cut one") << m_code.left(50) + "… sorry, again: " + m_code;
        QTest::newRow("before another") << m_code + ' ' + shareCode(generateLevel(2, 19, 21));
    }

    void survivesChat() {
        QFETCH(QString, text);
        QVERIFY(holdsShareCode(text));
        const auto read = readShareCode(text);
        QVERIFY(read && readLevel(*read)->level == m_level);
    }

    void ordinaryTextHoldsNone() {
        QVERIFY(!holdsShareCode("MZW is short for Mazewright"));
        QVERIFY(causeOf("").contains("no share code"));
    }

    void everyCutIsNamed() {
        for (qsizetype length = 5; length < m_code.size(); ++length)
            QVERIFY(causeOf(m_code.left(length)).contains("cut short"));
    }

    void noChangeGivesAnotherLevel() {
        for (qsizetype place = 5; place < m_code.size() - 2; ++place)
            for (const char* letters : {"", "q", "Z", "qq", "*"}) {
                const auto read = readShareCode(QString(m_code).replace(place, 1, letters));
                QVERIFY(read ? readLevel(*read)->level == m_level : read.error().cause.contains("damaged"));
            }
        QVERIFY(causeOf(QString(m_code).remove(60, 60)).contains("damaged"));
        QVERIFY(causeOf("MZW1xZZ").contains("damaged"));
    }

    void aNewerCodeSaysSo() {
        QVERIFY(causeOf("MZW2x" + m_code.mid(5)).contains("newer Mazewright"));
        QVERIFY(causeOf(shareCodeOfText(writeLevel(m_level).replace("format: 1", "format: 99"))).contains("newer"));
    }

    void keepsToTheLimits() {
        const QByteArray full = (writeLevel(m_level) + '#').leftJustified(maxFileBytes, 'x');
        QVERIFY(readShareCode(shareCodeOfText(full)));
        QVERIFY(causeOf(shareCodeOfText(full + 'x')).contains("limit of 1 MB"));
        QVERIFY(causeOf(shareCodeOfText("maze: |\n  " + QByteArray(maxMazeSide + 1, '#'))).contains("256"));
    }

    void cannotNameFiles() { QVERIFY(causeOf(shareCodeOfText("levels: [other.yaml]")).contains("campaign")); }
};

MW_TEST_SUITE(ShareCodeTest)

} // namespace mw

#include "share_code_test.moc"
