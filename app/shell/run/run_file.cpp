#include "app/shell/run/run_keeper.h"

#include "app/shell/screens/screen.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>
#include <ranges>

namespace mw {
namespace {

/// Only what release 2 could not play needs the newest version.
constexpr int soloRunVersion = 2;
constexpr int runFileVersion = 3;
constexpr qsizetype mostRunLevelBytes = maxCampaignLevels * maxFileBytes;
constexpr qsizetype firstDeedsIndex = 6;
/// A week of play.
constexpr qsizetype mostRunMoves = qsizetype{7} * 24 * 3600 * ticksPerSecond;

FileError damagedRun() {
    return FileError{mw::tr("is damaged")};
}

QString packedText(const QByteArray& bytes) {
    // At its best, zlib takes seconds over a campaign of large mazes.
    constexpr int quickCompression = 3;
    return QString::fromLatin1(pack(bytes, quickCompression).toBase64());
}

std::optional<QByteArray> unpackedText(const QJsonValue& text, qsizetype mostBytes) {
    return unpack(QByteArray::fromBase64(text.toString().toLatin1()), mostBytes);
}

QJsonArray jsonOfRound(const RoundResult& result, int players) {
    QJsonArray json{result.round.value(), result.time,        qint64{result.score},
                    result.deaths,        result.ghostsEaten, result.fruitEaten};
    for (const Deeds& deeds : result.deeds | std::views::take(players > 1 ? players : 0))
        json.append(QJsonArray{deeds.dots, deeds.ghosts, deeds.rescues, deeds.falls});
    return json;
}

RoundResult clearedRoundIn(const QJsonArray& json) {
    RoundResult result{Round(json[0].toInt()),
                       json[1].toInt(),
                       json[2].toInteger(),
                       json[3].toInt(),
                       json[4].toInt(),
                       json[5].toInt(),
                       true};
    for (qsizetype seat = 0; seat + firstDeedsIndex < json.size(); ++seat) {
        const QJsonValue deeds = json[seat + firstDeedsIndex];
        result.deeds[seat] = {deeds[0].toInt(), deeds[1].toInt(), deeds[2].toInt(), deeds[3].toInt()};
    }
    return result;
}

/// For each seat, its bot's strength, or null for a person.
QJsonArray jsonOfSeats(const RunSpec& spec) {
    QJsonArray seats;
    for (const std::optional<Skill>& bot : spec.bots | std::views::take(spec.game.players))
        seats.append(bot ? QJsonValue(static_cast<int>(*bot)) : QJsonValue());
    return seats;
}

/// False if they are damaged.
bool readSeats(const QJsonArray& seats, RunSpec& spec) {
    if (seats.size() > maxSeats)
        return false;
    spec.game.players = std::max(static_cast<int>(seats.size()), 1);
    for (qsizetype seat = 0; seat < seats.size(); ++seat)
        if (isWholeIn(seats[seat], 0, static_cast<int>(allSkills.back())))
            spec.bots[seat] = static_cast<Skill>(seats[seat].toInt());
    return seats.isEmpty() || seats == jsonOfSeats(spec);
}

Result<QJsonObject, FileError> parseRun(const QByteArray& bytes) {
    constexpr int mostInt = std::numeric_limits<int>::max();
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["version"].toInteger() > runFileVersion || json["rules"].toInteger() > newestRules)
        return FileError{mw::tr("is from a newer version of Mazewright")};
    const bool isValid =
        isWholeIn(json["version"], 1, runFileVersion) && !QUuid::fromString(json["id"].toString()).isNull() &&
        isWholeIn(json["kind"], 0, static_cast<int>(RunKind::Rush)) &&
        isWholeIn(json["difficulty"], 0, static_cast<int>(Difficulty::Unscored)) &&
        isWholeIn(json["score"], 0, std::numeric_limits<Score>::max()) && isWholeIn(json["round"], 1, mostInt) &&
        isWholeIn(json["first_round"], 1, maxRound) && isWholeIn(json["moves_from_round"], 1, maxRound) &&
        isWholeIn(json["speed_percent"], slowestGamePercent, fastestGamePercent);
    if (!isValid)
        return damagedRun();
    return json;
}

RunSummary summaryIn(const QJsonObject& json) {
    const QUuid id = QUuid::fromString(json["id"].toString());
    return {id,
            json["caption"].toString(),
            {json["board"].toString(), json["board_title"].toString()},
            {{},
             json["score"].toInteger(),
             Round(json["round"].toInt()),
             json["speed_percent"].toInt(),
             QDate::fromString(json["date"].toString(), Qt::ISODate),
             scoreIdOf(id, json["leg"].toInt())},
            json["ranked"].toBool(),
            json["finished"].toBool()};
}

/// None if it is damaged.
std::optional<RunProgress> progressIn(const QJsonObject& json, int players) {
    const auto count = [&](const char* key) { return std::clamp(json[key].toInt(), 0, int{mostRunMoves}); };
    const int speed = json["speed_percent"].toInt();
    RunProgress progress{.leg = count("leg"),
                         .legRound = Round(json["moves_from_round"].toInt()),
                         .continues = count("continues"),
                         .deathsInRetries = count("deaths_in_retries"),
                         .speedPercent = speed,
                         .isMazeSlowed = json["maze_slowed"].toBool(speed < 100),
                         .isForfeit = json["forfeited"].toBool(),
                         .isGivenUp = json["finished"].toBool()};
    for (const QJsonValue round : json["cleared"].toArray()) {
        const QJsonArray figures = round.toArray();
        if (figures.size() != jsonOfRound({}, players).size() || figures[0].toInt() < 1)
            return std::nullopt;
        progress.cleared.push_back(clearedRoundIn(figures));
    }
    return progress;
}

/// Null if it is damaged.
std::shared_ptr<const Course> storedCourseIn(const QJsonObject& json) {
    Campaign campaign{json["name"].toString().toStdString(),
                      {},
                      json["author"].toString().toStdString(),
                      json["notes"].toString().toStdString()};
    const QList<QByteArray> texts = unpackedText(json["levels"], mostRunLevelBytes).value_or("").split('\0');
    if (texts.size() > maxCampaignLevels)
        return nullptr;
    for (const QByteArray& text : texts) {
        const auto file = readLevelsOf(text, {});
        if (!file)
            return nullptr;
        campaign.levels.push_back(file->campaign().levels.front());
    }
    const auto course = Course::ofRecording(std::move(campaign));
    return course ? *course : nullptr;
}

} // namespace

QUuid scoreIdOf(QUuid run, int leg) {
    return leg == 0 ? run : QUuid::createUuidV5(run, QString::number(leg));
}

QString packLevels(const Campaign& campaign) {
    QList<QByteArray> texts;
    for (const Level& level : campaign.levels)
        texts.append(writeLevel(level));
    return packedText(texts.join('\0'));
}

QByteArray writeRun(const Run& run, const RunSummary& summary, const QString& packedLevels) {
    const RunSpec& spec = run.spec();
    const RunProgress& progress = run.progress();
    QByteArray moves;
    for (const Direction move : run.moves())
        moves.append(static_cast<char>(move));
    QJsonArray cleared;
    for (const RoundResult& result : progress.cleared)
        cleared.append(jsonOfRound(result, spec.game.players));
    const bool isVaried = spec.generator == Generator::Varied;
    const bool isNew = spec.isTogether() || isVaried || spec.kind == RunKind::Rush;
    return QJsonDocument(QJsonObject{{"version", isNew ? runFileVersion : soloRunVersion},
                                     {"varied", isVaried},
                                     {"seats", jsonOfSeats(spec)},
                                     {"id", summary.id.toString(QUuid::WithoutBraces)},
                                     {"kind", static_cast<int>(spec.kind)},
                                     {"difficulty", static_cast<int>(spec.difficulty)},
                                     {"caption", summary.caption},
                                     {"board", summary.board.key},
                                     {"board_title", summary.board.title},
                                     {"score", qint64{summary.entry.score}},
                                     {"round", summary.entry.round.value()},
                                     {"speed_percent", progress.speedPercent},
                                     {"maze_slowed", progress.isMazeSlowed},
                                     {"date", summary.entry.date.toString(Qt::ISODate)},
                                     {"ranked", summary.isRanked},
                                     {"forfeited", progress.isForfeit},
                                     {"finished", summary.isFinished},
                                     {"name", QString::fromStdString(spec.campaign().name)},
                                     {"author", QString::fromStdString(spec.campaign().author)},
                                     {"notes", QString::fromStdString(spec.campaign().notes)},
                                     {"levels", packedLevels},
                                     {"seed", QString::number(spec.game.seed)},
                                     {"rules", spec.game.rules},
                                     {"first_round", spec.game.round.value()},
                                     {"leg", progress.leg},
                                     {"continues", progress.continues},
                                     {"deaths_in_retries", progress.deathsInRetries},
                                     {"moves_from_round", progress.legRound.value()},
                                     {"skips_countdown", spec.game.countdown == Countdown::Skip},
                                     {"moves", packedText(moves)},
                                     {"hash", qint64{hashOf(run.timeline().game())}},
                                     {"cleared", cleared}})
        .toJson();
}

Result<RunSummary, FileError> readRunSummary(const QByteArray& bytes) {
    const auto json = parseRun(bytes);
    if (!json)
        return json.error();
    return summaryIn(*json);
}

Result<Run, FileError> readRun(const QByteArray& bytes, Records& records) {
    const auto parsed = parseRun(bytes);
    if (!parsed)
        return parsed.error();
    const QJsonObject& json = *parsed;
    const std::shared_ptr<const Course> course = storedCourseIn(json);
    const std::optional<QByteArray> moves = unpackedText(json["moves"], mostRunMoves);
    if (!course || !moves)
        return damagedRun();

    RunSpec spec{{course, Round(json["first_round"].toInt()), json["seed"].toString().toULongLong(),
                  json["skips_countdown"].toBool() ? Countdown::Skip : Countdown::Run, std::nullopt,
                  json["rules"].toInt(unnamedRules)},
                 static_cast<RunKind>(json["kind"].toInt()),
                 static_cast<Difficulty>(json["difficulty"].toInt())};
    if (json["version"].toInt() == 1 && spec.difficulty == Difficulty::Relaxed)
        spec.difficulty = Difficulty::Unscored;
    spec.generator = json["varied"].toBool() ? Generator::Varied : Generator::Plain;
    const bool areSeatsWhole = readSeats(json["seats"].toArray(), spec);
    const std::optional<RunProgress> progress = progressIn(json, spec.game.players);
    std::vector<Direction> held;
    for (const char move : *moves)
        held.push_back(static_cast<Direction>(move));
    if (!areSeatsWhole || !progress || !spec.isOwnGame() ||
        std::ranges::any_of(held, [](Direction move) { return move > Direction::None; }))
        return damagedRun();
    Run run(spec, *progress, held, &records);
    if (hashOf(run.timeline().game()) != json["hash"].toInteger())
        return FileError{mw::tr("does not play as it was recorded")};
    return run;
}

QString captionOf(const RunSpec& spec) {
    constexpr int longestName = 31;
    QString name = excerptOf(spec.campaign().name, longestName, tr("Untitled"));
    if (spec.kind == RunKind::Endless)
        name = (spec.generator == Generator::Varied ? tr("Endless run, varied seed %1") : tr("Endless run, seed %1"))
                   .arg(spec.game.seed);
    else if (spec.kind == RunKind::Daily || spec.kind == RunKind::Rush)
        name = boardOf(spec).title;
    if (spec.isTogether())
        name = tr("%1 · %2 together").arg(name, QString::number(spec.game.players));
    return spec.difficulty == Difficulty::Normal ? name : tr("%1 · %2").arg(name, nameOf(spec.difficulty));
}

} // namespace mw
