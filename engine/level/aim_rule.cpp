#include "engine/level/aim_rule.h"

#include <span>

namespace mw {

class AimRule::Evaluator {
public:
    const Node* nodes;
    const AimInputs& inputs;

    Cell place(Part part) const {
        const Node& node = nodes[part];
        switch (node.op) {
        case Op::Player:
            return inputs.player;
        case Op::Facing:
            return inputs.facing;
        case Op::Self:
            return inputs.self;
        case Op::Corner:
            return inputs.corner;
        case Op::Hunter:
            return inputs.hunter;
        case Op::Times:
            return clampedAim(place(node.parts[0]) * node.value.x);
        case Op::Plus:
            return clampedAim(place(node.parts[0]) + place(node.parts[1]));
        case Op::Minus:
            return clampedAim(place(node.parts[0]) - place(node.parts[1]));
        default:
            return node.value;
        }
    }

    bool holds(Part part) const {
        const Node& test = nodes[part];
        switch (test.op) {
        case Op::Sees:
            return inputs.senses.sees;
        case Op::SignalOn:
            return inputs.senses.signalsOn.has(static_cast<Signal>(test.value.x));
        case Op::Not:
            return !holds(test.parts[0]);
        case Op::And:
            return holds(test.parts[0]) && holds(test.parts[1]);
        case Op::Or:
            return holds(test.parts[0]) || holds(test.parts[1]);
        default:
            return compares(test);
        }
    }

    /// Of an amount that is no distance.
    int number(const Node& amount) const {
        if (amount.op == Op::Seconds || amount.op == Op::SecondsUnseen)
            return amount.op == Op::Seconds ? inputs.senses.seconds : inputs.senses.secondsUnseen;
        return amount.op == Op::DotsLeft ? inputs.dotsLeft : amount.value.x;
    }

private:
    bool compares(const Node& test) const {
        const std::int64_t left = square(test.parts[0]);
        const std::int64_t right = square(test.parts[1]);
        if (left == right)
            return test.op == Op::AtMost || test.op == Op::AtLeast;
        return (left < right) == (test.op == Op::Less || test.op == Op::AtMost);
    }

    /// The square keeps the amount's sign, so squares compare as the amounts do.
    std::int64_t square(Part part) const {
        const Node& amount = nodes[part];
        if (amount.op == Op::Distance)
            return distanceSquared(place(amount.parts[0]), place(amount.parts[1]));
        return std::int64_t{number(amount)} * std::abs(number(amount));
    }
};

/// Turns the evaluator's values into things to draw.
class AimRule::Illustrator {
public:
    const Evaluator& values;
    AimWorking& working;

    /// Notes each plain test that the evaluator made.
    void test(Part part) {
        const Node& node = values.nodes[part];
        if (node.op == Op::And || node.op == Op::Or) {
            test(node.parts[0]);
            if (values.holds(node.parts[0]) == (node.op == Op::And))
                test(node.parts[1]);
            return;
        }
        const bool holds = values.holds(part);
        working.tests.push_back({node.span, holds});
        if (node.op < Op::Less || node.op > Op::AtLeast)
            return;
        for (const std::size_t side : {0, 1}) {
            const Node& distance = values.nodes[node.parts[side]];
            const Node& other = values.nodes[node.parts[1 - side]];
            if (distance.op != Op::Distance)
                continue;
            Part end = distance.parts[0];
            Part center = distance.parts[1];
            // The circle goes round what moves least: the ghost comes to the player, and either to a fixed tile.
            if (mobility(center) > mobility(end))
                std::swap(center, end);
            place(center);
            place(end);
            const bool asksIfNear = (node.op == Op::Less || node.op == Op::AtMost) == (side == 0);
            if (other.op == Op::Distance)
                line(values.place(end), values.place(center));
            else if (values.number(other) >= 0)
                working.circles.push_back(
                    {values.place(center), std::min(values.number(other), 2 * farthestAim), holds == asksIfNear});
        }
    }

    void result(Part part) {
        working.branch = values.nodes[part].span;
        if (values.nodes[part].op == Op::Random || values.nodes[part].op == Op::Patrol)
            return;
        const std::size_t known = working.vectors.size();
        const std::optional<Cell> last = place(part);
        const Cell target = values.place(part);
        // As in a reflection, where no one step of the arithmetic means anything on the maze.
        if (last && std::ranges::count(std::span(working.vectors).subspan(known), target, &AimWorking::Vector::to) == 0)
            line(*last, target);
    }

private:
    int mobility(Part part) const {
        const Op op = values.nodes[part].op;
        return op == Op::Self ? 2 : op == Op::Tile || op == Op::Corner ? 0 : 1;
    }

    /// 1 for a tile of the maze, 0 for a step, 2 for a tile doubled, and so on. A tile added to a tile is a step.
    int weight(Part part) const {
        const Node& node = values.nodes[part];
        if (node.op == Op::Times)
            return std::clamp(node.value.x * weight(node.parts[0]), -farthestAim, farthestAim);
        if (node.op != Op::Plus && node.op != Op::Minus)
            return node.op == Op::Facing ? 0 : 1;
        const int left = weight(node.parts[0]);
        return isShift(node, left) ? 1 : left + (node.op == Op::Plus ? 1 : -1) * weight(node.parts[1]);
    }

    bool isShift(const Node& sum, int leftWeight) const {
        return leftWeight == 1 && values.nodes[sum.parts[1]].op == Op::Tile;
    }

    /// Returns the last tile that it marked.
    std::optional<Cell> place(Part part) {
        const Node& node = values.nodes[part];
        std::optional<Cell> last;
        if (node.op == Op::Times) {
            last = place(node.parts[0]);
        } else if (node.op == Op::Plus || node.op == Op::Minus) {
            const auto [left, right, unused] = node.parts;
            last = place(left);
            if (!isShift(node, weight(left)))
                if (const std::optional<Cell> second = place(right))
                    last = second;
            if (weight(part) == 1 && (weight(left) == 1 || weight(right) == 1))
                line(values.place(weight(left) == 1 ? left : right), values.place(part));
            else if (weight(part) == 0 && weight(left) == 1 && values.nodes[left].op != Op::Tile)
                line(values.place(right), values.place(left));
        }
        if (weight(part) != 1)
            return last;
        if (std::ranges::count(working.points, values.place(part)) == 0)
            working.points.push_back(values.place(part));
        return values.place(part);
    }

    void line(Cell from, Cell to) {
        if (from != to)
            working.vectors.push_back({from, to});
    }
};

AimResult AimRule::aim(const AimInputs& inputs, AimWorking* working) const {
    const Evaluator values{m_nodes.data(), inputs};
    auto part = static_cast<Part>(m_nodes.size() - 1);
    while (m_nodes[part].op == Op::If) {
        const auto [test, yes, no] = m_nodes[part].parts;
        const bool holds = values.holds(test);
        if (working != nullptr) [[unlikely]]
            Illustrator{values, *working}.test(test);
        part = holds ? yes : no;
    }
    if (working != nullptr) [[unlikely]]
        Illustrator{values, *working}.result(part);
    if (m_nodes[part].op == Op::Patrol)
        return {AimResult::Kind::Patrol, inputs.stop};
    if (m_nodes[part].op == Op::Random)
        return {AimResult::Kind::Random, inputs.self};
    return {AimResult::Kind::Place, values.place(part)};
}

std::vector<AimRule::Range> AimRule::ranges(const AimInputs& inputs) const {
    const Evaluator values{m_nodes.data(), inputs};
    std::vector<Range> found;
    for (const Node& test : m_nodes) {
        if (test.op < Op::Less || test.op > Op::AtLeast)
            continue;
        for (const std::size_t side : {0, 1}) {
            const Node& distance = m_nodes[test.parts[side]];
            const Node& number = m_nodes[test.parts[1 - side]];
            if (distance.op != Op::Distance || number.op != Op::Number)
                continue;
            const Op second = m_nodes[distance.parts[1]].op;
            const Part center = distance.parts[second == Op::Tile || second == Op::Corner ? 1 : 0];
            found.push_back({values.place(center), number.value.x, number.span});
        }
    }
    return found;
}

int AimRule::format() const {
    return std::ranges::any_of(m_nodes, [](const Node& node) { return node.op >= Op::Patrol; }) ? 3 : 2;
}

bool AimRule::usesSight() const {
    return std::ranges::any_of(m_nodes,
                               [](const Node& node) { return node.op == Op::Sees || node.op == Op::SecondsUnseen; });
}

bool AimRule::namesPatrol() const {
    return std::ranges::count(m_nodes, Op::Patrol, &Node::op) > 0;
}

SignalSet AimRule::signalsRead() const {
    SignalSet read;
    for (const Node& node : m_nodes)
        if (node.op == Op::SignalOn)
            read = read.with(static_cast<Signal>(node.value.x));
    return read;
}

std::string chaseRuleOf(const GhostSpec& ghost, const RuleSettings& rules) {
    if (ghost.chase)
        return *ghost.chase;
    const auto number = [&](Option option) { return std::to_string(optionValue(rules, option)); };
    switch (ghost.personality) {
    case Personality::Hunter:
        break;
    case Personality::Ambusher:
        return "player + " + number(Option::AmbusherLead) + " * facing";
    case Personality::Flanker:
        return "2 * (player + " + number(Option::FlankerPivot) + " * facing) - hunter";
    case Personality::Wanderer:
        return std::string("if distance(self, player) ") +
               (optionValue(rules, Option::ShyAtRadius) != 0 ? "> " : ">= ") + number(Option::ShyRadius) +
               " then player else corner";
    }
    return "player";
}

std::string scatterRuleOf(const GhostSpec& ghost) {
    return ghost.scatter.value_or("corner");
}

int formatOfRule(const std::optional<std::string>& rule) {
    const auto parsed = AimRule::parse(rule.value_or(""));
    return parsed ? parsed->format() : 1;
}

GhostRules rulesInForce(const GhostSpec& ghost, const RuleSettings& rules) {
    const auto parsed = [](const std::string& text) {
        const auto rule = AimRule::parse(text);
        return rule ? *rule : AimRule();
    };
    const AimRule chase = parsed(chaseRuleOf(ghost, rules));
    if (chase.namesPatrol())
        return {chase, ghost.scatter ? parsed(*ghost.scatter) : chase};
    if (!ghost.patrol.empty())
        return {parsed("patrol"), parsed("patrol")};
    return {chase, parsed(scatterRuleOf(ghost))};
}

} // namespace mw
