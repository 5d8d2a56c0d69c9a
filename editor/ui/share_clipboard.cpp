#include "editor/ui/share_clipboard.h"

#include "engine/formats/carriers.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/import/import.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace mw {
namespace {

/// The whole text, or a level between a chat message's code fences. An error's line counts from the text's top.
Identified identifyPastedText(const QString& text) {
    static const QRegularExpression fenced(R"(^```[^\n]*+\n(.*?)^```)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch fence = fenced.match(text);
    const Identified inside = identify(fence.captured(1).toUtf8());
    const bool isFenced = inside.type == FileType::Level;
    Identified pasted = isFenced ? inside : identify(text.toUtf8());
    if (pasted.type != FileType::Level)
        return pasted;
    const auto levels = loadLevels(pasted);
    if (levels)
        return pasted;
    FileError fault{levels.error().cause, levels.error().place, tr("The pasted YAML")};
    if (isFenced && fault.place.line > 0)
        fault.place.line += static_cast<int>(text.left(fence.capturedStart(1)).count('\n'));
    return {.type = FileType::Other, .refusal = fault};
}

/// Unlike a file, copied text is often no maze at all, and a small grid is more likely a stamp with a typing error.
bool isWorthImporting(const QByteArray& text) {
    constexpr int leastSide = 5;
    const auto file = readForeign(text, {});
    return file && (file->level ||
                    std::min(file->grids[file->likeliest].width, file->grids[file->likeliest].height) >= leastSide);
}

} // namespace

void copyShareCode(const Level& level) {
    QGuiApplication::clipboard()->setText(shareCode(level));
}

void copyCardPicture(const QByteArray& png) {
    auto* data = new QMimeData;
    data->setData("image/png", png);
    data->setImageData(QImage::fromData(png));
    QGuiApplication::clipboard()->setMimeData(data);
}

Identified identifyClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const QString path = fileIn(data); !path.isEmpty())
        return identifyFile(path);
    Identified text = identifyPastedText(QGuiApplication::clipboard()->text());
    if (text.type != FileType::Foreign || isWorthImporting(text.content))
        return text;
    if (const QByteArray picture = data == nullptr ? QByteArray() : data->data("image/png"); !picture.isEmpty())
        return identify(picture);
    return {.refusal = {tr("The clipboard holds no share code, card, file, level in YAML or rows of a maze. A code "
                           "begins with “MZW” and ends with “ZZ”, and words around it do no harm.")}};
}

QString fileIn(const QMimeData* data) {
    const QList<QUrl> urls = data == nullptr ? QList<QUrl>() : data->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace mw
