#include "app/play/plate.h"

namespace mw {

QFont plateFont(qreal pixelSize, QFont::Weight weight, qreal letterSpacing) {
    QFont font;
    font.setPixelSize(qMax(1, qRound(pixelSize)));
    font.setWeight(weight);
    font.setLetterSpacing(QFont::AbsoluteSpacing, letterSpacing);
    return font;
}

} // namespace mw
