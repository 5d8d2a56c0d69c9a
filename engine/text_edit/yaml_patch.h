#pragma once

#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/value.h"

namespace mw {

/// The document's text, changed where two maps differ. `before` is what `node`, one of its maps, means now.
/// Entries that neither map has, such as unknown keys, stay as they are.
QByteArray patchYaml(const YamlDocument& document, const YamlNode& node, const YamlValue& before,
                     const YamlValue& after, YamlLayout layout);

} // namespace mw
