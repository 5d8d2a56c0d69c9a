#pragma once

#include <QByteArray>

namespace mw {

/// A JSON Schema (draft-07) for level and campaign files, always in English. It asks for the spelling that Mazewright
/// writes, so it is stricter than the reader.
QByteArray levelSchema();

} // namespace mw
