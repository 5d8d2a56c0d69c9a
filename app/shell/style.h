#pragma once

class QApplication;

namespace mw {

/// The dark look of every window, and the program's icon.
void applyAppStyle(QApplication& application);

} // namespace mw
