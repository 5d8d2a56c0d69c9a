#include "editor/widgets/files/share_clipboard.h"

#include "engine/io/share_code.h"
#include "engine/io/translate.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mw {

void copyShareCode(const Level& level) {
    QGuiApplication::clipboard()->setText(shareCode(level));
}

Result<Level, FileError> levelOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    if (!holdsShareCode(text))
        return FileError{tr("The clipboard holds no share code. Copy one first: it begins with “MZW” and ends with "
                            "“ZZ”, and words around it do no harm.")};
    const auto read = readShareCode(text);
    if (!read)
        return read.error();
    return read->level();
}

} // namespace mw
