#include "editor/platform/keymap.h"
#include "editor/platform/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace mw {
namespace {

class WindowsKeymap : public Keymap {
public:
    WindowsKeymap() : Keymap(0) {}

    std::vector<KeyboardLayout> possibleLayouts() override {
        return {layoutThatTypes([](quint32 code) -> char32_t {
            // Without this flag, asking would use up a dead key that the user has just typed.
            constexpr UINT keepState = 4;
            const std::array<BYTE, 256> noKeysDown{};
            std::array<wchar_t, 2> typed{};
            const UINT key = MapVirtualKeyW(code, MAPVK_VSC_TO_VK);
            return ToUnicode(key, code, noKeysDown.data(), typed.data(), typed.size(), keepState) == 1 ? typed[0] : 0;
        })};
    }
};

class DisplayHold : public QObject {
public:
    DisplayHold() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); }
    ~DisplayHold() override { SetThreadExecutionState(ES_CONTINUOUS); }
};

} // namespace

std::unique_ptr<Keymap> Keymap::ofThisSystem() {
    return std::make_unique<WindowsKeymap>();
}

void platform::prepareConsole() {
    // The code page belongs to the terminal, and would outlast the program.
    static const UINT usualCodePage = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(usualCodePage); });
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

bool platform::errorsGoToATerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

QStringList platform::arguments() {
    QStringList words;
    for (const QString& word : QCoreApplication::arguments()) {
        const QFileInfo pattern(word);
        const bool isPattern = pattern.fileName().contains('*') || pattern.fileName().contains('?');
        const QStringList names =
            isPattern ? pattern.dir().entryList({pattern.fileName()}, QDir::Files) : QStringList();
        for (const QString& name : names)
            words << word.chopped(pattern.fileName().size()) + name;
        if (names.isEmpty())
            words << word;
    }
    return words;
}

// Here "offscreen" knows none of the system's fonts.
QByteArray platform::windowlessPlatform() {
    return "windows";
}

void platform::beforeBeingEnded(QObject* /*owner*/, std::function<void()> keepWork) {
    static const std::function<void()> keep = std::move(keepWork);
    // Windows calls this on a thread of its own, and ends the program when it returns.
    const auto handler = [](DWORD /*event*/) -> BOOL {
        QMetaObject::invokeMethod(qApp, keep, Qt::BlockingQueuedConnection);
        return FALSE;
    };
    SetConsoleCtrlHandler(handler, TRUE);
}

std::unique_ptr<QObject> platform::keepScreenAwake() {
    return std::make_unique<DisplayHold>();
}

bool platform::mayHaveGraphicsCard(const QString& /*root*/) {
    return true;
}

QString platform::levelFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Mazewright";
}

// The current folder is usually the program's own.
QString platform::firstFolder() {
    return QDir().mkpath(levelFolder()) ? levelFolder() : QDir::homePath();
}

} // namespace mw
