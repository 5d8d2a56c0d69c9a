// Nobody has tried this on a Mac.
#include "editor/platform/keymap.h"
#include "editor/platform/system.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace mw {

std::unique_ptr<Keymap> Keymap::ofThisSystem() {
    return nullptr;
}

std::unique_ptr<QObject> platform::keepScreenAwake() {
    auto hold = std::make_unique<QProcess>();
    hold->start("caffeinate", {"-d", "-w", QString::number(QCoreApplication::applicationPid())});
    return hold;
}

bool platform::mayHaveGraphicsCard(const QString& /*root*/) {
    return true;
}

QString platform::levelFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Mazewright";
}

} // namespace mw
