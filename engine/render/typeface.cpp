#include "engine/render/typeface.h"

#include <QFontDatabase>

namespace mw {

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
