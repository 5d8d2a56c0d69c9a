#pragma once

#include "engine/formats/yaml/document.h"

// Text that YAML ends early by taking a `#` for the start of a comment, as in `name: Maze #2`.
namespace mw {

/// What a scalar most likely lost, from the space before its `#`. Empty if it is quoted, or an ordinary comment
/// follows.
std::string_view partCutFrom(const YamlNode& node, std::string_view text);

} // namespace mw
