#include "app/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <clocale>

namespace mw {
namespace {

bool installTranslation(const QString& catalog, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), catalog, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void useUsersLanguage() {
    const QStringList folders = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                          "mazewright/translations", QStandardPaths::LocateDirectory);
    for (const QString& folder : folders) {
        if (installTranslation("mazewright", folder)) {
            // Only with ours, or Qt's buttons and direction of writing would not match the text around them.
            installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

void useFixedLanguage() {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QLocale::setDefault(QLocale::c());
    std::setlocale(LC_ALL, "C");
}

} // namespace mw
