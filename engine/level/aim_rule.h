#pragma once

#include "engine/level/level.h"
#include "engine/level/message.h"
#include "engine/level/result.h"

#include <algorithm>
#include <functional>

// The little language in which every ghost's target is written: see docs/ghosts.md.
namespace mw {

struct Movement;

inline constexpr std::size_t maxAimLength = 200;
inline constexpr std::array<std::string_view, 19> aimWords{
    "player",    "facing", "self", "corner", "hunter",  "random",         "if",  "then", "else", "distance",
    "dots_left", "patrol", "sees", "signal", "seconds", "seconds_unseen", "and", "or",   "not"};
/// `seconds_unseen` for a ghost that has never seen the player.
inline constexpr int neverSeenSeconds = 65536;

/// Bytes of a rule's text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const TextSpan&) const = default;
};

struct AimFault {
    TextSpan span;
    Message message;
    /// What was likely meant in place of the span. May be empty.
    std::string suggestion;
};

/// What a ghost has noticed, in this life.
struct Senses {
    bool sees = false;
    int secondsUnseen = neverSeenSeconds;
    int seconds = 0;
    SignalSet signalsOn;
};

/// What a rule's words stand for. `facing` is a step.
struct AimInputs {
    Cell player;
    Cell facing;
    Cell self;
    Cell corner;
    Cell hunter;
    int dotsLeft = 0;
    Senses senses;
    /// The next stop of the ghost's patrol.
    Cell stop;
};

/// Where a rule sends its ghost.
struct AimResult {
    enum class Kind : std::uint8_t { Place, Patrol, Random };

    Kind kind = Kind::Place;
    Cell cell;

    /// None for `random`.
    std::optional<Cell> target() const { return kind == Kind::Random ? std::nullopt : std::optional(cell); }
};

/// How a rule came to its target, to be drawn.
struct AimWorking {
    struct Vector {
        Cell from;
        Cell to;

        bool operator==(const Vector&) const = default;
    };

    /// A distance that was compared with a number.
    struct Circle {
        Cell center;
        int radius = 0;
        /// Whether the distance's other end counts as inside.
        bool holdsOther = false;

        bool operator==(const Circle&) const = default;
    };

    struct Test {
        TextSpan span;
        bool holds = false;

        bool operator==(const Test&) const = default;
    };

    /// The tiles that it named or passed on the way.
    std::vector<Cell> points;
    std::vector<Vector> vectors;
    std::vector<Circle> circles;
    /// Those that were made, in order.
    std::vector<Test> tests;
    /// The part of the text that gave the target.
    TextSpan branch;

    bool operator==(const AimWorking&) const = default;
};

class AimRule {
public:
    /// The rule `player`.
    AimRule() = default;
    static Result<AimRule, AimFault> parse(std::string_view text);

    const std::string& text() const { return m_text; }
    /// Works in whole numbers, visits each part of the rule at most once, and allocates nothing unless it is asked for
    /// its working.
    AimResult aim(const AimInputs& inputs, AimWorking* working = nullptr) const;

    /// The oldest level format that has all its words.
    int format() const;
    bool usesSight() const;
    bool namesPatrol() const;
    /// Those that `signal(…)` asks about.
    SignalSet signalsRead() const;

    /// A distance that is compared with a number, measured from a fixed tile if it has one.
    struct Range {
        Cell center;
        int tiles = 0;
        TextSpan number;
    };

    /// All of them, whichever tests hold.
    std::vector<Range> ranges(const AimInputs& inputs) const;

    /// How a place that the rule names moves. `isTile` is false for a pivot, as in `[27, 30] - player`.
    using MovementAt = std::function<Movement(Spot place, bool isTile)>;
    /// The text with the numbers that make it aim as before once those places have moved. A tile that is an offset, as
    /// in `player + [0, -3]`, only turns. None if the text or a number would be too long for a rule.
    std::optional<std::string> movedText(const Movement& ofOffsets, const MovementAt& movementAt) const;

private:
    enum class Op : std::uint8_t {
        Player,
        Facing,
        Self,
        Corner,
        Hunter,
        Tile,
        Times,
        Plus,
        Minus,
        Number,
        DotsLeft,
        Distance,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Random,
        If,
        // From here on, level format 3.
        Patrol,
        Sees,
        SignalOn,
        Seconds,
        SecondsUnseen,
        Not,
        And,
        Or,
    };

    /// A rule of maxAimLength has fewer parts than that.
    using Part = std::uint8_t;

    struct Node {
        Op op = Op::Player;
        std::array<Part, 3> parts{};
        /// A tile; or in x, a number, a factor or a signal.
        Cell value;
        TextSpan span;
    };

    static constexpr int farthestAim = 4096;

    /// Every step of a rule's arithmetic is held to this range, so that none can overflow.
    static constexpr Cell clampedAim(Cell place) {
        return {std::clamp(place.x, -farthestAim, farthestAim), std::clamp(place.y, -farthestAim, farthestAim)};
    }

    class Parser;
    class Evaluator;
    class Illustrator;
    class Mover;

    std::string m_text = "player";
    /// The last is the whole rule.
    std::vector<Node> m_nodes{{.span = {0, 6}}};
};

/// The ghost's own rule, or else its personality's under these options.
std::string chaseRuleOf(const GhostSpec& ghost, const RuleSettings& rules);
std::string scatterRuleOf(const GhostSpec& ghost);
/// AimRule::format() of a ghost's own rule. 1 if it has none, or one that does not parse.
int formatOfRule(const std::optional<std::string>& rule);

/// The rules that a ghost plays by, once its patrol has had its say.
struct GhostRules {
    AimRule chase;
    AimRule scatter;

    bool usesSight() const { return chase.usesSight() || scatter.usesSight(); }
    SignalSet signalsRead() const { return chase.signalsRead() | scatter.signalsRead(); }
};

/// A rule that does not parse counts as `player`.
GhostRules rulesInForce(const GhostSpec& ghost, const RuleSettings& rules);

} // namespace mw
