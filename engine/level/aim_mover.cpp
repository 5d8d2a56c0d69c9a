#include "engine/level/aim_rule.h"
#include "engine/level/transform.h"

#include <utility>

namespace mw {

/// Rewrites the tiles of a rule, one sum at a time.
///
/// A sum has a weight: how many times as far as the maze it moves. Each word for a place weighs 1, times its factor,
/// and a target must weigh 1 in all. The sum's tiles make up what its words lack, and with nothing to make up they
/// are offsets.
class AimRule::Mover {
public:
    Mover(const AimRule& rule, const Movement& ofOffsets, const MovementAt& movementAt)
        : m_rule(rule), m_ofOffsets(ofOffsets), m_movementAt(movementAt) {}

    std::optional<std::string> text() {
        moveRule(m_rule.m_nodes.back());
        std::ranges::sort(m_edits, std::greater(), [](const Edit& edit) { return edit.span.begin; });
        std::string text = m_rule.m_text;
        for (const auto& [span, written] : m_edits)
            text.replace(span.begin, span.end - span.begin, written);
        return m_fits && text.size() <= maxAimLength ? std::optional(text) : std::nullopt;
    }

private:
    struct Term {
        const Node* tile;
        int factor;
    };

    struct Sum {
        std::vector<Term> tiles;
        int weightOfWords = 0;
        std::size_t end = 0;
    };

    struct Edit {
        TextSpan span;
        std::string written;
    };

    const Node& part(const Node& node, std::size_t which) const { return m_rule.m_nodes[node.parts[which]]; }

    void gather(const Node& node, int factor, Sum& sum) const {
        if (node.op == Op::Times) {
            gather(part(node, 0), std::clamp(factor * node.value.x, -farthestAim, farthestAim), sum);
        } else if (node.op == Op::Plus || node.op == Op::Minus) {
            gather(part(node, 0), factor, sum);
            gather(part(node, 1), node.op == Op::Plus ? factor : -factor, sum);
        } else if (node.op == Op::Tile && factor != 0) {
            sum.tiles.push_back({&node, factor});
        } else if (node.op != Op::Facing) {
            sum.weightOfWords += factor;
        }
    }

    Sum sumOf(const Node& place) const {
        Sum sum{.end = place.span.end};
        gather(place, 1, sum);
        return sum;
    }

    void moveTest(const Node& node) {
        if (node.op == Op::Distance) {
            moveEnds(sumOf(part(node, 0)), sumOf(part(node, 1)));
        } else if (node.op == Op::Not) {
            moveTest(part(node, 0));
        } else if (node.op >= Op::And || (node.op >= Op::Less && node.op <= Op::AtLeast)) {
            moveTest(part(node, 0));
            moveTest(part(node, 1));
        }
    }

    void moveRule(const Node& rule) {
        if (rule.op == Op::If) {
            moveTest(part(rule, 0));
            moveRule(part(rule, 1));
            moveRule(part(rule, 2));
        } else if (rule.op != Op::Random && rule.op != Op::Patrol) {
            moveSum(sumOf(rule), 1);
        }
    }

    /// A distance holds if its ends weigh the same. In `distance(facing, [0, -1])` both are offsets.
    void moveEnds(const Sum& from, const Sum& to) {
        const int weight = from.tiles.empty() ? from.weightOfWords : to.tiles.empty() ? to.weightOfWords : 1;
        moveSum(from, weight);
        moveSum(to, weight);
    }

    void moveSum(Sum sum, int wantedWeight) {
        const int weight = wantedWeight - sum.weightOfWords;
        Cell total;
        for (const auto& [tile, factor] : sum.tiles)
            total = clampedAim(total + tile->value * factor);
        const Movement movement =
            weight == 0 ? m_ofOffsets : m_movementAt({2 * total.x / weight, 2 * total.y / weight}, weight == 1);
        Cell owed{movement.shift.halfX * weight / 2, movement.shift.halfY * weight / 2};
        // The largest tile is likeliest to be the place, and the others offsets from it.
        std::ranges::stable_sort(sum.tiles, std::greater(),
                                 [](const Term& term) { return distanceSquared(term.tile->value, {}); });
        for (const auto& [tile, factor] : sum.tiles) {
            const Cell taken = weight % factor == 0 ? std::exchange(owed, {}) : Cell{};
            write(*tile, movement.turned(tile->value) + Cell{taken.x / factor, taken.y / factor});
        }
        // As in `2 * player`, where no tile can take the shift.
        if (owed != Cell{})
            m_edits.push_back({{sum.end, sum.end}, " + [" + spelled(owed.x) + ", " + spelled(owed.y) + "]"});
    }

    void write(const Node& tile, Cell value) {
        const std::string& text = m_rule.m_text;
        std::size_t end = tile.span.begin;
        for (const auto& [was, wanted] : {std::pair{tile.value.x, value.x}, {tile.value.y, value.y}}) {
            const std::size_t begin = text.find_first_of("-0123456789", end);
            end = text.find_last_of("0123456789", text.find_first_of(",]", begin)) + 1;
            if (wanted != was)
                m_edits.push_back({{begin, end}, spelled(wanted)});
        }
    }

    std::string spelled(int number) {
        m_fits = m_fits && std::abs(number) <= farthestAim;
        return std::to_string(number);
    }

    const AimRule& m_rule;
    const Movement& m_ofOffsets;
    const MovementAt& m_movementAt;
    std::vector<Edit> m_edits;
    bool m_fits = true;
};

std::optional<std::string> AimRule::movedText(const Movement& ofOffsets, const MovementAt& movementAt) const {
    return Mover(*this, ofOffsets, movementAt).text();
}

} // namespace mw
