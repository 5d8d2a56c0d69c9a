#pragma once

#include "editor/ui/guarded_save.h"
#include "engine/formats/files.h"
#include "engine/level/result.h"
#include "engine/sim/timeline.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace mw {

/// A part of a game, with both its ends.
struct Stretch {
    Ticks from = 0;
    Ticks to = 0;

    Ticks length() const { return to - from; }
    bool operator==(const Stretch&) const = default;
};

/// Why the stretch makes no GIF, if it is too long for one.
std::optional<FileError> gifLengthFault(Stretch stretch);

/// A stretch of `game` as a looping GIF, above the maze's name and the score. In a large maze it follows the player.
/// `keepGoing` is told the ticks done before each frame, and if it says no, the result is an error.
/// It needs a QGuiApplication for its fonts, but no display.
Result<QByteArray, FileError> gameGif(const Timeline& game, Stretch stretch, std::optional<int> tilePixels = {},
                                      const std::function<bool(Ticks)>& keepGoing = {});

/// Asks where, suggesting a file named after `name`, and shows its progress. Gives the file, or none if the user
/// cancels at either step.
Result<std::optional<KnownFile>, FileError> saveGifAs(const Timeline& game, Stretch stretch, const std::string& name,
                                                      QWidget* parent);

} // namespace mw
