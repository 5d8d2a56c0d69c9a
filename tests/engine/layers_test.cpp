#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFile>
#include <QMap>
#include <QRegularExpression>

namespace mw::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// For each folder, the beginnings of what it may include, apart from itself and the standard library.
    static QMap<QString, QStringList> allowedIncludes() {
        // Which of its modules a library may use is settled by what it links.
        const QString qt = "Q";
        const QStringList level{"engine/level/"};
        const QStringList sim = level + QStringList{"engine/sim/"};
        const QStringList files = sim + QStringList{"engine/formats/", qt};
        const QStringList ui{"engine/", "editor/platform/", "editor/ui/", qt};
        return {
            {"engine/level/", {}},
            {"engine/sim/", level},
            {"engine/bots/", sim},
            {"engine/run/", sim + QStringList{"engine/bots/"}},
            {"engine/scene/", sim + QStringList{"engine/run/"}},
            {"engine/formats/", files + QStringList{"yaml-cpp/", "zlib.h"}},
            {"engine/text_edit/", files},
            {"engine/import/", files},
            {"engine/words/",
             sim + QStringList{"engine/bots/", "engine/run/", "engine/scene/", "engine/formats/translate.h", qt}},
            {"engine/render/", sim + QStringList{"engine/run/", "engine/scene/", qt}},
            {"editor/platform/", {qt, "wayland-client.h", "xkbcommon/", "unistd.h", "fcntl.h", "io.h", "windows.h"}},
            {"editor/ui/", ui},
            {"editor/ui/gif/", ui + QStringList{"gif_lib.h"}},
            {"editor/", ui},
            {"app/", ui + QStringList{"SDL"}},
            {"app/shell/main_window.cpp", {"app/", "editor/", "engine/", qt}},
        };
    }

    static bool mayInclude(const QString& file, const QString& header) {
        static const QRegularExpression standard("^[a-z_]+$");
        static const QMap<QString, QStringList> table = allowedIncludes();
        static const QRegularExpression ofASystem("^csignal$|DBus");
        if (header.contains(ofASystem))
            return file.startsWith("editor/platform/");
        // Backward, so that the longest name that fits decides.
        for (auto layer = table.end(); layer != table.begin();) {
            --layer;
            if (!file.startsWith(layer.key()))
                continue;
            const auto covers = [&](const QString& start) { return header.startsWith(start); };
            const bool isGenerated = header.endsWith(".moc");
            return standard.match(header).hasMatch() || isGenerated || covers(layer.key()) ||
                   std::ranges::any_of(*layer, covers);
        }
        return false;
    }

    static QStringList includesOf(const QString& path) {
        static const QRegularExpression include("#\\s*include\\s*[<\"]([^>\"]+)");
        QFile file(path);
        QStringList headers;
        if (file.open(QIODevice::ReadOnly))
            for (const auto& match : include.globalMatch(QString::fromUtf8(file.readAll())))
                headers << match.captured(1);
        return headers;
    }

    /// The types that a file defines for the whole program to see.
    static QStringList typesDefinedIn(QString code) {
        static const QRegularExpression fileLocal(R"(\nnamespace \{\n(?s:.*?)\n\} // namespace\n)");
        static const QRegularExpression definition(R"(\n(?:struct|class|enum class) (\w+) [^;{]*\{)");
        QStringList types;
        for (const auto& match : definition.globalMatch(code.replace(fileLocal, "\n")))
            types << match.captured(1);
        return types;
    }

private slots:
    void theRuleRefusesWhatItShould() {
        QVERIFY(!mayInclude("engine/level/a.h", "engine/sim/state.h"));
        QVERIFY(!mayInclude("engine/bots/a.h", "QString"));
        QVERIFY(!mayInclude("engine/scene/a.h", "QPointF"));
        QVERIFY(!mayInclude("engine/sim/a.h", "QtMath"));
        QVERIFY(!mayInclude("engine/formats/a.h", "engine/text_edit/level_text.h"));
        QVERIFY(!mayInclude("engine/formats/a.h", "engine/import/grid.h"));
        QVERIFY(!mayInclude("engine/render/a.h", "engine/formats/translate.h"));
        QVERIFY(!mayInclude("editor/tools/a.h", "app/shell/launch.h"));
        QVERIFY(!mayInclude("editor/ui/a.h", "editor/tools/ink.h"));
        QVERIFY(!mayInclude("editor/platform/a.cpp", "private/qkeymapper_p.h"));
        QVERIFY(!mayInclude("app/play/a.h", "editor/page/editor_page.h"));
        QVERIFY(!mayInclude("app/cli/a.h", "yaml-cpp/yaml.h"));
        for (const char* header : {"unistd.h", "windows.h", "sys/stat.h", "csignal", "QtDBus/QDBusConnection"})
            QVERIFY2(!mayInclude("app/shell/a.cpp", header) && !mayInclude("editor/ui/a.cpp", header), header);
        QVERIFY(!mayInclude("engine/other/a.h", "vector"));
    }

    void everyIncludeKeepsToItsLayer() {
        const QDir root(MAZEWRIGHT_SOURCE_DIR);
        QStringList breaches;
        for (const char* top : {"engine", "editor", "app"}) {
            int includes = 0;
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString file = root.relativeFilePath(files.next());
                for (const QString& header : includesOf(files.filePath())) {
                    ++includes;
                    if (!mayInclude(file, header))
                        breaches << file + " includes " + header;
                }
            }
            QVERIFY2(includes > 0, top);
        }
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join('\n')));
    }

    void onlyThePlatformFolderAsksWhichSystemItIsOn() {
        const QRegularExpression question(R"(Q_OS_|_WIN32|__linux|__APPLE|__unix|__MINGW|kernelType|productType)");
        const QDir root(MAZEWRIGHT_SOURCE_DIR);
        for (const char* top : {"engine", "editor", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(file.fileName().contains("editor/platform/") || !QString(file.readAll()).contains(question),
                         qPrintable(file.fileName()));
            }
        }
    }

    /// The linker would silently give both types the same destructor.
    void noTwoTypesShareAName() {
        const QDir root(MAZEWRIGHT_SOURCE_DIR);
        QMap<QString, QString> homes;
        for (const char* top : {"engine", "editor", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
                for (const QString& type : typesDefinedIn(QString::fromUtf8(file.readAll()))) {
                    QVERIFY2(!homes.contains(type),
                             qPrintable(type + " is in " + homes.value(type) + " and " + file.fileName()));
                    homes[type] = file.fileName();
                }
            }
        }
        QVERIFY(homes.contains("Level"));
    }
};

MW_TEST_SUITE(LayersTest)

} // namespace mw::test

#include "layers_test.moc"
