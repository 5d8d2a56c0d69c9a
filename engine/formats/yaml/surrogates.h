#pragma once

#include "engine/formats/yaml/scan.h"

// JSON writes an emoji as two escapes, a surrogate pair, which yaml-cpp refuses.
namespace mw {

/// The text for yaml-cpp to read: as long as before, with one digit of each surrogate's escape changed.
std::string withSurrogatesMasked(std::string_view text);

/// What the scalar at [begin, end) of the text means, given what its masked form read as. Throws ReadFault.
std::string unmaskedScalar(std::string_view text, Offset begin, Offset end, std::string value);

} // namespace mw
