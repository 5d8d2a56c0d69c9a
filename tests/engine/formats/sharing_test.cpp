#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/file_keys.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace mw {

/// Cards, and all three ways of sharing as loadFile() sees them.
class SharingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Level m_level = starterLevel(9, 9);
    const QByteArray m_yaml = writeLevel(m_level);
    const QByteArray m_code = shareCode(m_level).toLatin1();

    Result<LoadedFile, FileError> loaded(const QByteArray& bytes, const QString& name = "shared") const {
        const QString path = m_folder.filePath(name);
        if (const auto error = saveFile(path, bytes))
            return *error;
        return loadFile(path);
    }

    QString causeOf(const QByteArray& bytes) const {
        const auto file = loaded(bytes);
        return file ? QString() : file.error().cause;
    }

    static QByteArray pngWithText(const QString& keyword, const QString& text) {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::black);
        image.setText(keyword, text);
        QBuffer png;
        return image.save(&png, "PNG") ? png.data() : QByteArray();
    }

    static std::string randomWords(Random& random) {
        constexpr std::array pieces{"maze", " ",  "\n", "é",    "迷路", "🍒",  "\"", "'",   ": ",     " #",
                                    "\\",   "\t", "- ", "true", "007",  "<b>", "ÿ",  "شبح", "MZW1xZZ"};
        std::string text;
        for (int count = random.below(6); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        return text;
    }

    static Level randomDecoratedLevel(Seed seed) {
        Level level = test::randomPlayableLevel(seed);
        Random random(seed);
        for (std::string* text : {&level.name, &level.author, &level.notes})
            *text = randomWords(random);
        level.playerFacing = allDirections[random.below(allDirections.size())];
        level.colors[static_cast<ColorRole>(random.below(colorRoleKeys.size()))] =
            static_cast<Rgb>(random.below(1 << 24));
        return level;
    }

private slots:
    void randomLevelsSurviveEveryWay() {
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Level level = randomDecoratedLevel(seed);
            const QByteArray yaml = writeLevel(level);
            for (const auto& [source, bytes] : {std::pair{FileType::Level, yaml},
                                                {FileType::ShareCode, shareCode(level).toLatin1()},
                                                {FileType::Card, cardPng(level, yaml, 4)}}) {
                const auto file = loaded(bytes);
                QVERIFY2(file && file->levels.front().level == level, yaml.constData());
                QCOMPARE(file->source, source);
                QCOMPARE(file->text, yaml);
            }
        }
    }

    /// Never make these again: they stand for the codes and cards that people have posted.
    void theFirstVersionsCodeAndCardStillOpen() {
        const QString folder = MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/shared/";
        const auto original = loadFile(folder + "golden.yaml");
        const auto code = loadFile(folder + "golden-code.txt");
        const auto card = loadFile(folder + "golden-card.png");
        QVERIFY(original && code && card);
        QVERIFY(code->campaign() == original->campaign());
        QCOMPARE(card->text, original->text);
    }

    void theManualsExamplesOpen() {
        QVERIFY(loadFile(MAZEWRIGHT_SOURCE_DIR "/docs/sharing.md"));
        QVERIFY(loadFile(MAZEWRIGHT_SOURCE_DIR "/docs/images/level-card.png"));
    }

    void anEarlierReleasesCardOpensWithItsComments() {
        for (const char* extra : {"# plain\nweather: fog\n", "# café\r\nweather: fog\r\n", "# 霧\nweather: fog"}) {
            const auto level = readCard(cardPng(m_level, m_yaml + extra));
            QVERIFY(level);
            QCOMPARE(*level, m_yaml + extra);
        }
        QVERIFY(readCard(pngWithText(cardKeyword, "maze: |\n  P.")));
    }

    void aLevelLeavesItsCampaignWithCommentsAndUnknownKeys() {
        const auto file = loaded("levels:\n  - {maze: \"P.\", weather: sun}\n  - name: Second # why\n"
                                 "    maze: |\n      P..\n# aside\n    weather: fog\n");
        QVERIFY(file);
        QCOMPARE(textAlone(*file, 1)->text(), "{maze: \"P.\", weather: sun}\n");
        QCOMPARE(textAlone(*file, 2)->text(),
                 "format: 2\nname: Second # why\nfirst_round: 2\nmaze: |\n  P..\n# aside\nweather: fog\n");
    }

    void theLargestMazeReopens() {
        const Level level = generateLevel(1, maxMazeSide, maxMazeSide);
        for (const QByteArray& bytes : {cardPng(level, writeLevel(level)), shareCode(level).toLatin1()}) {
            const auto file = loaded(bytes);
            QVERIFY(file && file->levels.front().level == level);
        }
    }

    void aCardMayBeLargerThanALevelFile() {
        QVERIFY(loaded(cardPng(m_level, m_yaml) + QByteArray(10 * maxFileBytes, 0)));
    }

    void aPictureWithoutALevelSaysSo() {
        for (const QByteArray& picture : {pngWithText("Comment", m_yaml), QByteArray("\xff\xd8\xff\xe0 JFIF"),
                                          QByteArray("GIF89a"), QByteArray("RIFF1234WEBPVP8 ")})
            QVERIFY(causeOf(picture).contains("lost its level"));
    }

    void aDamagedCardSaysSo() {
        QByteArray card = pngWithText(cardKeyword, m_yaml);
        const qsizetype inText = card.indexOf(cardKeyword) + 30;
        for (qsizetype length = 0; length < inText; ++length)
            QVERIFY(!readCard(card.left(length)));
        QVERIFY(causeOf(card.left(inText)).contains("damaged"));
        card[inText] = static_cast<char>(card[inText] ^ 1);
        QVERIFY(causeOf(card).contains("damaged"));
    }

    void aCardKeepsToTheLimits() {
        for (const char* start : {"#", "#霧"})
            QVERIFY(causeOf(pngWithText(cardKeyword, m_yaml + start + QByteArray(maxFileBytes, 'x'))).contains("1 MB"));
        QVERIFY(causeOf(pngWithText(cardKeyword, "levels: [shared]")).contains("campaign"));
    }

    void aSavedChatOpens() {
        for (const char* lead : {"Maze: ", "Levels: ", "\xef\xbb\xbf[12:01] look!\n> "}) {
            const auto file = loaded(lead + m_code + "\nthanks");
            QVERIFY2(file && file->source != FileType::Level, lead);
        }
        QCOMPARE(loaded(m_code.chopped(9), "cut.txt").error().file, m_folder.filePath("cut.txt"));
    }

    void aLevelThatQuotesACodeStaysItself() {
        const QByteArray remark = "# A remix of " + m_code + '\n';
        const auto file = loaded(remark + "maze: |\n  P.\n");
        QVERIFY(file && file->source == FileType::Level);
        QCOMPARE(loaded(remark + "maze: |\n  P?\n").error().place, (TextPlace{3, 4}));
    }

    void aCampaignMayListCardsAndCodes() {
        QVERIFY(loaded(cardPng(m_level, m_yaml), "one.png") && loaded(m_code, "two.txt"));
        const auto file = loaded("levels: [one.png, two.txt] # after " + m_code);
        QVERIFY(file && file->source == FileType::Level);
        QVERIFY(file->campaign().levels == std::vector(2, m_level));
    }

    void theCaptionStaysClearOfTheMazeAndTheFrame() {
        Level level = m_level;
        const QImage plain = renderCard(level);
        for (std::string* text : {&level.name, &level.author}) {
            const QImage before = renderCard(level);
            *text = std::string(5000, 'W') + "\n\n\nW";
            const QImage card = renderCard(level);
            QVERIFY(card != before);
            for (const QRect& part : {QRect(0, 0, card.width(), card.height() * 4 / 5), QRect(0, 0, 30, card.height())})
                QCOMPARE(card.copy(part), plain.copy(part));
        }
    }
};

MW_TEST_SUITE(SharingTest)

} // namespace mw

#include "sharing_test.moc"
