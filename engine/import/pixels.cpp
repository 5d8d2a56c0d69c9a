#include "engine/formats/translate.h"
#include "engine/import/formats.h"

#include <QBuffer>
#include <QColor>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

namespace mw {
namespace {

constexpr qsizetype pngSignatureBytes = 8;
/// A chunk's length, type and checksum.
constexpr qsizetype pngChunkFrameBytes = 12;

/// Text and color profiles may unpack to a thousand times their size, and say nothing about a pixel's value.
QByteArray withPixelChunksOnly(const QByteArray& png) {
    static const QByteArrayList wanted{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray kept = png.left(pngSignatureBytes);
    for (qint64 at = pngSignatureBytes; at + pngChunkFrameBytes <= png.size();) {
        const qint64 size = qFromBigEndian<quint32>(png.constData() + at) + qint64{pngChunkFrameBytes};
        if (wanted.contains(png.mid(at + 4, 4)))
            kept += png.mid(at, size);
        at += size;
    }
    return kept;
}

} // namespace

std::optional<SymbolGrid> pixelGridIn(const QByteArray& bytes) {
    if (!bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return std::nullopt;
    QBuffer buffer;
    buffer.setData(withPixelChunksOnly(bytes));
    QImageReader reader(&buffer, "png");
    const QSize size = reader.size();
    if (size.width() > maxMazeSide || size.height() > maxMazeSide)
        throw FileError{
            tr("This picture holds no level, and at %1 × %2 pixels it is too large to be a maze with one "
               "pixel for each tile: the limit is %3 × %3. If it was a level card, ask for the original PNG, "
               "sent as a file, or for the share code.")
                .arg(size.width())
                .arg(size.height())
                .arg(maxMazeSide)};
    const QImage picture = size.isValid() ? reader.read() : QImage();
    if (picture.isNull())
        throw FileError{tr("This PNG picture is damaged.")};
    std::vector<QStringList> rows(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor color = picture.pixelColor(x, y);
            rows[y] << (color.alpha() == 0 ? QString() : color.name());
        }
    }
    return SymbolGrid::fromRows(rows);
}

} // namespace mw
