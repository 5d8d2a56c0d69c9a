#pragma once

#include <cstdint>

namespace mw {

using Seed = std::uint64_t;

/// SplitMix64. The standard library's distributions differ between platforms, so nothing that must repeat uses them.
class Random {
public:
    constexpr explicit Random(Seed seed = 0) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15ULL;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebULL;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to limit - 1.
    constexpr int below(int limit) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U);
    }

    constexpr std::uint64_t state() const { return m_state; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace mw
