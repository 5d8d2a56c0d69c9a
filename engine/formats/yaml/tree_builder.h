#pragma once

#include "engine/formats/yaml/document.h"

namespace mw {

inline constexpr std::size_t maxYamlDepth = 16;

/// Parses with yaml-cpp, which tells only where each value starts, and works out where each ends. Throws ReadFault.
YamlNode buildYamlTree(std::string_view text);

} // namespace mw
