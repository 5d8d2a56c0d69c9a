#include "engine/formats/page_reader.h"

#include "engine/formats/files.h"
#include "engine/formats/translate.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr QByteArrayView pageSourceStart = R"(<script type="text/plain" id="mazewright-source">)";

} // namespace

bool isWebPage(const QByteArray& bytes) {
    constexpr qsizetype headBytes = 256;
    static const QRegularExpression start(R"(^\x{FEFF}?\s*<(!doctype\s+)?html[\s>])",
                                          QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(bytes.left(headBytes)).contains(start);
}

QByteArray sourceElementOf(const QByteArray& text) {
    return pageSourceStart.toByteArray() + text.toBase64() + "</script>";
}

bool hasSourceElement(const QByteArray& page) {
    return page.contains(pageSourceStart);
}

Result<LevelText, FileError> readWebPage(const QByteArray& page) {
    const qsizetype element = page.indexOf(pageSourceStart);
    if (element < 0)
        return FileError{tr("This web page has no level in it. Only a page that Mazewright exported has one.")};
    const qsizetype start = element + pageSourceStart.size();
    const qsizetype end = page.indexOf("</script>", start);
    if (end < 0)
        return FileError{tr("This web page is cut short. Ask for it again.")};
    // A formatter may have wrapped or indented it.
    const auto text = QByteArray::fromBase64Encoding(page.mid(start, end - start).simplified().replace(" ", ""),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    if (!text)
        return FileError{tr("The level in this web page is damaged. Ask for it again.")};
    if (text.decoded.size() > maxFileBytes)
        return FileError{tr("The level in this web page is larger than the limit of 1 MB.")};
    auto level = LevelText::readChoosing(text.decoded, 0);
    if (!level)
        return FileError{tr("The level in this web page cannot be read. %1").arg(level.error().text())};
    return level;
}

} // namespace mw
