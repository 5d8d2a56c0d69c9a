#include "engine/formats/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace mw {

/// Follows docs/translating.md with Qt's own tools, to make a language that is English in brackets.
class TranslationTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_catalog = m_folder.filePath("mazewright/translations/mazewright_de.ts");
    QString m_extracted;

    static QString toolPath(const QString& name) {
        return QStandardPaths::findExecutable(name, {QLibraryInfo::path(QLibraryInfo::BinariesPath)});
    }

    static QString contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QStringList capturesOf(const QString& pattern, const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    /// The names under which a tr() can look text up when the program runs.
    static QStringList contextsInUse() {
        QStringList contexts{"mw"};
        for (const char* folder : {MAZEWRIGHT_SOURCE_DIR "/app", MAZEWRIGHT_SOURCE_DIR "/editor"}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString source = contentsOf(files.next());
                for (const QString& name : capturesOf(R"(class (\w+)[^;{]*\{\s*Q_OBJECT)", source))
                    contexts << "mw::" + name;
                contexts << capturesOf(R"(Q_DECLARE_TR_FUNCTIONS\((\w+)\))", source);
            }
        }
        return contexts;
    }

    QString outputIn(const QString& language, const QString& words) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_folder.path());
        environment.insert("LANGUAGE", language);
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MAZEWRIGHT_PROGRAM, words.split(' '));
        process.waitForFinished();
        return QString::fromUtf8(process.readAll());
    }

private slots:
    void initTestCase() {
        if (toolPath("lupdate").isEmpty())
            QSKIP("Qt's lupdate is not installed.");
        QVERIFY(QDir(m_folder.path()).mkpath("mazewright/translations"));
        const QString root = MAZEWRIGHT_SOURCE_DIR;
        QCOMPARE(QProcess::execute(toolPath("lupdate"),
                                   {"-silent", root + "/app", root + "/editor", root + "/engine", "-I", root,
                                    "-tr-function-alias", "QT_TR_NOOP+=translatable", "-ts", m_catalog}),
                 0);
        m_extracted = contentsOf(m_catalog);
        const QRegularExpression untranslated(R"(<source>([^<]*)</source>\s*<translation type="unfinished"><)");
        QVERIFY(
            !saveFile(m_catalog,
                      QString(m_extracted).replace(untranslated, R"(<source>\1</source><translation>«\1»<)").toUtf8()));
        QCOMPARE(QProcess::execute(toolPath("lrelease"), {"-silent", m_catalog}), 0);
        QVERIFY(!saveFile(m_folder.filePath("odd.yaml"), "maze: |\n  #####\n  #P..#\n  #####\nnmae: 1\n"));
        QVERIFY(!saveFile(m_folder.filePath("bad.yaml"), "maze: |\n  #P.#\nformat: x\n"));
    }

    void textIsFiledWhereItIsLookedUp() {
        const QStringList extracted = capturesOf("<name>(.*)</name>", m_extracted);
        QVERIFY(extracted.contains("mw::FileController"));
        const QStringList inUse = contextsInUse();
        for (const QString& context : extracted)
            QVERIFY2(inUse.contains(context), qPrintable(context + " has no tr() of its own: call mw::tr there."));
    }

    void peopleReadTheirLanguageAndProgramsDoNot() {
#ifndef Q_OS_LINUX
        QSKIP("The language and the data folder cannot be chosen through the environment here.");
#endif
        QVERIFY(outputIn("de", "--help").startsWith("«Usage"));
        QVERIFY(outputIn("fr", "--help").startsWith("Usage"));
        QVERIFY(outputIn("de", "render odd.yaml -o missing/card.png").contains("«"));
        QVERIFY(outputIn("de", "validate odd.yaml")
                    .contains(QRegularExpression(R"(: warning: «The key.*» \[unknown-key\])")));
        for (const char* words : {"validate odd.yaml bad.yaml --json", "analyze odd.yaml --games 2 --json",
                                  "simulate odd.yaml", "share odd.yaml", "schema"})
            QCOMPARE(outputIn("de", words), outputIn("en", words));
    }
};

MW_TEST_SUITE(TranslationTest)

} // namespace mw

#include "translation_test.moc"
