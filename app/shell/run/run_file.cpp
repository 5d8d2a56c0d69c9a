#include "app/shell/run/run_file.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace mw {
namespace {

constexpr int runFileVersion = 1;
constexpr qsizetype mostRunLevelBytes = maxCampaignLevels * maxFileBytes;
/// A week of play.
constexpr qsizetype mostRunMoves = qsizetype{7} * 24 * 3600 * ticksPerSecond;

FileError damagedRun() {
    return FileError{mw::tr("is damaged")};
}

QString packedText(const QByteArray& bytes) {
    return QString::fromLatin1(pack(bytes).toBase64());
}

std::optional<QByteArray> unpackedText(const QJsonValue& text, qsizetype mostBytes) {
    return unpack(QByteArray::fromBase64(text.toString().toLatin1()), mostBytes);
}

QJsonArray jsonOfRound(const RoundResult& result) {
    return {result.round.value(), result.time,        qint64{result.score},
            result.deaths,        result.ghostsEaten, result.fruitEaten};
}

RoundResult clearedRoundIn(const QJsonArray& json) {
    return {Round(json[0].toInt()),
            json[1].toInt(),
            json[2].toInteger(),
            json[3].toInt(),
            json[4].toInt(),
            json[5].toInt(),
            true};
}

Result<QJsonObject, FileError> parseRun(const QByteArray& bytes) {
    constexpr int mostInt = std::numeric_limits<int>::max();
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["version"].toInteger() > runFileVersion || json["rules"].toInteger() > newestRules)
        return FileError{mw::tr("is from a newer version of Mazewright")};
    const bool isValid =
        json["version"].toInteger() == runFileVersion && !QUuid::fromString(json["id"].toString()).isNull() &&
        isWholeIn(json["kind"], 0, static_cast<int>(RunKind::Daily)) &&
        isWholeIn(json["difficulty"], 0, static_cast<int>(Difficulty::Hard)) &&
        isWholeIn(json["score"], 0, std::numeric_limits<Score>::max()) && isWholeIn(json["round"], 1, mostInt) &&
        isWholeIn(json["first_round"], 1, maxRound) && isWholeIn(json["moves_from_round"], 1, maxRound) &&
        isWholeIn(json["speed_percent"], slowestGamePercent, fastestGamePercent);
    if (!isValid)
        return damagedRun();
    return json;
}

RunSummary summaryIn(const QJsonObject& json) {
    return {json["caption"].toString(),
            {json["board"].toString(), json["board_title"].toString()},
            {{},
             json["score"].toInteger(),
             Round(json["round"].toInt()),
             json["speed_percent"].toInt(),
             QDate::fromString(json["date"].toString(), Qt::ISODate),
             QUuid::fromString(json["id"].toString())},
            json["ranked"].toBool(),
            json["finished"].toBool()};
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

QString packLevels(const Campaign& campaign) {
    QList<QByteArray> texts;
    for (const Level& level : campaign.levels)
        texts.append(writeLevel(level));
    return packedText(texts.join('\0'));
}

QByteArray writeRun(const Run& run, const QString& packedLevels) {
    const Match& match = run.match;
    const Campaign& campaign = run.course->campaign();
    const std::vector<Input>& inputs = match.timeline().inputs();
    QByteArray moves(std::ssize(inputs), '\0');
    std::ranges::transform(inputs, moves.data(), [](const Input& input) { return static_cast<char>(input.held); });
    QJsonArray cleared;
    for (const RoundResult& result : run.cleared)
        cleared.append(jsonOfRound(result));
    return QJsonDocument(QJsonObject{{"version", runFileVersion},
                                     {"id", run.id.toString(QUuid::WithoutBraces)},
                                     {"kind", static_cast<int>(run.kind)},
                                     {"difficulty", static_cast<int>(run.difficulty)},
                                     {"caption", run.caption()},
                                     {"board", run.board.key},
                                     {"board_title", run.board.title},
                                     {"score", qint64{match.state().score}},
                                     {"round", match.state().round.value()},
                                     {"speed_percent", run.speedPercent},
                                     {"date", QDate::currentDate().toString(Qt::ISODate)},
                                     {"ranked", run.isRanked()},
                                     {"forfeited", match.isUnranked()},
                                     {"finished", run.isFinished()},
                                     {"name", QString::fromStdString(campaign.name)},
                                     {"author", QString::fromStdString(campaign.author)},
                                     {"notes", QString::fromStdString(campaign.notes)},
                                     {"levels", packedLevels},
                                     {"seed", QString::number(match.setup().seed)},
                                     {"rules", match.setup().rules},
                                     {"first_round", run.firstRound.value()},
                                     {"moves_from_round", match.setup().round.value()},
                                     {"skips_countdown", match.setup().countdown == Countdown::Skip},
                                     {"moves", packedText(moves)},
                                     {"hash", qint64{hashOf(match.timeline().game())}},
                                     {"cleared", cleared}})
        .toJson();
}

Result<RunSummary, FileError> readRunSummary(const QByteArray& bytes) {
    const auto json = parseRun(bytes);
    if (!json)
        return json.error();
    return summaryIn(*json);
}

Result<Run, FileError> readRun(const QByteArray& bytes) {
    const auto parsed = parseRun(bytes);
    if (!parsed)
        return parsed.error();
    const QJsonObject& json = *parsed;
    const std::shared_ptr<const Course> course = storedCourseIn(json);
    const std::optional<QByteArray> moves = unpackedText(json["moves"], mostRunMoves);
    if (!course || !moves)
        return damagedRun();

    Run run = Run::of({course, Round(json["moves_from_round"].toInt()), json["seed"].toString().toULongLong(),
                       json["skips_countdown"].toBool() ? Countdown::Skip : Countdown::Run, std::nullopt,
                       json["rules"].toInt(unnamedRules)},
                      Purpose::Play, static_cast<Difficulty>(json["difficulty"].toInt()));
    for (const char move : *moves) {
        const auto held = static_cast<Direction>(move);
        if (held > Direction::None)
            return damagedRun();
        const Events events = run.match.tick(held);
        run.current.follow(run.match.previous(), run.match.state(), events);
    }
    if (hashOf(run.match.timeline().game()) != json["hash"].toInteger())
        return FileError{mw::tr("does not play as it was recorded")};

    const RunSummary summary = summaryIn(json);
    run.id = summary.entry.replay;
    run.kind = static_cast<RunKind>(json["kind"].toInt());
    run.board = summary.board;
    run.firstRound = Round(json["first_round"].toInt());
    run.speedPercent = summary.entry.speedPercent;
    if (json["forfeited"].toBool())
        run.match.forfeitScore();
    const QJsonArray cleared = json["cleared"].toArray();
    for (const auto& round : cleared) {
        const QJsonArray figures = round.toArray();
        if (figures.size() != jsonOfRound({}).size() || figures[0].toInt() < 1)
            return damagedRun();
        run.cleared.push_back(clearedRoundIn(figures));
    }
    return run;
}

} // namespace mw
