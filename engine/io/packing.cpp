#include "engine/io/packing.h"

#include <QtEndian>

#include <zlib.h>

namespace mw {

QByteArray pack(const QByteArray& bytes) {
    return qCompress(bytes, Z_BEST_COMPRESSION);
}

std::optional<QByteArray> unpack(const QByteArray& packed, qsizetype mostBytes) {
    constexpr qsizetype sizeBytes = sizeof(quint32);
    if (packed.size() < sizeBytes)
        return std::nullopt;
    const qint64 claimed = qFromBigEndian<quint32>(packed.constData());
    if (claimed > mostBytes)
        return std::nullopt;
    // qCompress() writes no stream for no bytes.
    if (claimed == 0 && packed.size() == sizeBytes)
        return QByteArray();
    QByteArray bytes(claimed, Qt::Uninitialized);
    auto size = static_cast<uLongf>(claimed);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.constData()) + sizeBytes,
                                  static_cast<uLong>(packed.size() - sizeBytes));
    if (status != Z_OK || static_cast<qint64>(size) != claimed)
        return std::nullopt;
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes) {
    return static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size()));
}

} // namespace mw
