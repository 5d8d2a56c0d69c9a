#include "app/web/player/packed_campaign.h"

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace mw {
namespace {

template <typename T>
concept PackedAsNumber = std::integral<T> || std::is_enum_v<T> || std::same_as<T, TableRound>;

/// Writes a campaign's values to bytes, or reads them back. One walk serves both ways.
class CampaignCoder {
public:
    CampaignCoder() = default;
    explicit CampaignCoder(std::string_view packed) : m_unread(packed) {}

    const std::string& written() const { return m_written; }
    bool hasReadAll() const { return !m_isDamaged && m_unread->empty(); }

    /// The bindings stop compiling when a type gains a member that is not packed.
    template <typename T>
    void code(T& value) {
        const auto each = [this](auto&... members) { (this->code(members), ...); };
        if constexpr (std::same_as<T, char>) {
            value = static_cast<char>(number(static_cast<unsigned char>(value)));
        } else if constexpr (PackedAsNumber<T>) {
            value = static_cast<T>(number(static_cast<std::uint32_t>(value)));
        } else if constexpr (requires { value.begin(); }) {
            // Every entry takes a byte at least.
            value.resize(count(value.size(), m_unread.value_or("").size()));
            for (auto& entry : value)
                code(entry);
        } else if constexpr (std::same_as<T, Campaign>) {
            auto& [name, levels, author, notes] = value;
            each(name, levels, author, notes);
        } else if constexpr (std::same_as<T, Level>) {
            auto& [name, author, notes, maze, facing, noUp, ghosts, rules, table, colors, proof, firstRound, scenery,
                   props, signs, remixOf] = value;
            each(name, author, notes, maze, facing, noUp, ghosts, rules, table, colors, proof, firstRound, scenery,
                 props, signs, remixOf);
        } else if constexpr (std::same_as<T, GhostSpec>) {
            auto& [personality, start, facing, corner, color, name, speed, chase, scatter, patrol, wakesWithin, sight] =
                value;
            each(personality, start, facing, corner, color, name, speed, chase, scatter, patrol, wakesWithin, sight);
        } else if constexpr (std::same_as<T, RuleSettings>) {
            auto& [preset, overrides, pulse] = value;
            each(preset, overrides, pulse);
        } else {
            auto& [first, second] = value;
            each(first, second);
        }
    }

    template <typename T>
    void code(std::optional<T>& value) {
        if (number(value.has_value()) != 0)
            code(value ? *value : value.emplace());
    }

    template <typename Key, typename Value>
    void code(std::map<Key, Value>& map) {
        std::vector<std::pair<Key, Value>> entries(map.begin(), map.end());
        code(entries);
        map.insert(entries.begin(), entries.end());
    }

    void code(Maze& maze) {
        const auto width = static_cast<int>(count(maze.width(), maxMazeSide));
        const auto height = static_cast<int>(count(maze.height(), maxMazeSide));
        if (m_unread)
            maze = Maze(width, height);
        maze.forEachCell([&](Cell cell) { code(maze[cell]); });
    }

private:
    /// Seven bits to a byte, low first, with the top bit set on all but the last.
    static constexpr unsigned digitBits = 7;
    static constexpr unsigned moreBit = 1U << digitBits;

    /// Writes `value` and returns it, or else returns the number that is read.
    std::uint32_t number(std::uint32_t value) {
        if (m_unread)
            return readNumber();
        std::uint32_t rest = value;
        for (; rest >= moreBit; rest >>= digitBits)
            m_written += static_cast<char>(rest | moreBit);
        m_written += static_cast<char>(rest);
        return value;
    }

    std::uint32_t readNumber() {
        std::uint32_t value = 0;
        for (unsigned shift = 0; shift < 32 && !m_unread->empty(); shift += digitBits) {
            const unsigned byte = static_cast<unsigned char>(m_unread->front());
            m_unread->remove_prefix(1);
            value |= (byte % moreBit) << shift;
            if (byte < moreBit)
                return value;
        }
        m_isDamaged = true;
        return 0;
    }

    /// Reading more than `most` is damage.
    std::size_t count(std::size_t value, std::size_t most) {
        const std::size_t coded = number(static_cast<std::uint32_t>(value));
        m_isDamaged |= m_unread && coded > most;
        return m_isDamaged ? 0 : coded;
    }

    std::string m_written;
    /// None while writing.
    std::optional<std::string_view> m_unread;
    bool m_isDamaged = false;
};

} // namespace

std::string packCampaign(Campaign campaign) {
    CampaignCoder packer;
    packer.code(campaign);
    return packer.written();
}

std::optional<Campaign> unpackCampaign(std::string_view bytes) {
    CampaignCoder unpacker(bytes);
    Campaign campaign;
    unpacker.code(campaign);
    if (!unpacker.hasReadAll() || campaign.levels.empty())
        return std::nullopt;
    return campaign;
}

} // namespace mw
