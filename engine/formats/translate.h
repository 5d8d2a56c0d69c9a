#pragma once

#include "engine/level/message.h"

#include <QString>

namespace mw {

/// Translates text outside a QObject, and the engine's translatable() text. lupdate files both under "mw".
QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);

/// Translates a message and fills in its arguments. A % in an argument stays as it is.
QString toText(const Message& message);

} // namespace mw
