#pragma once

#include "tests/engine/readers/readers.h"

namespace mw::test {

/// The readers of what the window and the page store, and of what people type or paste.
std::vector<Reader> appReaders();

} // namespace mw::test
