#include "editor/ui/share_clipboard.h"

#include "engine/io/card_reader.h"
#include "engine/io/share_code.h"
#include "engine/io/translate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace mw {

void copyShareCode(const Level& level) {
    QGuiApplication::clipboard()->setText(shareCode(level));
}

Result<Level, FileError> levelOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray picture = data == nullptr ? QByteArray() : data->data("image/png");
    if (!holdsShareCode(text) && picture.isEmpty())
        return FileError{tr("The clipboard holds no share code, card or file. A code begins with “MZW” and ends with "
                            "“ZZ”, and words around it do no harm.")};
    const auto read = holdsShareCode(text) ? readShareCode(text) : readCard(picture);
    if (!read)
        return read.error();
    return read->level();
}

QString fileIn(const QMimeData* data) {
    const QList<QUrl> urls = data == nullptr ? QList<QUrl>() : data->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

QString fileOnClipboard() {
    return fileIn(QGuiApplication::clipboard()->mimeData());
}

} // namespace mw
