#include "engine/formats/translate.h"
#include "engine/import/draft.h"

#include <QBuffer>
#include <QColor>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <numeric>

namespace mw {
namespace {

constexpr qsizetype pngSignatureBytes = 8;
/// A chunk's length, type and checksum.
constexpr qsizetype pngChunkFrameBytes = 12;
constexpr qint64 maxPicturePixels = 8'000'000;
constexpr int thickestWall = 4;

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

/// Every fully transparent pixel is 0, and every other is opaque.
QRgb plainColorOf(QRgb pixel) {
    return qAlpha(pixel) == 0 ? 0 : pixel | qRgb(0, 0, 0);
}

/// The side of the largest squares, each of one color, that the picture is made of.
int scaleOfPicture(const QImage& picture) {
    int scale = std::gcd(picture.width(), picture.height());
    for (int y = 0; y < picture.height() && scale > 1; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        const auto* above = reinterpret_cast<const QRgb*>(picture.constScanLine(std::max(y - 1, 0)));
        for (int x = 0; x < picture.width(); ++x) {
            if (x > 0 && plainColorOf(row[x]) != plainColorOf(row[x - 1]))
                scale = std::gcd(scale, x);
            if (plainColorOf(row[x]) != plainColorOf(above[x]))
                scale = std::gcd(scale, y);
        }
    }
    return scale;
}

SymbolGrid gridOfPicture(const QImage& picture, int scale) {
    std::vector<QStringList> rows(picture.height() / scale);
    for (int y = 0; y < picture.height(); y += scale)
        for (int x = 0; x < picture.width(); x += scale)
            rows[y / scale] << (qAlpha(picture.pixel(x, y)) == 0 ? QString() : QColor(picture.pixel(x, y)).name());
    SymbolGrid grid = SymbolGrid::fromRows(rows);
    grid.name = tr("%1 × %1 pixels for each tile").arg(scale);
    if (scale > 1)
        grid.notes << tr("The picture is made of squares of %1 × %1 pixels, and each became one tile.").arg(scale);
    return grid;
}

FileError pictureTooLarge(QSize size) {
    return {tr("This picture holds no level, and at %1 × %2 pixels it is too large to be a maze: that is up to %3 × %3 "
               "equal squares of one color each, in up to 8 million pixels. If it was a level card, ask for the "
               "original PNG, sent as a file, or for the share code.")
                .arg(size.width())
                .arg(size.height())
                .arg(maxMazeSide)};
}

} // namespace

std::vector<SymbolGrid> pixelGridsIn(const QByteArray& bytes) {
    if (!bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return {};
    QBuffer buffer;
    buffer.setData(withPixelChunksOnly(bytes));
    QImageReader reader(&buffer, "png");
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > maxPicturePixels)
        throw pictureTooLarge(size);
    const QImage picture = size.isValid() ? reader.read().convertToFormat(QImage::Format_ARGB32) : QImage();
    if (picture.isNull())
        throw FileError{tr("This PNG picture is damaged.")};
    const int longest = std::max(size.width(), size.height());
    const int scale = scaleOfPicture(picture);
    if (longest / scale > maxMazeSide)
        throw pictureTooLarge(size);
    std::vector grids{gridOfPicture(picture, scale)};
    // The maze may really have thick walls and wide corridors.
    if (scale > 1 && scale <= thickestWall && longest <= maxMazeSide)
        grids.push_back(gridOfPicture(picture, 1));
    return grids;
}

} // namespace mw
