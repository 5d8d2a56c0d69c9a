#include "app/shell/run/run_keeper.h"

#include "engine/io/files.h"
#include "engine/io/translate.h"

#include <QDir>
#include <QFile>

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

} // namespace

RunKeeper::RunKeeper(Profile& profile, QUuid id)
    : m_profile(profile), m_path(profile.runFolder() + '/' + id.toString(QUuid::WithoutBraces) + ".json"),
      m_lock(m_path + ".lock") {}

bool RunKeeper::claim() {
    return m_lock.isLocked() || (QDir().mkpath(m_profile.runFolder()) && m_lock.tryLock(0));
}

QByteArray RunKeeper::read() const {
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<RunSummary> RunKeeper::summary() {
    if (!claim() || !QFile::exists(m_path))
        return std::nullopt;
    const auto stored = readRunSummary(read());
    if (stored)
        return *stored;
    setAside(stored.error());
    return std::nullopt;
}

std::optional<Run> RunKeeper::load() {
    const std::optional<RunSummary> stored = summary();
    if (!stored)
        return std::nullopt;
    auto run = readRun(read());
    if (!run) {
        enterScore(*stored, nullptr);
        setAside(run.error());
        return std::nullopt;
    }
    m_hasBegun = true;
    return std::move(*run);
}

void RunKeeper::follow(const Run& run, Events events) {
    if (!std::exchange(m_hasBegun, true)) {
        claim();
        for (const QUuid id : storedRunIds(m_profile))
            RunKeeper(m_profile, id).retire();
    }
    if (run.match.state().tick % ticksBetweenSaves == 0 || events.has(Event::Cleared) || events.has(Event::Caught) ||
        events.has(Event::GameOver))
        startSaving(run);
}

bool RunKeeper::save(const Run& run) {
    if (!m_hasBegun)
        return false;
    startSaving(run);
    return finishSaving();
}

void RunKeeper::startSaving(const Run& run) {
    finishSaving();
    claim();
    if (m_packedLevels.isEmpty())
        m_packedLevels = packLevels(run.course->campaign());
    m_saving = std::async(std::launch::async,
                          [path = m_path, bytes = writeRun(run, m_packedLevels)] { return saveFile(path, bytes); });
}

bool RunKeeper::finishSaving() {
    const std::optional<FileError> failure = m_saving.valid() ? m_saving.get() : std::nullopt;
    if (failure && !std::exchange(m_hasFailed, true))
        m_profile.addNotice(mw::tr("Your run was not kept. %1").arg(failure->text()));
    return !failure;
}

void RunKeeper::discard() {
    finishSaving();
    QFile::remove(m_path);
}

void RunKeeper::retire() {
    const std::optional<RunSummary> stored = summary();
    if (!stored)
        return;
    // Loading replays the whole run, so do it only if its score will be listed.
    if (stored->isRanked && m_profile.qualifies(stored->board.key, stored->entry.score))
        if (const std::optional<Run> run = load())
            enterScore(*stored, &run->match.timeline());
    discard();
}

void RunKeeper::enterScore(const RunSummary& stored, const Timeline* game) {
    ScoreEntry entry = stored.entry;
    entry.name = nameForScore(m_profile.lastName());
    if (stored.isRanked)
        m_profile.addScore(stored.board, entry, game);
}

void RunKeeper::setAside(const FileError& fault) {
    const QString aside = m_path + ".kept";
    QFile::rename(m_path, aside);
    m_profile.addNotice(mw::tr("Your run cannot be continued: %1 %2. It has been kept as %3.")
                            .arg(QDir::toNativeSeparators(m_path), fault.cause, QFileInfo(aside).fileName()));
}

std::optional<RunSummary> runToContinue(Profile& profile) {
    for (const QUuid id : storedRunIds(profile)) {
        RunKeeper keeper(profile, id);
        std::optional<RunSummary> stored = keeper.summary();
        if (stored && !stored->isFinished)
            return stored;
        if (stored)
            keeper.retire();
    }
    return std::nullopt;
}

} // namespace mw
