#include "app/shell/launch.h"

namespace mw {

int runWindow(int&, char**, const Launch&) {
    return 2;
}

} // namespace mw
