#pragma once

#include <QTimer>

#include <algorithm>

namespace mw::test {

/// Whether the object has done all that it put off. It must have timers as children, or this could never tell.
inline bool timersHaveRunOut(const QObject& owner) {
    const auto timers = owner.findChildren<QTimer*>(Qt::FindDirectChildrenOnly);
    return !timers.isEmpty() && std::ranges::none_of(timers, &QTimer::isActive);
}

} // namespace mw::test
