#include "engine/formats/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cerrno>

namespace mw {

/// When the real program refuses, it names the true cause.
class CausesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// In a shell, where $0 is the program. Empty unless it exits with the code for bad input.
    QString refusalOf(const QString& script) const {
        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh", {"-c", script, MAZEWRIGHT_PROGRAM});
        const bool refused =
            shell.waitForFinished() && shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 2;
        return refused ? shell.readAllStandardError() : QByteArray();
    }

private slots:
    void aWrongCommandIsNamedBeforeItsOptions_data() {
        QTest::addColumn<QString>("says");
        QTest::newRow("rendr a.yaml -o a.png") << "“rendr” is neither a command";
        QTest::newRow("analyse --games=3") << "“analyse” is neither a command";
        QTest::newRow("paly --renderer") << "“paly” is neither a command";
        QTest::newRow("-o a.png render a.yaml") << "“render” before its options";
        QTest::newRow("--json validate a.yaml") << "“validate” before its options";
        QTest::newRow("--colour red") << "option 'colour'";
        QTest::newRow("a.yaml --colour") << "option 'colour'";
        QTest::newRow("validate typo --colour") << "option 'colour'";
    }

    void aWrongCommandIsNamedBeforeItsOptions() {
        QFETCH(QString, says);
        const QString refusal = refusalOf(QString("\"$0\" ") + QTest::currentDataTag());
        QVERIFY2(refusal.contains(says), qPrintable(refusal));
    }

    void aLimitOnFileSizeIsNamedAndTheOldFileStays() {
        QVERIFY(!saveFile(m_folder.filePath("old.yaml"), "old"));
        for (const QString blocks : {"0", "1"}) {
            const QString refusal = refusalOf("ulimit -f " + blocks + "; \"$0\" schema --force -o old.yaml");
            QVERIFY2(refusal.contains("old.yaml") && refusal.contains(qt_error_string(EFBIG)), qPrintable(refusal));
            QCOMPARE(*readFile(m_folder.filePath("old.yaml")), "old");
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old.yaml"});
        }
    }
};

MW_TEST_SUITE(CausesTest)

} // namespace mw

#include "causes_test.moc"
