#pragma once

#include "app/shell/run/run_file.h"

#include <QLockFile>

#include <future>

namespace mw {

/// Keeps one run in its file. While it lives it holds the file's lock, so no other window offers or replaces that run.
/// What goes wrong becomes one of the profile's notices.
class RunKeeper {
public:
    RunKeeper(Profile& profile, QUuid id);

    /// False if another window has the run.
    bool claim();
    /// Both set a damaged file aside. Its score is still entered if that part can be read.
    std::optional<RunSummary> summary();
    std::optional<Run> load();

    /// Call after every tick. It saves now and then, without waiting for the disk. A new run's first tick replaces the
    /// runs that were kept.
    void follow(const Run& run, Events events);
    /// Whether the run is safely on the disk.
    bool save(const Run& run);
    void discard();
    /// Enters the stored run's score under the last name used, and discards it.
    void retire();

private:
    QByteArray read() const;
    void startSaving(const Run& run);
    bool finishSaving();
    void enterScore(const RunSummary& stored, const Timeline* game);
    void setAside(const FileError& fault);

    Profile& m_profile;
    QString m_path;
    QLockFile m_lock;
    QString m_packedLevels;
    bool m_hasBegun = false;
    bool m_hasFailed = false;
    /// Last, so that a write ends before the lock goes.
    std::future<std::optional<FileError>> m_saving;
};

/// The newest run that no window is playing. Finished runs that a crash left behind are retired on the way.
std::optional<RunSummary> runToContinue(Profile& profile);

} // namespace mw
