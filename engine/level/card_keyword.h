#pragma once

namespace mw {

/// Names the PNG text chunk in which a level card carries its level. engine/render writes it and engine/formats reads
/// it.
inline constexpr const char* cardKeyword = "Mazewright level";

} // namespace mw
