#include "editor/ui/share_clipboard.h"

#include "engine/formats/card_reader.h"
#include "engine/formats/level_source.h"
#include "engine/formats/share_code.h"
#include "engine/formats/translate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace mw {
namespace {

QByteArray pictureOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data == nullptr ? QByteArray() : data->data("image/png");
}

/// The whole text, or what stands between a chat message's code fences. An error's line counts from the text's top.
Result<LevelText, FileError> readPastedYaml(const QString& text) {
    static const QRegularExpression fenced(R"(^```[^\n]*+\n(.*?)^```)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch fence = fenced.match(text);
    const bool isFenced = isLevelOrCampaignText(fence.captured(1));
    auto read = LevelText::readChoosing((isFenced ? fence.captured(1) : text).toUtf8(), 0);
    if (read)
        return read;
    FileError error = read.error();
    error.file = tr("The pasted YAML");
    if (isFenced && error.place.line > 0)
        error.place.line += static_cast<int>(text.left(fence.capturedStart(1)).count('\n'));
    return error;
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

bool isLevelOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    return isLevelOrCampaignText(text) || holdsShareCode(text) || !pictureOnClipboard().isEmpty() ||
           !fileOnClipboard().isEmpty();
}

Result<LevelText, FileError> levelOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    // A level may quote a code in its notes or comments.
    if (isLevelOrCampaignText(text))
        return readPastedYaml(text);
    if (holdsShareCode(text))
        return readShareCode(text);
    if (const QByteArray picture = pictureOnClipboard(); !picture.isEmpty())
        return readCard(picture);
    return FileError{tr(
        "The clipboard holds no share code, card, file, level in YAML or rows of a maze. A code begins with “MZW” and "
        "ends with “ZZ”, and words around it do no harm.")};
}

QString fileIn(const QMimeData* data) {
    const QList<QUrl> urls = data == nullptr ? QList<QUrl>() : data->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

QString fileOnClipboard() {
    return fileIn(QGuiApplication::clipboard()->mimeData());
}

} // namespace mw
