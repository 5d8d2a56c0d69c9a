#pragma once

#include "editor/document/document.h"
#include "editor/ui/slow_work.h"
#include "engine/level/placement.h"
#include "engine/sim/forecast.h"

namespace mw {

/// How the ghosts of a level will behave, as far as that can be told while it is being drawn.
struct GhostPreview {
    /// Holds only the ghosts that can start. None if the maze has no corridor.
    std::optional<Stage> stage;
    /// One for each of the stage's ghosts.
    std::vector<GhostPath> routes;

    /// For each of the stage's ghosts, its place in the level's list.
    std::vector<GhostIndex> places;
    /// The level's whole list, with a stand-in for each rule that does not parse.
    std::vector<GhostSpec> ghosts;
    int dots = 0;

    /// Each ghost's chase target from its start, were the player on this tile.
    std::vector<Aim> aimsAt(Cell player, Direction facing) const;
};

/// The level may have errors. On a large maze this takes longer than a frame.
/// A rule that does not parse gives way to that ghost's in `earlier`, the last preview's `ghosts`, so that the picture
/// holds still while a word is typed.
GhostPreview previewGhosts(const Level& level, const std::vector<GhostSpec>& earlier = {});

/// Keeps a GhostPreview of the document's level, worked out on another thread so that no stroke waits for it.
class GhostForecaster : public QObject {
    Q_OBJECT

public:
    GhostForecaster(const Document& document, QObject* parent);

    const GhostPreview& preview() const { return m_preview; }
    /// Whether preview() is of the level as it is now.
    bool isCurrent() const { return m_asked == m_document.level() && !m_isWorking; }

signals:
    void changed();

private:
    void schedule();
    void start();
    void forget();

    const Document& m_document;
    GhostPreview m_preview;
    /// The level of the latest work. Unset if that work is no longer wanted.
    std::optional<Level> m_asked;
    bool m_isWorking = false;
    /// One frame, so that the stroke's own pixels go first.
    Delay m_pause{this, 16, [this] { start(); }};
    BackgroundJob<GhostPreview> m_work;
};

} // namespace mw
