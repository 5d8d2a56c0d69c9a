#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLocale>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>
#include <locale>

namespace mw {

/// Levels on their way through the disk, other editors and other languages.
class SavedFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// An empty level if it does not read.
    Level throughDisk(const QByteArray& text) const {
        const QString path = m_folder.filePath("Café 迷路.yaml");
        const auto file = saveFile(path, text) ? FileError{} : loadFile(path);
        return file ? file->levels.front().level : Level{};
    }

    static Level levelWithDecimals() {
        Level level = starterLevel(21, 15);
        level.ghosts = {{Personality::Hunter, Spot{5, 2}}};
        level.rules.overrides = {{Option::CornerWindow, 250}, {Option::ExtraLifeAt, 20000}};
        level.table = {{1000, {{Column::Waves, {7500, 1'033'017}}}}};
        return level;
    }

private slots:
    void everyMixOfEditorsHabitsGivesTheSameLevel() {
        const QByteArray typed = "name: Café  \nnotes: |\n  One\n  Two\nmaze: |\n  ##### \n   .P. \n  #.   \n  #####\n";
        Level wanted{"Café", "", "One\nTwo"};
        wanted.maze = *mazeFromRows({"#####", " .P. ", "#.   ", "#####"});
        for (unsigned habits = 0; habits < 32; ++habits) {
            QByteArray text = typed;
            while ((habits & 1U) != 0 && text.contains(" \n"))
                text.replace(" \n", "\n");
            if ((habits & 2U) != 0)
                text.chop(1);
            if ((habits & 4U) != 0)
                text.replace("\n  ", "\n     ");
            if ((habits & 8U) != 0)
                text.replace("\n", "\r\n");
            if ((habits & 16U) != 0)
                text.prepend("\xEF\xBB\xBF");
            QVERIFY2(throughDisk(text) == wanted, text.constData());
        }
    }

    void floorOnTheEdgeSurvivesThreeSaves() {
        Level original;
        original.maze = *mazeFromRows({"  .P#", "#### ", "     "});
        const QByteArray first = writeLevel(original);
        QByteArray text = first;
        for (int save = 0; save < 3; ++save) {
            const Level loaded = throughDisk(text);
            QVERIFY(loaded == original);
            QCOMPARE(LevelText::read(text)->withLevel(loaded)->text(), first);
            text = writeLevel(loaded);
            QCOMPARE(text, first);
        }
    }

    void aGermanLocaleSavesTheSameBytes() {
        const Level level = levelWithDecimals();
        const LevelText plain = *LevelText::of(starterLevel(21, 15));
        const QByteArray written = writeLevel(level);
        const QByteArray edited = plain.withLevel(level)->text();
        QVERIFY(written.contains("7.5") && written.contains("20000"));

        const auto restore = qScopeGuard([before = std::locale(), qtBefore = QLocale()] {
            qunsetenv("LOCPATH");
            std::locale::global(before);
            QLocale::setDefault(qtBefore);
        });
#ifdef __GLIBC__
        // Few systems have it compiled. The sources are in Debian's package "locales".
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", m_folder.filePath("de_DE")}), 0);
        qputenv("LOCPATH", QFile::encodeName(m_folder.path()));
#endif
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr);
        // MinGW's C++ library knows no locale by name.
        struct GermanNumbers : std::numpunct<char> {
            char do_decimal_point() const override { return ','; }
            char do_thousands_sep() const override { return '.'; }
            std::string do_grouping() const override { return "\3"; }
        };
        std::locale::global(std::locale(std::locale::classic(), new GermanNumbers));
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(*std::localeconv()->decimal_point, ',');
        QCOMPARE(std::use_facet<std::numpunct<char>>(std::locale()).decimal_point(), ',');

        QCOMPARE(writeLevel(level), written);
        QCOMPARE(plain.withLevel(level)->text(), edited);
        QVERIFY(throughDisk(written) == level);
    }

    void namesComeBackAsTyped() {
        Level level = starterLevel(5, 5);
        for (const char* name : {"true", "007", "null", "#1", "<b>x</b>", "迷路", "~", "%1", " a: b "}) {
            level.name = level.author = level.notes = name;
            QVERIFY2(throughDisk(writeLevel(level)) == level, name);
        }
        for (const std::string name : {"true", "007", "null", "<b>x</b>", "迷路"})
            QCOMPARE(throughDisk(QByteArray::fromStdString("name: " + name + "\nmaze: |\n  P.")).name, name);
    }

    void escapesOfOtherWritersStayUtf8() {
        const Level level = throughDisk("name: \"à\\_迷\\N\\xe9\"\nmaze: \"P.\\n\\\n  ##\\n\"");
        QCOMPARE(level.name, "à\u00a0迷\u0085é");
        QCOMPARE(level.maze.height(), 2);
        QVERIFY(throughDisk(writeLevel(level)) == level);
    }

    void anEmojiMayBeWrittenAsJsonDoes() {
        const Level level = throughDisk("name: \"a\\ud83d\\uDE00 \\\\ud83d\\_\"\nauthor: \\ud83d '\\u0041\\uDE00\n"
                                        "notes: | # \\ud800\n  \\udc00\\u\n\"\\ud83d\\ude00\": 1\nmaze: |\n  P.");
        QCOMPARE(level.name, "a😀 \\ud83d\u00a0");
        QCOMPARE(level.author, "\\ud83d '\\u0041\\uDE00");
        QCOMPARE(level.notes, "\\udc00\\u");
        QVERIFY(throughDisk(writeLevel(level)) == level);
    }

    void aBadEscapeSaysWhereAndWhatToWrite() {
        const std::map<QByteArray, QString> advice{{"\\ud83d", "half of a character"},
                                                   {"\\ude00\\ud83d", "half of a character"},
                                                   {"\\ud83d\\u0041", "half of a character"},
                                                   {"\\U0000d83d", "No character"},
                                                   {"\\U00110000", "No character"},
                                                   {"\\q", "write two"},
                                                   {"\\é", "write two"},
                                                   {"\\Users\\me", "write two"},
                                                   {"\\u12", "write two"},
                                                   {"\\xZ", "write two"}};
        for (const auto& [escape, says] : advice) {
            const auto text = LevelText::read("author: me\nname: \"é" + escape + "\"\nmaze: |\n  P.");
            QVERIFY2(!text && text.error().cause.contains(says), escape.constData());
            QVERIFY2(text.error().place == (TextPlace{2, 9}), escape.constData());
        }
    }

    void theLongestNameSavesAndALongerOneSaysWhyNot() {
        const QTemporaryDir folder;
        const QString longest = QString(243, 'a') + ".yaml";
        QVERIFY(!saveFile(folder.filePath(longest), "old") && !saveFile(folder.filePath(longest), "new"));
        QCOMPARE(*readFile(folder.filePath(longest)), "new");
        const QString longer = 'a' + longest;
        QVERIFY(QFile::rename(folder.filePath(longest), folder.filePath(longer)));
        QVERIFY(saveFile(folder.filePath(longer), "newer").value_or(FileError{}).cause.contains("name is too long"));
        QCOMPARE(*readFile(folder.filePath(longer)), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{longer});
    }

    void namesInAnyScriptAndLongPathsSave() {
        const QString deep = m_folder.filePath(QString("a folder with spaces/").repeated(15));
        QVERIFY(QDir().mkpath(deep));
        for (const QString& name : {QString("é 迷路 лабиринт 🐟.yaml"), QString(200, 'x') + ".yaml"}) {
            QVERIFY(!saveFile(deep + name, "old") && !saveFile(deep + name, "new"));
            QCOMPARE(*readFile(deep + name), "new");
        }
    }

    void aFileThatIsHeldOpenIsReplacedWholeOrNotAtAll() {
        const QString path = m_folder.filePath("held.yaml");
        QVERIFY(!saveFile(path, "old"));
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        // Windows refuses, and Linux does not.
        const std::optional<FileError> refusal = saveFile(path, "new");
        QCOMPARE(*readFile(path), refusal ? "old" : "new");
        QVERIFY(!refusal || refusal->cause.contains("another program has it open"));
    }

    void aSaveKeepsLinksAndPermissions() {
#ifdef Q_OS_WIN
        QSKIP("Here QFile makes shortcuts, not links.");
#endif
        const QString real = m_folder.filePath("real.yaml");
        const QString link = m_folder.filePath("link.yaml");
        QVERIFY(QFile::link("real.yaml", link) && !saveFile(link, "old"));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions chosen = QFile::permissions(real);
        QVERIFY(!saveFile(link, "new"));
        QCOMPARE(*readFile(real), "new");
        QCOMPARE(QFile::permissions(real), chosen);
    }

    void everyTileOfTheLargestMazeCanBeMarked() {
        Level level = starterLevel(maxMazeSide, maxMazeSide);
        level.noUp.clear();
        for (int y = 0; y < maxMazeSide; ++y)
            for (int x = 0; x < maxMazeSide; ++x)
                level.noUp.push_back({x, y});
        QVERIFY(throughDisk(writeLevel(level)) == level);
    }
};

MW_TEST_SUITE(SavedFilesTest)

} // namespace mw

#include "saved_files_test.moc"
