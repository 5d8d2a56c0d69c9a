#pragma once

#include "engine/level/rules.h"

#include <cstddef>
#include <set>
#include <type_traits>
#include <vector>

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

enum class Column : std::uint8_t {
    PlayerSpeed,
    PlayerFrightSpeed,
    GhostSpeed,
    GhostFrightSpeed,
    GhostTunnelSpeed,
    FrightSeconds,
    FrightFlashes,
    ElroyDots,
    ElroySpeed,
    FruitPoints,
    Waves,
    ReleaseDots,
    ReleaseDotsAfterDeath,
    ReleaseIdleSeconds,
    TimeLimitSeconds,
};

/// Whether it has an entry for each ghost.
constexpr bool isReleaseList(Column column) {
    return column == Column::ReleaseDots || column == Column::ReleaseDotsAfterDeath;
}

/// A cell's numbers, in its field's unit: one, two or any number, by the field's shape.
using Values = std::vector<int>;

struct TableRow {
    TableRound round = 1;
    std::map<Column, Values> cells;

    bool operator==(const TableRow&) const = default;
};

/// In the file's order, which need not be the rounds' order.
using Table = std::vector<TableRow>;

inline constexpr int maxTableRows = 256;
inline constexpr int maxRound = 9999;
/// From this round on, the presets no longer change.
inline constexpr int lastPresetRound = 21;
/// The number of dots that the presets' figures suit.
inline constexpr int presetDots = 244;

/// In the order of Column.
std::span<const Field> columnFields();

inline const Field& fieldOf(Column column) {
    return columnFields()[ordinal(column)];
}

/// The preset's figure for a round, scaled to a maze with this many dots and energizers.
Values presetValues(Preset preset, Column column, TableRound round, int dots);

/// The row whose value holds in a round; null where the preset's does.
const TableRow* rowInForce(const Table& table, Column column, TableRound round);

/// Round 1 and every round that has a row, in order.
std::vector<TableRound> roundsOf(const Table& table);

/// `first`, and the later rounds in which a value may change.
std::set<TableRound> roundsFrom(TableRound first, const Table& table);
/// The grid's columns, in order: the level's first round, the one being played, and every round that has a row.
std::vector<TableRound> roundsToShow(const Table& table, TableRound first, TableRound played);

/// Whether the round sets the column itself, and does not inherit it.
bool setsCell(const Table& table, TableRound round, Column column);

/// Adds the round's row if there is none.
void setCell(Table& table, TableRound round, Column column, Values values);
void resetCell(Table& table, TableRound round, Column column);

/// A row that inherits everything, unless the round has one already.
void addRound(Table& table, TableRound round);
void removeRound(Table& table, TableRound round);

} // namespace mw
