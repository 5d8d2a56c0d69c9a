#pragma once

#include "engine/level/geometry.h"
#include "engine/level/level.h"
#include "engine/level/message.h"

#include <optional>

namespace mw {

/// The errors, and then the warnings.
enum class ProblemCode : std::uint8_t {
    Unreadable,
    UnreachableDot,
    UnreachableTile,
    NoStart,
    ManyStarts,
    NoDots,
    HouseSealed,
    HouseOpen,
    GhostStart,
    TunnelUnpaired,
    OutOfRange,
    PortalUnpaired,
    BadAim,
    PatrolUnreachable,
    CannotWin,
    GoalUnmet,
    SignalMixed,
    GhostSealed,
    NoGhosts,
    DeadEnd,
    DoorUnused,
    OpenArea,
    ReleaseNever,
    UnknownKey,
    KeyMissing,
    LockMissing,
    Trap,
    ElroySlower,
    TextCut,
    LivesUnused,
    ExitUnused,
    PropOnFloor,
    UnknownLook,
};

inline constexpr std::array<std::string_view, 33> problemCodeKeys{
    // Errors.
    "unreadable", "unreachable-dot", "unreachable-tile", "no-start", "many-starts", "no-dots", "house-sealed",
    "house-open", "ghost-start", "tunnel-unpaired", "out-of-range", "portal-unpaired", "bad-aim", "patrol-unreachable",
    "cannot-win", "goal-unmet", "signal-mixed",
    // Warnings.
    "ghost-sealed", "no-ghosts", "dead-end", "door-unused", "open-area", "release-never", "unknown-key", "key-missing",
    "lock-missing", "trap", "elroy-slower", "text-cut", "lives-unused", "exit-unused", "prop-on-floor", "unknown-look"};

constexpr bool isError(ProblemCode code) {
    return code < ProblemCode::GhostSealed;
}

/// The way from a level's root to one of its keys, list places in decimal: {"table", "0", "ghost_speed"}.
using KeyPath = std::vector<std::string>;

/// A plain value: it points into no level, so it may outlive the one it is about.
struct Problem {
    ProblemCode code = ProblemCode::Unreadable;
    Message message;
    /// One connected region in reading order, all inside the maze. May be empty.
    std::vector<Cell> tiles;
    /// The key at fault, if the file has one. In a file it locates the problem in preference to the tiles.
    KeyPath key;
    /// The byte at fault, where the key's value is a text with a grammar of its own.
    std::optional<std::size_t> offsetInValue = std::nullopt;
    /// Which ghost a GhostStart or GhostSealed is about. A default ghost has no key to tell.
    std::size_t ghost = 0;
};

/// Every problem of a level that was read, errors first. Unknown keys are the reader's to report.
std::vector<Problem> validate(const Level& level);
/// What is wrong with a level only as part of the campaign that begins with `first`.
std::vector<Problem> validateInCampaign(const Level& level, const Level& first);

bool hasErrors(const std::vector<Problem>& problems);
/// As hasErrors(), but a level that only cannot be won still plays, so that what was recorded on it does.
bool preventsPlay(const std::vector<Problem>& problems);

/// One step that removes a problem.
struct Fix {
    Message label;
    Level result;
};

/// The fixes for one of this level's problems, best first. None for a warning brings an error in its place.
/// They cost several searches, so ask only for those shown.
std::vector<Fix> fixesFor(const Level& level, const Problem& problem);

/// The level after every fix that needs no judgment: dots out of reach go, and sealed floor becomes void.
/// What holds a piece, or lies behind one, stays.
Level withSafeFixes(Level level);

} // namespace mw
