#pragma once

#include "app/shell/store/profile.h"
#include "app/shell/store/score_board.h"
#include "engine/formats/files.h"
#include "engine/run/run.h"

#include <QLockFile>

#include <future>

class QWidget;

namespace mw {

// A run as its file holds it. The layout is in docs/formats.md.

/// What can be told of a stored run without playing it through.
struct RunSummary {
    /// Names its file.
    QUuid id;
    QString caption;
    ScoreBoard board;
    /// The latest leg's score, with no name yet.
    ScoreEntry entry;
    /// Whether the score may be entered.
    bool isRanked = false;
    /// Whether nothing is left but to enter it.
    bool isFinished = false;
};

/// What is being played, in a line: its name or seed, and any difficulty but Normal.
QString captionOf(const RunSpec& spec);
/// Each leg of a run has a score of its own.
QUuid scoreIdOf(QUuid run, int leg);

/// The slow part of a run's file, which stays the same throughout the run.
QString packLevels(const Campaign& campaign);
QByteArray writeRun(const Run& run, const RunSummary& summary, const QString& packedLevels);

/// An error's cause reads on from the file's name, as in "is damaged".
Result<RunSummary, FileError> readRunSummary(const QByteArray& bytes);
/// Plays the run through to where it was, and checks that it got there.
Result<Run, FileError> readRun(const QByteArray& bytes, Records& records);

/// Keeps one run in its file. From the first load or save it holds the file's lock, so no other window offers or ends
/// that run. What goes wrong becomes one of the profile's notices.
class RunKeeper {
public:
    enum class NoRun : std::uint8_t { Unavailable, Canceled };

    explicit RunKeeper(Profile& profile, QUuid id = QUuid::createUuid());

    /// The run as its file would show it now.
    RunSummary summaryOf(const Run& run);

    /// Both give nothing if another window has the run, and set a damaged file aside. Its score is still entered if
    /// that part can be read.
    std::optional<RunSummary> summary();
    Result<Run, NoRun> load(QWidget& parent);

    /// Call after every tick. It saves on the first, and then now and then, without waiting for the disk.
    void follow(const Run& run, Events events);
    /// Returns the failure, if any. A run that has had no tick is not kept.
    std::optional<QString> save(const Run& run);
    /// Deletes the file, unless that holds a score or a replay which could not be stored. False if the file stays.
    bool discard(bool isRanked);
    /// Enters the stored run's score under the last name used, and discards the run. False if the run stays.
    bool retire();

private:
    /// False if another window has the run.
    bool claim();
    std::optional<RunSummary> claimedSummary();
    QByteArray read() const;
    void startSaving(const Run& run);
    void finishSaving();
    void enterScore(const RunSummary& stored, const Timeline* game);
    void setAside(const FileError& fault);

    Profile& m_profile;
    QUuid m_id;
    QString m_path;
    QLockFile m_lock;
    /// These two are slow to work out, and stay the same throughout a run. Only `m_saving` touches the first.
    QString m_packedLevels;
    std::optional<ScoreBoard> m_board;
    /// The leg that the file holds.
    int m_storedLeg = 0;
    bool m_hasBegun = false;
    /// Why the latest save failed, if it did.
    std::optional<QString> m_failure;
    /// Last, so that a write ends before the lock goes.
    std::future<std::optional<FileError>> m_saving;
};

/// Whether ending the run would put it in the top ten, or leave it there.
bool earnsPlace(const RunSummary& run, const Profile& profile);

/// The runs that no window is playing, newest first. Finished runs that were left behind are retired on the way.
std::vector<RunSummary> keptRuns(Profile& profile);
/// The kept run that plays the same mazes from the same start, at the same difficulty.
std::optional<RunSummary> keptRunLike(const RunSummary& run, Profile& profile);
/// Retires a kept run at the player's wish, or leaves a notice that it stays.
void endKeptRun(const RunSummary& run, Profile& profile);

} // namespace mw
