#include "engine/formats/packing.h"

#include <QtEndian>

#include <new>
#include <zlib.h>

namespace mw {
namespace {

const Bytef* zlibBytes(QByteArrayView bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

/// Runs deflate or inflate over all of `input`, and trims `output` to what it wrote.
int runZlib(int (*run)(z_streamp, int), z_stream& stream, QByteArrayView input, QByteArray& output) {
    stream.next_in = const_cast<Bytef*>(zlibBytes(input));
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    const int status = run(&stream, Z_FINISH);
    output.truncate(static_cast<qsizetype>(stream.total_out));
    output.squeeze();
    return status;
}

} // namespace

QByteArray pack(const QByteArray& bytes, int effort) {
    return qCompress(bytes, effort);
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
    auto bytes = inflateAtMost(claimed, QByteArrayView(packed).sliced(sizeBytes), StreamFrame::Zlib);
    if (!bytes || bytes->size() != claimed)
        return std::nullopt;
    return std::move(*bytes);
}

QByteArray deflateBare(QByteArrayView bytes, QByteArrayView dictionary) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    deflateSetDictionary(&stream, zlibBytes(dictionary), static_cast<uInt>(dictionary.size()));
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(bytes.size()))), 0);
    runZlib(deflate, stream, bytes, packed);
    deflateEnd(&stream);
    return packed;
}

Result<QByteArray, InflateFault> inflateAtMost(qsizetype mostBytes, QByteArrayView input, StreamFrame frame,
                                               QByteArrayView dictionary) {
    QByteArray bytes(mostBytes + 1, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, static_cast<int>(frame)) != Z_OK)
        throw std::bad_alloc();
    if (!dictionary.isEmpty())
        inflateSetDictionary(&stream, zlibBytes(dictionary), static_cast<uInt>(dictionary.size()));
    const int status = runZlib(inflate, stream, input, bytes);
    inflateEnd(&stream);
    if (bytes.size() > mostBytes)
        return InflateFault::TooLarge;
    if (status != Z_STREAM_END)
        return InflateFault::Damaged;
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes) {
    return static_cast<quint32>(crc32_z(0, zlibBytes(bytes), bytes.size()));
}

} // namespace mw
