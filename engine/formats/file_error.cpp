#include "engine/formats/file_error.h"

#include "engine/formats/translate.h"

#include <QDir>

namespace mw {

QString FileError::text() const {
    const QString name = QDir::toNativeSeparators(file);
    if (place.line == 0)
        return file.isEmpty() ? cause : mw::tr("%1: %2").arg(name, cause);
    const QString line = QString::number(place.line);
    const QString column = QString::number(place.column);
    return file.isEmpty() ? mw::tr("Line %1, column %2: %3").arg(line, column, cause)
                          : mw::tr("%1, line %2, column %3: %4").arg(name, line, column, cause);
}

} // namespace mw
