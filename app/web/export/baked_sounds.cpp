#include "app/web/export/baked_sounds.h"

#include "engine/scene/sound/sounds.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <bit>
#include <cmath>

namespace mw {
namespace {

/// The synthesizer makes next to nothing above 5 kHz, so leaving samples out needs no filter.
constexpr int wavSampleStep = 4;

/// As G.711 has it: a sign, three bits of exponent and four of mantissa, all inverted.
char muLawOf(float sample) {
    constexpr unsigned bias = 132;
    constexpr unsigned loudest = 32767;
    const unsigned size = std::min(static_cast<unsigned>(std::abs(sample) * loudest) + bias, loudest);
    const unsigned exponent = static_cast<unsigned>(std::bit_width(size)) - 8;
    const unsigned mantissa = (size >> (exponent + 3)) & 0xFU;
    return static_cast<char>(~((sample < 0 ? 0x80U : 0U) | exponent << 4U | mantissa));
}

QByteArray riffChunk(const char* name, const QByteArray& body) {
    QByteArray size;
    QDataStream out(&size, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << static_cast<quint32>(body.size());
    return name + size + body + QByteArray(body.size() % 2, 0);
}

} // namespace

QByteArray compactWav(const Waveform& clip) {
    constexpr quint16 muLawFormat = 7;
    constexpr quint16 channels = 1;
    constexpr quint32 rate = sampleRate / wavSampleStep;
    constexpr quint16 sampleBytes = 1;
    constexpr quint16 extensionBytes = 0;
    QByteArray format;
    QDataStream out(&format, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << muLawFormat << channels << rate << rate * sampleBytes << sampleBytes << quint16{8 * sampleBytes}
        << extensionBytes;
    QByteArray samples;
    for (std::size_t index = 0; index < clip.size(); index += wavSampleStep)
        samples += muLawOf(clip[index]);
    return riffChunk("RIFF", "WAVE" + riffChunk("fmt ", format) + riffChunk("data", samples));
}

QJsonObject bakeSounds() {
    QJsonObject sounds;
    // The page has no menus, medals or score list.
    for (int number = 0; number < static_cast<int>(Sound::MenuMove); ++number)
        if (const auto sound = static_cast<Sound>(number); sound != Sound::Medal && sound != Sound::HighScore)
            sounds[QString::number(number)] = QString::fromLatin1(compactWav(synthesize(notesOf(sound))).toBase64());
    return sounds;
}

} // namespace mw
