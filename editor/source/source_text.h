#pragma once

#include <QString>

namespace mw {

/// The one stretch in which two texts differ.
struct TextChange {
    qsizetype start = 0;
    qsizetype removed = 0;
    QString inserted;
};

TextChange changeBetween(QStringView before, QStringView after);

/// A file as a text box holds it: no byte order mark, and "\n" for every kind of line break.
QString shownText(const QByteArray& file);

/// The file after its shown text was edited into `shown`. Bytes outside the edit stay, and new lines end as others do.
QByteArray withShownText(const QByteArray& file, const QString& shown);

/// Whether the line holds a saved proof, which is long and not meant to be read.
bool isProofLine(QStringView line);

} // namespace mw
