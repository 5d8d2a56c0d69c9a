#include "app/shell/run/run_keeper.h"

#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr Ticks ticksBetweenSaves = 3 * ticksPerSecond;

/// Newest first.
std::vector<QUuid> storedRunIds(const Profile& profile) {
    std::vector<QUuid> ids;
    for (const QFileInfo& file : QDir(profile.runFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (const QUuid id = QUuid::fromString(file.baseName()); !id.isNull())
            ids.push_back(id);
    return ids;
}

/// False for a folder that is full or read-only.
bool takesLocks(const QString& folder) {
    return QLockFile(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".lock").tryLock(0);
}

} // namespace

RunKeeper::RunKeeper(Profile& profile, QUuid id)
    : m_profile(profile), m_id(id), m_path(profile.runFolder() + '/' + id.toString(QUuid::WithoutBraces) + ".json"),
      m_lock(m_path + ".lock") {}

RunSummary RunKeeper::summaryOf(const Run& run) {
    if (!m_board)
        m_board = boardOf(run.spec());
    const RunProgress& progress = run.progress();
    const ScoreEntry entry{{},
                           run.state().score,
                           run.state().round,
                           progress.speedPercent,
                           QDate::currentDate(),
                           scoreIdOf(m_id, progress.leg)};
    return {m_id, captionOf(run.spec()), *m_board, entry, run.isRanked(), run.isFinished()};
}

bool RunKeeper::claim() {
    QDir().mkpath(m_profile.runFolder());
    // Where no lock can be made, not even a dead window's can be cleared. The run must still be playable.
    return m_lock.isLocked() || m_lock.tryLock(0) || !takesLocks(m_profile.runFolder());
}

QByteArray RunKeeper::read() const {
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<RunSummary> RunKeeper::summary() {
    // Taking a lock waits for the disk, which is too slow for a long list of runs.
    if ((QFile::exists(m_lock.fileName()) && !claim()) || !QFile::exists(m_path))
        return std::nullopt;
    const auto stored = readRunSummary(read());
    if (stored)
        return *stored;
    setAside(stored.error());
    return std::nullopt;
}

std::optional<RunSummary> RunKeeper::claimedSummary() {
    return claim() ? summary() : std::nullopt;
}

Result<Run, RunKeeper::NoRun> RunKeeper::load(QWidget& parent) {
    const std::optional<RunSummary> stored = claimedSummary();
    if (!stored)
        return NoRun::Unavailable;
    auto loaded = withProgress(parent, mw::tr("Finding your place in the run…"),
                               [this](const KeepGoing&) { return readRun(read(), m_profile); });
    if (!loaded)
        return NoRun::Canceled;
    auto& run = *loaded;
    if (!run) {
        enterScore(*stored, nullptr);
        setAside(run.error());
        return NoRun::Unavailable;
    }
    m_hasBegun = true;
    m_storedLeg = run->progress().leg;
    return std::move(*run);
}

void RunKeeper::follow(const Run& run, Events events) {
    if (m_saving.valid() && m_saving.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        finishSaving();
    if (!std::exchange(m_hasBegun, true) || run.state().tick % ticksBetweenSaves == 0 || events.has(Event::Cleared) ||
        events.has(Event::Caught) || events.has(Event::GameOver))
        startSaving(run);
}

std::optional<QString> RunKeeper::save(const Run& run) {
    if (m_hasBegun) {
        startSaving(run);
        finishSaving();
    }
    return m_failure;
}

void RunKeeper::startSaving(const Run& run) {
    finishSaving();
    // Until the last leg's score is stored, this file is its only copy.
    if (run.progress().leg != m_storedLeg && !m_profile.saveScores())
        return;
    m_storedLeg = run.progress().leg;
    claim();
    m_saving = std::async(std::launch::async, [this, run, stored = summaryOf(run)] {
        if (m_packedLevels.isEmpty())
            m_packedLevels = packLevels(run.spec().campaign());
        return saveFile(m_path, writeRun(run, stored, m_packedLevels));
    });
}

void RunKeeper::finishSaving() {
    if (!m_saving.valid())
        return;
    const std::optional<FileError> error = m_saving.get();
    const bool wasFailing = m_failure.has_value();
    m_failure = error ? std::optional(mw::tr("Your run is not being kept. %1").arg(error->text())) : std::nullopt;
    if (m_failure && !wasFailing)
        m_profile.addNotice(*m_failure);
}

bool RunKeeper::discard(bool isRanked) {
    finishSaving();
    if (isRanked && !m_profile.saveScores())
        return false;
    QFile file(m_path);
    if (!file.exists() || file.remove())
        return true;
    m_profile.addNoticeOnce(
        mw::tr("%1 cannot be deleted: %2.").arg(QDir::toNativeSeparators(m_path), file.errorString()));
    return false;
}

bool RunKeeper::retire() {
    const std::optional<RunSummary> stored = claimedSummary();
    // Loading replays the whole run, so do it only if its score will be listed.
    if (stored && earnsPlace(*stored, m_profile)) {
        const auto run = readRun(read(), m_profile);
        enterScore(*stored, run ? &run->timeline() : nullptr);
        if (!run) {
            setAside(run.error());
            return !QFile::exists(m_path);
        }
    }
    return stored ? discard(stored->isRanked) : !QFile::exists(m_path);
}

void RunKeeper::enterScore(const RunSummary& stored, const Timeline* game) {
    ScoreEntry entry = stored.entry;
    const std::optional<ScoreEntry> listed = m_profile.scoreOfRun(stored.board.key, entry.replay);
    entry.name = listed ? listed->name : nameForScore(m_profile.lastName());
    if (stored.isRanked)
        m_profile.addScore(stored.board, entry, game);
}

void RunKeeper::setAside(const FileError& fault) {
    const QString trouble =
        mw::tr("Your run cannot be continued: %1 %2.").arg(QDir::toNativeSeparators(m_path), fault.cause);
    const std::optional<QString> aside = moveAside(m_path);
    m_profile.addNoticeOnce(aside ? mw::tr("%1 It has been kept as %2.").arg(trouble, *aside) : trouble);
}

bool earnsPlace(const RunSummary& run, const Profile& profile) {
    return run.isRanked &&
           (profile.qualifies(run.board.key, run.entry.score) || profile.scoreOfRun(run.board.key, run.entry.replay));
}

std::vector<RunSummary> keptRuns(Profile& profile) {
    const std::vector<QUuid> ids = storedRunIds(profile);
    if (!ids.empty() && !takesLocks(profile.runFolder()))
        profile.addNoticeOnce(mw::tr("%1 is full or read-only. Your runs can be played on, but not saved.")
                                  .arg(QDir::toNativeSeparators(profile.runFolder())));
    std::vector<RunSummary> runs;
    for (const QUuid id : ids) {
        RunKeeper keeper(profile, id);
        std::optional<RunSummary> stored = keeper.summary();
        if (stored && stored->isFinished)
            keeper.retire();
        else if (stored)
            runs.push_back(std::move(*stored));
    }
    return runs;
}

std::optional<RunSummary> keptRunLike(const RunSummary& run, Profile& profile) {
    const std::vector<RunSummary> runs = keptRuns(profile);
    // The board tells the mazes apart, and the caption the seed and the difficulty.
    const auto same = std::ranges::find_if(
        runs, [&](const RunSummary& kept) { return kept.board.key == run.board.key && kept.caption == run.caption; });
    return same == runs.end() ? std::nullopt : std::optional(*same);
}

void endKeptRun(const RunSummary& run, Profile& profile) {
    if (!RunKeeper(profile, run.id).retire())
        profile.addNotice(mw::tr("The run of %1 could not be ended, and is still kept.").arg(run.caption));
}

} // namespace mw
