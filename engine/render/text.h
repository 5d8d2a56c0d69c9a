#pragma once

#include <QFont>
#include <QString>

namespace mw {

/// Missing from a build that did not find the typeface.
inline constexpr const char* typefacePath = ":/fonts/display.otf";

/// The typeface of all other text, at the desktop's size. A program makes this its font when it starts.
QFont plainFont();
QFont codeFont();

/// The typeface of headings, buttons and figures, or a plain bold one without it. Its letters are as tall as those of
/// plain text of that size. The first call also makes it known to the style sheet.
QFont displayFont(qreal pixelSize);

/// Any text as it is safe to show: without the codes that force a writing direction, and with no more marks on a
/// letter than a real script needs. For a finished sentence that may quote a file.
QString legible(const QString& text);

/// A user's text, such as a name, ready to be shown alone or among our words: legible, and with its right-to-left
/// lines fenced in. Ordinary left-to-right text comes back unchanged. Never store the result.
QString isolated(const QString& text);

/// The same, for a place that has room for one line.
QString isolatedLine(const std::string& text);

} // namespace mw
