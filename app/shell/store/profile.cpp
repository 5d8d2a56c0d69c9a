#include "app/shell/store/profile.h"

#include "app/shell/store/profile_json.h"
#include "engine/formats/files.h"
#include "engine/formats/replay_file.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

#include <algorithm>
#include <limits>
#include <utility>

namespace mw {
namespace {

bool isValidProgress(const QJsonObject& json) {
    const auto holdsOnly = [](const QJsonValue& section, auto isValid) {
        const QJsonObject values = section.toObject();
        return section.isUndefined() || (section.isObject() && std::all_of(values.begin(), values.end(), isValid));
    };
    const auto isScore = [](const QJsonValue& score) { return isWholeIn(score, 0, std::numeric_limits<Score>::max()); };
    return holdsOnly(json["cleared"], [](const QJsonValue& rounds) { return rounds.isArray(); }) &&
           holdsOnly(json["mazes"], isValidRecord) && holdsOnly(json["best"], isScore) &&
           holdsOnly(json["best_scores"], isScore);
}

/// The level, and the round of its table that the first lap plays.
QString recordKeyOf(const Campaign& campaign, Round round) {
    return levelKeyOf(campaign.levelFor(round)) + "-round-" +
           QString::number(campaign.tableRoundFor(roundOf(campaign.slotFor(round))));
}

} // namespace

Profile::Profile()
    : Profile(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
              QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) {}

Profile::Profile(const QString& settingsFolder, const QString& dataFolder)
    : m_settingsFile(settingsFolder + "/settings.json", nullptr, notifier()),
      m_scores(dataFolder + "/scores.json", areValidScores, notifier()),
      m_progress(dataFolder + "/progress.json", isValidProgress, notifier()), m_replayFolder(dataFolder + "/replays"),
      m_runFolder(dataFolder + "/runs") {
    const StoredSettings stored = readSettings(m_settingsFile.content());
    m_settings = stored.settings;
    if (stored.faults.isEmpty())
        return;
    addNotice(tr("%1 has a bad value for %2. The default is used, and your other settings stay.")
                  .arg(QDir::toNativeSeparators(settingsFolder + "/settings.json"), stored.faults.join(", ")));
    m_settingsFile.change(mendSettings);
}

JsonFile::Notify Profile::notifier() {
    return [this](const QString& notice) { addNotice(notice); };
}

void Profile::addNotice(const QString& notice) {
    m_notices.append(notice);
    emit noticeAdded();
}

void Profile::addNoticeOnce(const QString& notice) {
    if (m_noticedOnce.contains(notice))
        return;
    m_noticedOnce.append(notice);
    addNotice(notice);
}

QStringList Profile::saveAll() {
    QStringList failures = storeScores();
    for (JsonFile* file : {&m_progress, &m_settingsFile})
        if (const std::optional<QString> failure = file->save())
            failures << *failure;
    return failures;
}

QStringList Profile::takeNotices() {
    return std::exchange(m_notices, {});
}

void Profile::setSettings(const Settings& settings) {
    if (settings == m_settings)
        return;
    m_settingsFile.change([before = std::exchange(m_settings, settings), settings](QJsonObject& json) {
        writeChangedSettings(before, settings, json);
    });
    emit settingsChanged();
}

std::vector<ScoreBoard> Profile::boards() const {
    return readBoards(m_scores.content());
}

std::vector<ScoreEntry> Profile::scores(const QString& key) const {
    return readScores(m_scores.content(), key);
}

Score Profile::best(const QString& key) const {
    const auto entries = scores(key);
    return entries.empty() ? 0 : entries.front().score;
}

bool Profile::qualifies(const QString& key, Score score) const {
    const auto entries = scores(key);
    return score > (entries.size() < scoreBoardPlaces ? 0 : entries.back().score);
}

QString Profile::replayPath(QUuid id) const {
    return m_replayFolder + '/' + id.toString(QUuid::WithoutBraces) + '.' + replaySuffix;
}

QString Profile::replayOf(const ScoreEntry& entry) const {
    const QString path = replayPath(entry.replay);
    return QFile::exists(path) ? path : QString();
}

std::optional<ScoreEntry> Profile::scoreOfRun(const QString& key, QUuid run) const {
    const auto entries = scores(key);
    const auto found = std::ranges::find(entries, run, &ScoreEntry::replay);
    return run.isNull() || found == entries.end() ? std::nullopt : std::optional(*found);
}

QStringList Profile::storeScores() {
    QStringList failures;
    std::erase_if(m_unsavedReplays, [&](const auto& replay) {
        QDir().mkpath(m_replayFolder);
        const std::optional<FileError> error = saveFile(replayPath(replay.first), replay.second);
        if (error) {
            failures << tr("The replay of your score is not saved. %1").arg(error->text());
            addNoticeOnce(failures.last());
        }
        return !error;
    });
    if (const std::optional<QString> failure = m_scores.save())
        failures << *failure;
    if (failures.isEmpty())
        for (const QUuid id : std::exchange(m_droppedReplays, {}))
            QFile::remove(replayPath(id));
    return failures;
}

int Profile::addScore(const ScoreBoard& board, ScoreEntry entry, const Timeline* game) {
    const std::optional<ScoreEntry> listed = scoreOfRun(board.key, entry.replay);
    if (listed ? entry.score < listed->score : !qualifies(board.key, entry.score))
        return -1;
    if (game != nullptr) {
        if (entry.replay.isNull())
            entry.replay = QUuid::createUuid();
        if (const auto bytes = writeReplay(mw::recordOf(*game)))
            m_unsavedReplays[entry.replay] = *bytes;
        else
            addNoticeOnce(tr("Your score has no replay. %1").arg(bytes.error().cause));
    }
    auto contenders = scores(board.key);
    contenders.push_back(entry);
    m_scores.change([board, entry](QJsonObject& json) {
        insertScore(json, board, entry);
        json["last_name"] = entry.name;
    });
    const auto entries = scores(board.key);
    for (const ScoreEntry& contender : contenders)
        if (std::ranges::find(entries, contender.replay, &ScoreEntry::replay) == entries.end())
            m_droppedReplays.push_back(contender.replay);
    storeScores();
    const auto newest = std::find(entries.rbegin(), entries.rend(), entry);
    return static_cast<int>(entries.rend() - newest) - 1;
}

QString Profile::lastName() const {
    return m_scores.content()["last_name"].toString();
}

int Profile::roundsCleared(const Campaign& campaign) const {
    Round round(campaign.levels.size());
    while (round > 0 && !recordOf(campaign, round).medals.cleared)
        round = round - 1;
    return round;
}

void Profile::migrateProgress(const Campaign& campaign) {
    if (hasOldProgress(m_progress.content(), campaign))
        m_progress.change([campaign](QJsonObject& json) { migrateOldProgress(json, campaign); });
}

MazeRecord Profile::recordOf(const Campaign& campaign, Round round) const {
    const QJsonObject mazes = m_progress.content()["mazes"].toObject();
    MazeRecord record = readRecord(mazes[recordKeyOf(campaign, round)].toObject());
    const QString inAnyRound = levelKeyOf(campaign.levelFor(round)) + '-';
    for (const QString& key : mazes.keys())
        if (key.startsWith(inAnyRound))
            record.medals = record.medals | readRecord(mazes[key].toObject()).medals;
    record.medals.cleared = record.medals.cleared || isClearedInOldProgress(m_progress.content(), campaign, round);
    if (!isTimedRound(campaign, round))
        record.best.reset();
    return record;
}

std::optional<RecordedClear> Profile::bestClear(const Campaign& campaign, Round round) const {
    if (!isTimedRound(campaign, round))
        return std::nullopt;
    return readBestClear(m_progress.content()["mazes"][recordKeyOf(campaign, round)].toObject());
}

void Profile::improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) {
    m_progress.change([key = recordKeyOf(campaign, round), made, clear](QJsonObject& json) {
        QJsonObject mazes = json.value("mazes").toObject();
        QJsonObject entry = mazes.value(key).toObject();
        improveRecord(entry, made, clear);
        mazes[key] = entry;
        json["mazes"] = mazes;
    });
}

int Profile::medalCount() const {
    const QJsonObject mazes = m_progress.content()["mazes"].toObject();
    std::map<QString, Medals> byMaze;
    int count = 0;
    for (const QString& key : mazes.keys()) {
        Medals& had = byMaze[key.section("-round-", 0, 0)];
        const Medals more = readRecord(mazes[key].toObject()).medals.without(had);
        count += more.count();
        had = had | more;
    }
    return count;
}

Score Profile::levelBest(const Level& level) const {
    // "best" stays as releases 1 and 2 left it, since it tells which mazes their progress is about.
    const QString key = levelKeyOf(level);
    return std::max(m_progress.content()["best"][key].toInteger(),
                    m_progress.content()["best_scores"][key].toInteger());
}

void Profile::noteLevelBest(const Level& level, Score score) {
    if (score <= levelBest(level))
        return;
    m_progress.change([key = levelKeyOf(level), score](QJsonObject& json) {
        QJsonObject bests = json.value("best_scores").toObject();
        bests[key] = std::max<qint64>(score, bests.value(key).toInteger());
        json["best_scores"] = bests;
    });
}

} // namespace mw
