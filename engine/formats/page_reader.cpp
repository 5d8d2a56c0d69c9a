#include "engine/formats/page_reader.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"

namespace mw {
namespace {

constexpr QByteArrayView pageSourceStart = R"(<script type="text/plain" id="mazewright-source">)";

} // namespace

QByteArray sourceElementOf(const QByteArray& text) {
    return pageSourceStart.toByteArray() + text.toBase64() + "</script>";
}

bool hasSourceElement(const QByteArray& page) {
    return page.contains(pageSourceStart);
}

Result<QByteArray, FileError> readWebPage(const QByteArray& page) {
    const qsizetype element = page.indexOf(pageSourceStart);
    if (element < 0)
        return FileError{tr("This web page has no level in it.")};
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
    if (const auto level = readLevelsOf(text.decoded, {}); !level)
        return FileError{tr("The level in this web page cannot be read. %1").arg(level.error().text())};
    return text.decoded;
}

} // namespace mw
