#include "app/web/player/packed_campaign.h"

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace mw {
namespace {

template <typename T>
concept PackedAsNumber = std::integral<T> || std::is_enum_v<T> || std::same_as<T, TableRound>;

/// One list serves both ways. The bindings stop compiling when a type gains a member that is not packed.
template <typename Record, typename Coder>
void codeMembers(Record& record, Coder& coder) {
    using Type = std::remove_const_t<Record>;
    const auto code = [&](auto&... members) { (coder.code(members), ...); };
    if constexpr (std::same_as<Type, Campaign>) {
        auto& [name, levels, author, notes] = record;
        code(name, levels, author, notes);
    } else if constexpr (std::same_as<Type, Level>) {
        auto& [name, author, notes, maze, facing, noUp, ghosts, rules, table, colors, proof, firstRound, scenery, props,
               signs, remixOf] = record;
        code(name, author, notes, maze, facing, noUp, ghosts, rules, table, colors, proof, firstRound, scenery, props,
             signs, remixOf);
    } else if constexpr (std::same_as<Type, GhostSpec>) {
        auto& [personality, start, facing, corner, color, name, speed, chase, scatter, patrol, wakesWithin, sight] =
            record;
        code(personality, start, facing, corner, color, name, speed, chase, scatter, patrol, wakesWithin, sight);
    } else if constexpr (std::same_as<Type, RuleSettings>) {
        auto& [preset, overrides, pulse] = record;
        code(preset, overrides, pulse);
    } else {
        auto& [first, second] = record;
        code(first, second);
    }
}

/// A number is seven bits to a byte, low first, with the top bit set on all but the last.
constexpr unsigned packedDigitBits = 7;
constexpr unsigned packedMoreBit = 1U << packedDigitBits;

class CampaignPacker {
public:
    std::string bytes;

    template <typename T>
    void code(const T& value) {
        if constexpr (std::same_as<T, char>) {
            code(static_cast<unsigned char>(value));
        } else if constexpr (PackedAsNumber<T>) {
            auto rest = static_cast<std::uint32_t>(value);
            for (; rest >= packedMoreBit; rest >>= packedDigitBits)
                bytes += static_cast<char>(rest | packedMoreBit);
            bytes += static_cast<char>(rest);
        } else if constexpr (requires { value.begin(); }) {
            code(value.size());
            for (const auto& entry : value)
                code(entry);
        } else {
            codeMembers(value, *this);
        }
    }

    template <typename T>
    void code(const std::optional<T>& value) {
        code(value.has_value());
        if (value)
            code(*value);
    }

    void code(const Maze& maze) {
        code(Cell{maze.width(), maze.height()});
        for (const Tile tile : maze.values())
            code(tile);
    }
};

class CampaignUnpacker {
public:
    explicit CampaignUnpacker(std::string_view bytes) : m_rest(bytes) {}

    bool hasReadAll() const { return !m_isDamaged && m_rest.empty(); }

    template <typename T>
    void code(T& value) {
        if constexpr (PackedAsNumber<T>) {
            value = static_cast<T>(number());
        } else if constexpr (requires { value.begin(); }) {
            value.resize(count());
            for (auto& entry : value)
                code(entry);
        } else {
            codeMembers(value, *this);
        }
    }

    template <typename T>
    void code(std::optional<T>& value) {
        if (number() != 0)
            code(value.emplace());
    }

    template <typename Key, typename Value>
    void code(std::map<Key, Value>& map) {
        for (std::size_t left = count(); left > 0; --left)
            code(map[static_cast<Key>(number())]);
    }

    void code(Maze& maze) {
        const std::uint32_t width = number();
        const std::uint32_t height = number();
        m_isDamaged |= width > maxMazeSide || height > maxMazeSide;
        if (m_isDamaged)
            return;
        maze = Maze(static_cast<int>(width), static_cast<int>(height));
        maze.forEachCell([&](Cell cell) { code(maze[cell]); });
    }

private:
    std::uint32_t number() {
        std::uint32_t value = 0;
        for (unsigned shift = 0; shift < 32 && !m_rest.empty(); shift += packedDigitBits) {
            const unsigned byte = static_cast<unsigned char>(m_rest.front());
            m_rest.remove_prefix(1);
            value |= (byte % packedMoreBit) << shift;
            if (byte < packedMoreBit)
                return value;
        }
        m_isDamaged = true;
        return 0;
    }

    /// Every entry takes a byte at least.
    std::size_t count() {
        const std::size_t entries = number();
        m_isDamaged |= entries > m_rest.size();
        return m_isDamaged ? 0 : entries;
    }

    std::string_view m_rest;
    bool m_isDamaged = false;
};

} // namespace

std::string packCampaign(const Campaign& campaign) {
    CampaignPacker packer;
    packer.code(campaign);
    return std::move(packer.bytes);
}

std::optional<Campaign> unpackCampaign(std::string_view bytes) {
    CampaignUnpacker unpacker(bytes);
    Campaign campaign;
    unpacker.code(campaign);
    if (!unpacker.hasReadAll() || campaign.levels.empty())
        return std::nullopt;
    return campaign;
}

} // namespace mw
