#pragma once

#include <cstddef>
#include <type_traits>

namespace mw {

/// Written without <concepts>, which moc cannot parse as a first include.
template <typename T>
concept PlainInt = std::is_same_v<T, int>;

/// A number of one meaning. It reads as its plain Value, but only a constant becomes one without being named so.
template <typename Meaning, typename Value>
class Numbered {
public:
    constexpr Numbered() = default;
    consteval Numbered(PlainInt auto constant) : m_value(constant) {}
    constexpr explicit Numbered(int value) : m_value(static_cast<Value>(value)) {}
    template <typename Integer>
        requires(std::is_integral_v<Integer> && !PlainInt<Integer>)
    constexpr explicit Numbered(Integer value) : m_value(static_cast<Value>(value)) {}

    constexpr operator Value() const { return m_value; }
    constexpr Value value() const { return m_value; }

    constexpr Numbered operator+(PlainInt auto steps) const { return Numbered(m_value + steps); }
    constexpr Numbered operator-(PlainInt auto steps) const { return Numbered(m_value - steps); }
    constexpr Numbered& operator++() { return *this = *this + 1; }

    /// Two meanings never mix. The conversions between them are beside Campaign, in level.h.
    template <typename Other, typename OtherValue>
    explicit Numbered(Numbered<Other, OtherValue>) = delete;
    template <typename Other, typename OtherValue>
        requires(!std::is_same_v<Other, Meaning>)
    bool operator==(Numbered<Other, OtherValue>) const = delete;
    template <typename Other, typename OtherValue>
        requires(!std::is_same_v<Other, Meaning>)
    void operator<=>(Numbered<Other, OtherValue>) const = delete;

private:
    Value m_value = 0;
};

/// A game's round, from 1: what the player is shown, and one more with each maze cleared.
using Round = Numbered<struct OfGame, int>;
/// A round of a level's table, from 1, which picks the speeds and times.
using TableRound = Numbered<struct OfTable, int>;
/// A level's place in a campaign, from 0.
using Slot = Numbered<struct OfCampaign, std::size_t>;

} // namespace mw
