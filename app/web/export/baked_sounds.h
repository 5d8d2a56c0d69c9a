#pragma once

#include "engine/scene/sound/synth.h"

#include <QByteArray>
#include <QJsonObject>

namespace mw {

/// A µ-law WAV at a quarter of the window's rate: an eighth of the bytes, and every browser decodes it.
QByteArray compactWav(const Waveform& clip);

/// The page's `sounds`: each as base64 of a WAV, under its number.
QJsonObject bakeSounds();

} // namespace mw
