#pragma once

#include <QString>

namespace mw {

/// Any text as it is safe to show: without the codes that force a writing direction, and with no more marks on a
/// letter than a real script needs. For a finished sentence that may quote a file.
QString legible(const QString& text);

/// A user's text, such as a name, ready to be shown alone or among our words: legible, and with its right-to-left
/// lines fenced in. Ordinary left-to-right text comes back unchanged. Never store the result.
QString isolated(const QString& text);

/// The same, for a place that has room for one line.
QString isolatedLine(const std::string& text);

} // namespace mw
