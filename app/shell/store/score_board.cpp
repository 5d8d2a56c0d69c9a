#include "app/shell/store/score_board.h"

#include "app/shell/store/json_file.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace mw {
namespace {

constexpr const char* dailySeedFormat = "yyyyMMdd";

QString boardTitleOf(const std::string& name) {
    return name.empty() ? tr("Untitled") : QString::fromStdString(name);
}

bool isValidScoreEntry(const QJsonValue& entry) {
    constexpr int mostInt = std::numeric_limits<int>::max();
    return entry["name"].isString() && isWholeIn(entry["score"], 1, std::numeric_limits<Score>::max()) &&
           isWholeIn(entry["round"], 0, mostInt) && isWholeIn(entry["speed_percent"], 0, mostInt);
}

bool isValidScoreBoard(const QJsonValue& board) {
    const QJsonArray entries = board["entries"].toArray();
    return board["entries"].isArray() && std::all_of(entries.begin(), entries.end(), isValidScoreEntry);
}

QJsonObject jsonOfScore(const ScoreEntry& entry) {
    return {{"name", entry.name},
            {"score", qint64{entry.score}},
            {"round", entry.round.value()},
            {"speed_percent", entry.speedPercent},
            {"date", entry.date.toString(Qt::ISODate)},
            {"replay", entry.replay.toString(QUuid::WithoutBraces)}};
}

void keepTopScores(std::vector<ScoreEntry>& entries) {
    std::ranges::stable_sort(entries, std::greater{}, &ScoreEntry::score);
    entries.resize(std::min(entries.size(), std::size_t{scoreBoardPlaces}));
}

} // namespace

ScoreBoard endlessBoard() {
    return {"endless", tr("Endless run")};
}

ScoreBoard dailyBoard(QDate date) {
    const ScoreBoard plain = plainDailyBoard(date);
    return {plain.key + "-varied", plain.title};
}

ScoreBoard rushBoard(const Level& level) {
    return {"rush-" + levelKeyOf(level), tr("%1 score attack").arg(boardTitleOf(level.name))};
}

ScoreBoard plainDailyBoard(QDate date) {
    const QString day = date.toString(Qt::ISODate);
    return {"daily-" + day, tr("Daily maze, %1").arg(day)};
}

ScoreBoard hardBoardOf(const ScoreBoard& normal) {
    return {"hard-" + normal.key, tr("%1, Hard").arg(normal.title)};
}

ScoreBoard togetherBoardOf(const ScoreBoard& solo, int players) {
    const QString count = QString::number(players);
    return {"together-" + count + '-' + solo.key, tr("%1, %2 together").arg(solo.title, count)};
}

QString levelKeyOf(const Level& level) {
    return "level-" + QString::number(fingerprintOf(level), 16);
}

ScoreBoard boardOf(const Campaign& campaign, Round firstRound) {
    if (campaign.levels.size() > 1 && firstRound == 1)
        return {"campaign-" + QString::number(fingerprintOf(campaign), 16),
                tr("%1 campaign").arg(boardTitleOf(campaign.name))};
    const Level& level = campaign.levelFor(firstRound);
    const QString name = boardTitleOf(level.name);
    const TableRound tableRound = campaign.tableRoundFor(firstRound);
    const QString round = QString::number(tableRound);
    return {levelKeyOf(level) + "-round-" + round,
            tableRound == firstRoundInSlot(level, 0) ? name : tr("%1, from round %2").arg(name, round)};
}

QString nameOf(Difficulty difficulty) {
    if (difficulty == Difficulty::Normal)
        return tr("Normal");
    return difficulty == Difficulty::Hard ? tr("Hard") : tr("Relaxed");
}

QString nameForScore(const QString& name) {
    return name.isEmpty() ? tr("PLAYER") : name;
}

ScoreBoard boardOf(const RunSpec& spec) {
    if (spec.kind == RunKind::Rush)
        return rushBoard(spec.campaign().levels.front());
    if (spec.kind == RunKind::Daily) {
        const QDate day = QDate::fromString(QString::number(spec.game.seed), dailySeedFormat);
        return spec.generator == Generator::Varied ? dailyBoard(day) : plainDailyBoard(day);
    }
    ScoreBoard board = spec.kind == RunKind::Endless ? endlessBoard() : boardOf(spec.campaign(), spec.game.round);
    if (spec.isTogether())
        board = togetherBoardOf(board, spec.game.players);
    return spec.difficulty == Difficulty::Hard ? hardBoardOf(board) : board;
}

Seed dailySeedOf(QDate date) {
    return date.toString(dailySeedFormat).toULongLong();
}

bool areValidScores(const QJsonObject& json) {
    const QJsonObject boards = json["boards"].toObject();
    return json["boards"].isObject() && std::all_of(boards.begin(), boards.end(), isValidScoreBoard);
}

std::vector<ScoreBoard> readBoards(const QJsonObject& json) {
    const QJsonObject boards = json["boards"].toObject();
    std::vector<ScoreBoard> found;
    found.reserve(boards.size());
    for (const QString& key : boards.keys())
        found.push_back({key, boards[key]["title"].toString()});
    std::ranges::stable_sort(found, {}, [](const ScoreBoard& board) { return board.title.toCaseFolded(); });
    const auto isNotDaily = [](const ScoreBoard& board) { return !board.key.startsWith("daily-"); };
    std::reverse(std::stable_partition(found.begin(), found.end(), isNotDaily), found.end());
    return found;
}

std::vector<ScoreEntry> readScores(const QJsonObject& json, const QString& key) {
    const QJsonArray list = json["boards"][key]["entries"].toArray();
    std::vector<ScoreEntry> entries;
    entries.reserve(list.size());
    for (const auto& item : list) {
        const QJsonObject entry = item.toObject();
        entries.push_back({entry["name"].toString(), entry["score"].toInteger(), Round(entry["round"].toInt()),
                           entry["speed_percent"].toInt(), QDate::fromString(entry["date"].toString(), Qt::ISODate),
                           QUuid::fromString(entry["replay"].toString())});
    }
    keepTopScores(entries);
    return entries;
}

void insertScore(QJsonObject& json, const ScoreBoard& board, const ScoreEntry& entry) {
    std::vector<ScoreEntry> entries = readScores(json, board.key);
    // A crash can leave a run on the disk whose score is already here.
    const auto same =
        entry.replay.isNull() ? entries.end() : std::ranges::find(entries, entry.replay, &ScoreEntry::replay);
    if (same == entries.end())
        entries.push_back(entry);
    else if (entry.score >= same->score)
        *same = entry;
    keepTopScores(entries);
    QJsonArray list;
    for (const ScoreEntry& kept : entries)
        list.append(jsonOfScore(kept));
    QJsonObject boards = json.value("boards").toObject();
    boards[board.key] = QJsonObject{{"title", board.title}, {"entries", list}};
    json["boards"] = boards;
}

} // namespace mw
