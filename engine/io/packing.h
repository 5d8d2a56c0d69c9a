#pragma once

#include <QByteArray>

#include <optional>

namespace mw {

/// The size as four bytes, high first, and then a zlib stream, which carries its own checksum.
QByteArray pack(const QByteArray& bytes);

/// Nothing if it is damaged or holds more than `mostBytes`. It never takes more memory than that, whereas
/// qUncompress() grows for as long as the stream asks.
std::optional<QByteArray> unpack(const QByteArray& packed, qsizetype mostBytes);

/// CRC-32, as in PNG and zip.
quint32 checksumOf(const QByteArray& bytes);

} // namespace mw
