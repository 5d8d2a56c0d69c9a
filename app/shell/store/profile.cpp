#include "app/shell/store/profile.h"

#include "app/shell/store/score_board.h"
#include "app/shell/store/settings_json.h"
#include "engine/io/replay_file.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

#include <algorithm>
#include <limits>
#include <utility>

namespace mw {
namespace {

bool areValidSettings(const QJsonObject& json) {
    return readSettings(json).has_value();
}

bool isValidProgress(const QJsonObject& json) {
    const auto holdsOnly = [](const QJsonValue& section, auto isValid) {
        const QJsonObject values = section.toObject();
        return section.isUndefined() || (section.isObject() && std::all_of(values.begin(), values.end(), isValid));
    };
    return holdsOnly(json["cleared"], [](const QJsonValue& rounds) { return rounds.isArray(); }) &&
           holdsOnly(json["mazes"], isValidRecord) && holdsOnly(json["best"], [](const QJsonValue& score) {
               return isWholeIn(score, 0, std::numeric_limits<Score>::max());
           });
}

/// A named campaign goes by its name, so that progress outlives a retuning of its mazes.
QString progressKeyOf(const Campaign& campaign) {
    if (campaign.levels.size() > 1 && !campaign.name.empty())
        return "named-" + QString::fromStdString(campaign.name);
    return boardOf(campaign, 1).key;
}

int mazeNumberOf(const Campaign& campaign, int round) {
    return static_cast<int>(campaign.indexForRound(round)) + 1;
}

/// The level, and the round of its table that the first lap plays.
QString recordKeyOf(const Campaign& campaign, int round) {
    return levelKeyOf(campaign.levels[campaign.indexForRound(round)]) + "-round-" +
           QString::number(campaign.tableRoundFor(mazeNumberOf(campaign, round)));
}

bool isTimedRound(const Campaign& campaign, int round) {
    return campaign.tableRoundFor(round) == campaign.tableRoundFor(mazeNumberOf(campaign, round));
}

} // namespace

Profile::Profile(QObject* parent)
    : Profile(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
              QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), parent) {}

Profile::Profile(const QString& settingsFolder, const QString& dataFolder, QObject* parent)
    : QObject(parent), m_settingsFile(settingsFolder + "/settings.json", areValidSettings, notifier()),
      m_scores(dataFolder + "/scores.json", areValidScores, notifier()),
      m_progress(dataFolder + "/progress.json", isValidProgress, notifier()),
      m_settings(readSettings(m_settingsFile.content()).value_or(Settings{})), m_replayFolder(dataFolder + "/replays"),
      m_runFolder(dataFolder + "/runs") {}

JsonFile::Notify Profile::notifier() {
    return [this](const QString& notice) { m_notices.append(notice); };
}

QStringList Profile::takeNotices() {
    return std::exchange(m_notices, {});
}

QString Profile::levelFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/levels";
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

void Profile::keepReplay(QUuid id, const Timeline& game) {
    QDir().mkpath(m_replayFolder);
    if (const auto error = saveReplay(replayPath(id), game))
        addNotice(tr("The replay of your score was not kept. %1").arg(error->text()));
}

int Profile::addScore(const ScoreBoard& board, ScoreEntry entry, const Timeline* game) {
    if (!qualifies(board.key, entry.score))
        return -1;
    if (game != nullptr) {
        if (entry.replay.isNull())
            entry.replay = QUuid::createUuid();
        keepReplay(entry.replay, *game);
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
            QFile::remove(replayPath(contender.replay));
    const auto newest = std::find(entries.rbegin(), entries.rend(), entry);
    return static_cast<int>(entries.rend() - newest) - 1;
}

QString Profile::lastName() const {
    return m_scores.content()["last_name"].toString();
}

int Profile::roundsCleared(const Campaign& campaign) const {
    int round = static_cast<int>(campaign.levels.size());
    while (round > 0 && !isCleared(campaign, round))
        --round;
    return round;
}

bool Profile::isCleared(const Campaign& campaign, int round) const {
    return m_progress.content()["cleared"][progressKeyOf(campaign)].toArray().contains(mazeNumberOf(campaign, round));
}

void Profile::noteCleared(const Campaign& campaign, int round) {
    if (isCleared(campaign, round))
        return;
    m_progress.change([key = progressKeyOf(campaign), maze = mazeNumberOf(campaign, round)](QJsonObject& json) {
        QJsonObject cleared = json.value("cleared").toObject();
        QJsonArray mazes = cleared.value(key).toArray();
        if (!mazes.contains(maze))
            mazes.append(maze);
        cleared[key] = mazes;
        json["cleared"] = cleared;
    });
}

MazeRecord Profile::recordOf(const Campaign& campaign, int round) const {
    MazeRecord record = readRecord(m_progress.content()["mazes"][recordKeyOf(campaign, round)].toObject());
    // This is all that release 1 kept, and it outlives a change to the maze.
    record.medals.cleared |= isCleared(campaign, round);
    if (!isTimedRound(campaign, round))
        record.bestTime.reset();
    return record;
}

std::optional<RecordedClear> Profile::bestClear(const Campaign& campaign, int round) const {
    if (!isTimedRound(campaign, round))
        return std::nullopt;
    return readBestClear(m_progress.content()["mazes"][recordKeyOf(campaign, round)].toObject());
}

RecordChange Profile::noteResult(const Campaign& campaign, const RoundResult& result,
                                 const std::optional<RecordedClear>& clear) {
    const int round = result.round;
    const MazeRecord before = recordOf(campaign, round);
    MazeRecord made{medalsFor(result, std::nullopt)};
    if (isTimedRound(campaign, round)) {
        const Level& level = campaign.levels[campaign.indexForRound(round)];
        made = {medalsFor(result, timeToBeat(level, campaign.tableRoundFor(round))), result.time};
    }
    if (!clear)
        made.bestTime.reset();
    noteCleared(campaign, round);
    m_progress.change(
        [key = recordKeyOf(campaign, round), made, moves = clear.value_or(RecordedClear{})](QJsonObject& json) {
            QJsonObject mazes = json.value("mazes").toObject();
            QJsonObject entry = mazes.value(key).toObject();
            improveRecord(entry, made, moves);
            mazes[key] = entry;
            json["mazes"] = mazes;
        });
    const Medals had = before.medals;
    return {
        made.medals,
        {made.medals.cleared && !had.cleared, made.medals.noLifeLost && !had.noLifeLost, made.medals.fast && !had.fast},
        made.bestTime && (!before.bestTime || *made.bestTime < *before.bestTime),
        before};
}

Score Profile::levelBest(const Level& level) const {
    return m_progress.content()["best"][levelKeyOf(level)].toInteger();
}

void Profile::noteLevelBest(const Level& level, Score score) {
    if (score <= levelBest(level))
        return;
    m_progress.change([key = levelKeyOf(level), score](QJsonObject& json) {
        QJsonObject bests = json.value("best").toObject();
        bests[key] = std::max<qint64>(score, bests.value(key).toInteger());
        json["best"] = bests;
    });
}

} // namespace mw
