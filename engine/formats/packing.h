#pragma once

#include "engine/level/result.h"

#include <QByteArray>

#include <optional>

namespace mw {

/// The size as four bytes, high first, and then a zlib stream, which carries its own checksum. `effort` is 1 to 9.
QByteArray pack(const QByteArray& bytes, int effort = 9);

/// Nothing if it is damaged or holds more than `mostBytes`. It never takes more memory than that, whereas
/// qUncompress() grows for as long as the stream asks.
std::optional<QByteArray> unpack(const QByteArray& packed, qsizetype mostBytes);

/// A deflate stream with no header or checksum, which may refer to the words in `dictionary`.
QByteArray deflateBare(QByteArrayView bytes, QByteArrayView dictionary);

/// What stands round a deflate stream. The values are zlib's window bits.
enum class StreamFrame : std::int8_t { Bare = -15, Zlib = 15, Gzip = 31 };
enum class InflateFault : std::uint8_t { Damaged, TooLarge };

/// For a stream that does not state its size. Stops once it passes `mostBytes`.
Result<QByteArray, InflateFault> inflateAtMost(qsizetype mostBytes, QByteArrayView input, StreamFrame frame,
                                               QByteArrayView dictionary = {});

/// CRC-32, as in PNG and zip.
quint32 checksumOf(const QByteArray& bytes);

} // namespace mw
