#include "tests/support/suite.h"

#include <QDir>
#include <QMimeDatabase>
#include <QProcess>
#include <QStandardPaths>

namespace mw {

class FileTypesTest : public QObject {
    Q_OBJECT

private slots:
    void anInstallInTheHomeLeavesOtherYamlFilesTheirType() {
        const QString ours = QFileInfo(MAZEWRIGHT_PROGRAM).dir().filePath("packaging/mazewright.xml");
        if (!QFile::exists(ours) || QStandardPaths::findExecutable("update-mime-database").isEmpty())
            QSKIP("This system has no shared file types.");
        const QDir home(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        QVERIFY(home.mkpath("mime/packages") && QFile::copy(ours, home.filePath("mime/packages/mazewright.xml")));
        QCOMPARE(QProcess::execute("update-mime-database", {home.filePath("mime")}), 0);

        const QMimeDatabase types;
        QCOMPARE(types.mimeTypeForFileNameAndData("docker-compose.yml", "services:\n  web: {}\n"),
                 types.mimeTypeForName("application/x-yaml"));
        QCOMPARE(types.mimeTypeForFileNameAndData("hall.yaml", "name: Hall\nmaze: |\n  #P.#\n").name(),
                 "application/x-mazewright-level");
    }
};

MW_TEST_SUITE(FileTypesTest)

} // namespace mw

#include "file_types_test.moc"
