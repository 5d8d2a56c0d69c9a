#include "editor/platform/keymap.h"

namespace mw {

std::unique_ptr<Keymap> Keymap::ofThisSystem() {
    return nullptr;
}

} // namespace mw
