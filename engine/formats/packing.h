#pragma once

#include "engine/level/result.h"

#include <QByteArray>

#include <optional>

namespace mw {

/// The size as four bytes, high first, and then a zlib stream, which carries its own checksum.
QByteArray pack(const QByteArray& bytes);

/// Nothing if it is damaged or holds more than `mostBytes`. It never takes more memory than that, whereas
/// qUncompress() grows for as long as the stream asks.
std::optional<QByteArray> unpack(const QByteArray& packed, qsizetype mostBytes);

enum class InflateFault : std::uint8_t { Damaged, TooLarge };

/// A deflate stream with no header or checksum, which may refer to the words in `dictionary`.
QByteArray deflateBare(QByteArrayView bytes, QByteArrayView dictionary);
/// These take streams that do not state their size, and stop once they pass `mostBytes`.
Result<QByteArray, InflateFault> inflateBare(QByteArrayView stream, QByteArrayView dictionary, qsizetype mostBytes);
Result<QByteArray, InflateFault> inflateZlib(QByteArrayView stream, qsizetype mostBytes);
Result<QByteArray, InflateFault> inflateGzip(QByteArrayView stream, qsizetype mostBytes);

/// CRC-32, as in PNG and zip.
quint32 checksumOf(const QByteArray& bytes);

} // namespace mw
