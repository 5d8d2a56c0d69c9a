#pragma once

#include <QFont>

namespace mw {

/// Missing from a build that did not find the typeface.
inline constexpr const char* typefacePath = ":/fonts/display.otf";

/// The typeface of all other text, at the desktop's size. A program makes this its font when it starts.
QFont plainFont();
QFont codeFont();

/// The typeface of headings, buttons and figures, or a plain bold one without it. Its letters are as tall as those of
/// plain text of that size. The first call also makes it known to the style sheet.
QFont displayFont(qreal pixelSize);

} // namespace mw
