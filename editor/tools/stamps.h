#pragma once

#include "editor/tools/clip.h"
#include "editor/ui/guarded_save.h"

#include <QFileSystemWatcher>

namespace mw {

/// What one press of a stamp does.
struct StampResult {
    Level level;
    /// All that it covers or changes, in reading order.
    std::vector<Cell> cells;
    /// No number was left for some.
    bool lacksPortals = false;
    std::vector<Message> notes;
};

/// Lays the stamp's tiles around `middle`, moved in from the maze's edge as far as they need, and their reflections.
/// Those follow the pen's rules. Where the stamp crosses an axis, the side that `middle` is on wins. Ghosts and marks
/// are not reflected. Nothing changes if `middle` is outside the maze.
StampResult applyStamp(const Level& level, const Clip& stamp, Cell middle, Mirror mirror);

struct LibraryStamp {
    QString name;
    Clip clip;
    /// The stamp's file, or a starter's key.
    QString id;
    bool isStarter = false;
};

/// The blocks that most mazes are made of, each with its corridor.
std::vector<LibraryStamp> starterStamps();

/// The starters and the user's own stamps. Each of those is a file, so two windows never write over each other.
class StampLibrary : public QObject {
    Q_OBJECT

public:
    StampLibrary();

    static QString folder();

    /// The starters, and then the user's by name.
    const std::vector<LibraryStamp>& stamps() const { return m_stamps; }
    /// Of files in the folder that are no stamps. They are left as they are.
    const std::vector<FileError>& faults() const { return m_faults; }
    bool lacksStarters() const;

    [[nodiscard]] std::optional<FileError> keep(const QString& name, const Clip& clip, const SaveQuestions& questions);
    [[nodiscard]] std::optional<FileError> remove(const LibraryStamp& stamp);
    void restoreStarters();

signals:
    /// Here or in another window.
    void changed();

private:
    void reload();

    std::vector<LibraryStamp> m_stamps;
    std::vector<FileError> m_faults;
    QFileSystemWatcher m_watcher;
};

} // namespace mw
