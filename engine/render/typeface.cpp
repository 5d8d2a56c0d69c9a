#include "engine/render/typeface.h"

#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>

namespace mw {

QFont plainFont() {
    // A download carries the files, and its qt.conf says where. A system's package depends on them.
    for (const QFileInfo& file : QDir(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());
    QFont font;
    font.setFamily("DejaVu Sans");
    return font;
}

QFont codeFont() {
    QFont font("DejaVu Sans Mono", QFont().pointSize());
    font.setStyleHint(QFont::Monospace);
    return font;
}

QFont displayFont(qreal pixelSize) {
    static const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(typefacePath));
    QFont font;
    if (!families.isEmpty()) {
        font.setFamilies(families);
        font.setHintingPreference(QFont::PreferVerticalHinting);
    }
    font.setBold(true);
    font.setPixelSize(qMax(1, qRound(pixelSize * (families.isEmpty() ? 1 : 1.12))));
    return font;
}

} // namespace mw
