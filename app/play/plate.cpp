#include "app/play/plate.h"

#include "engine/render/typeface.h"

namespace mw {

QFont plateFont(qreal pixelSize, QFont::Weight weight, qreal letterSpacing) {
    QFont font;
    font.setPixelSize(qMax(1, qRound(pixelSize)));
    font.setWeight(weight);
    if (weight == QFont::Bold)
        font = displayFont(pixelSize);
    font.setLetterSpacing(QFont::AbsoluteSpacing, letterSpacing);
    return font;
}

} // namespace mw
