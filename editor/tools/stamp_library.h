#pragma once

#include "editor/tools/clip.h"
#include "editor/ui/guarded_save.h"

#include <QFileSystemWatcher>

namespace mw {

struct LibraryStamp {
    QString name;
    Clip clip;
    /// Its file; for a starter, its key.
    QString id;
    bool isStarter = false;
};

/// The blocks that most mazes are made of, each with its corridor.
std::vector<LibraryStamp> starterStamps();

/// The starters and the user's own stamps. Each of those is a file, so two windows never write over each other.
class StampLibrary : public QObject {
    Q_OBJECT

public:
    explicit StampLibrary(QObject* parent = nullptr);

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
