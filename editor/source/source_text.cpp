#include "editor/source/source_text.h"

#include "engine/formats/yaml/scan.h"
#include "engine/text_edit/common_ends.h"

namespace mw {
namespace {

/// The place that lies `shown` characters on, where CRLF counts as one.
qsizetype skipShown(QStringView text, qsizetype from, qsizetype shown) {
    for (; shown > 0; --shown)
        from += text.sliced(from).startsWith(u"\r\n") ? 2 : 1;
    return from;
}

} // namespace

TextChange changeBetween(QStringView before, QStringView after) {
    const auto [head, tail] = commonEndsOf(before, after);
    return {head, before.size() - head - tail, after.sliced(head).chopped(tail).toString()};
}

QString shownText(const QByteArray& file) {
    QString text = QString::fromUtf8(file).replace("\r\n", "\n");
    // QTextDocument begins a new block at each of these.
    for (const char16_t lineBreak : {u'\r', u'\u2029', u'\xFDD0', u'\xFDD1'})
        text.replace(QChar(lineBreak), u'\n');
    return text;
}

QByteArray withShownText(const QByteArray& file, const QString& shown) {
    TextChange change = changeBetween(shownText(file), shown);
    QString text = QString::fromUtf8(file);
    if (text.contains("\r\n"))
        change.inserted.replace("\n", "\r\n");
    const qsizetype start = skipShown(text, 0, change.start);
    const qsizetype end = skipShown(text, start, change.removed);
    return file.first(static_cast<qsizetype>(contentStart(viewOf(file)))) +
           text.replace(start, end - start, change.inserted).toUtf8();
}

bool isProofLine(QStringView line) {
    return line.trimmed().startsWith(u"proof:");
}

} // namespace mw
