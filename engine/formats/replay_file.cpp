#include "engine/formats/replay_file.h"

#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/format.h"

#include <QDataStream>
#include <QDirIterator>
#include <QIODevice>
#include <QtEndian>

// The layout is in docs/formats.md.
namespace mw {
namespace {

constexpr qsizetype replayHeaderBytes = std::ssize(replayMagic) + 2 * qsizetype{sizeof(quint16)};
constexpr qsizetype replayChecksumBytes = sizeof(quint32);
/// Room for the largest campaign text, and for a change of input at every tick.
constexpr qsizetype maxReplayBodyBytes = 3 * maxFileBytes;
/// A short game takes few bytes however large its maze is, so the file's size does not limit the memory for its games.
constexpr qsizetype maxVisitTiles = 4 * maxFileBytes;
/// How many unplayed levels are kept for a player who takes over.
constexpr std::size_t replayLevelsAhead = 15;

FileError damagedReplay() {
    return FileError{mw::tr("This replay is damaged or incomplete.")};
}

/// Rounds pick levels by their place, so only the end of the list can go.
Campaign campaignToRecord(const Replay& replay) {
    Campaign campaign = replay.setup.course->campaign();
    const std::size_t kept = static_cast<std::size_t>(replay.lastRound) + replayLevelsAhead;
    campaign.levels.resize(std::min(campaign.levels.size(), kept));
    return strippedForReplay(std::move(campaign));
}

bool isValidVersus(const VersusSetup& versus) {
    return versus.seats >= 2 && versus.seats <= maxSeats && versus.goal > 0;
}

std::optional<std::vector<Input>> readInputRuns(QDataStream& in, std::size_t ticks, int seats) {
    std::vector<Input> inputs;
    while (inputs.size() < ticks) {
        quint8 code = 0;
        quint8 count = 0;
        in >> code >> count;
        Input input{static_cast<Direction>(code & ~invulnerableInputBit), (code & invulnerableInputBit) != 0};
        for (int seat = 0; seat < seats; ++seat) {
            in >> code;
            input.seats[seat] = static_cast<Direction>(code);
        }
        if (count == 0 || count > ticks - inputs.size() ||
            std::max(input.held, std::ranges::max(input.seats)) > Direction::None)
            return std::nullopt;
        inputs.insert(inputs.end(), count, input);
    }
    return inputs;
}

/// The limit on the text also limits the boards that a timeline holds, since each tile is a character of it.
Result<std::shared_ptr<const Course>, FileError> readRecordedCourse(const QByteArray& text) {
    const auto refusal = [](const QString& cause) {
        return FileError{tr("The level in this replay cannot be played. %1").arg(cause)};
    };
    if (text.size() > maxFileBytes)
        return damagedReplay();
    const auto file = readLevelsOf(text, {});
    if (!file)
        return refusal(file.error().cause);
    const auto course = Course::ofRecording(file->campaign());
    if (!course)
        return refusal(toText(course.error().problems.front().message));
    return *course;
}

/// A body with no campaign is played on `usual`, if there is one.
Result<Replay, FileError> readReplayBody(const QByteArray& body, quint16 format, int rules,
                                         const std::shared_ptr<const Course>& usual) {
    QDataStream in(body);
    Replay replay;
    replay.setup.rules = rules;
    quint64 seed = 0;
    bool skipsCountdown = false;
    Ticks ticks = 0;
    qint32 firstRound = 0;
    qint32 lastRound = 0;
    in >> seed >> firstRound >> lastRound >> skipsCountdown >> ticks;
    replay.setup.round = Round(firstRound);
    replay.lastRound = Round(lastRound);
    if (replay.setup.round < 1 || replay.setup.round > maxRound || replay.lastRound < replay.setup.round || ticks < 0 ||
        ticks > maxReplayTicks)
        return damagedReplay();
    replay.setup.seed = seed;
    replay.setup.countdown = skipsCountdown ? Countdown::Skip : Countdown::Run;

    if (format == versusReplayFormat) {
        quint8 seats = 0;
        qint64 goal = 0;
        in >> seats >> goal;
        replay.setup.versus = VersusSetup{seats, goal};
        if (!isValidVersus(*replay.setup.versus))
            return damagedReplay();
    } else if (format == togetherReplayFormat) {
        quint8 players = 0;
        in >> players;
        replay.setup.players = players;
        if (players < 2 || players > maxSeats)
            return damagedReplay();
    }
    std::optional<std::vector<Input>> inputs = readInputRuns(in, ticks, replay.setup.seats());
    replay.hashes.resize(ticks / Timeline::hashTicks + 1);
    for (StateHash& hash : replay.hashes)
        in >> hash;
    in >> replay.lastHash;
    if (!inputs || in.status() != QDataStream::Ok)
        return damagedReplay();
    replay.inputs = std::move(*inputs);

    const auto course = usual && in.atEnd() ? usual : readRecordedCourse(in.device()->readAll());
    if (!course)
        return course.error();
    replay.setup.course = *course;
    return replay;
}

Result<Replay, FileError> readGame(const QByteArray& bytes, const std::shared_ptr<const Course>& usual) {
    if (!bytes.startsWith(QByteArrayView(replayMagic.data(), std::ssize(replayMagic))))
        return FileError{tr("This is not a Mazewright replay.")};
    if (bytes.size() < replayHeaderBytes + replayChecksumBytes)
        return damagedReplay();
    const QByteArray checked = bytes.chopped(replayChecksumBytes);
    if (checksumOf(checked) != qFromBigEndian<quint32>(bytes.constData() + checked.size()))
        return damagedReplay();

    quint16 format = 0;
    quint16 rules = 0;
    QDataStream(checked.mid(std::ssize(replayMagic))) >> format >> rules;
    if (format > togetherReplayFormat)
        return FileError{tr("This replay is in a newer format (%1). Update Mazewright to play it.").arg(format)};
    if (rules > newestRules)
        return FileError{tr("This replay uses newer rules (version %1). Update Mazewright to play it.").arg(rules)};
    const std::optional<QByteArray> body = unpack(checked.mid(replayHeaderBytes), maxReplayBodyBytes);
    if (format == 0 || rules < leastRulesVersionIn(format) || !body)
        return damagedReplay();
    auto replay = readReplayBody(*body, format, rules, usual);
    if (const int needed = replay ? oldestRulesFor(replay->setup.course->campaign()) : 0; rules < needed)
        return FileError{tr("This replay claims rules version %1, but its levels need version %2. Record it again.")
                             .arg(rules)
                             .arg(needed)};
    return replay;
}

/// Takes the last of the earlier games off the end of a file that has lost its checksum. Empty if there is none.
QByteArray takeEarlierGame(QByteArray& rest) {
    constexpr qsizetype tailBytes = sizeof(quint32) + std::ssize(replayMagic);
    if (rest.size() < tailBytes || !rest.endsWith(QByteArrayView(replayMagic.data(), std::ssize(replayMagic))))
        return {};
    const qsizetype size = qFromBigEndian<quint32>(rest.constData() + rest.size() - tailBytes);
    QByteArray game = rest.right(size + tailBytes).chopped(tailBytes);
    rest.chop(size + tailBytes);
    return game;
}

/// A game holds its maze's tiles, and all of its campaign's unless it shares that.
qsizetype tilesHeldBy(const GameSetup& setup, const Course* shared) {
    const Campaign& campaign = setup.course->campaign();
    qsizetype tiles = campaign.levelFor(setup.round).maze.size();
    if (setup.course.get() != shared)
        for (const Level& level : campaign.levels)
            tiles += level.maze.size();
    return tiles;
}

} // namespace

Campaign strippedForReplay(Campaign campaign) {
    for (Level& level : campaign.levels)
        level.proof.clear();
    campaign.author.clear();
    campaign.notes.clear();
    return campaign;
}

Result<QByteArray, FileError> writeReplay(const Replay& replay) {
    if (replay.length() > maxReplayTicks)
        return FileError{tr("A game of more than %1 hours is too long for a replay.").arg(maxReplayHours)};
    if (replay.setup.versus && !isValidVersus(*replay.setup.versus))
        return FileError{tr("A match needs two to four people, and a score to reach.")};
    const Campaign campaign = campaignToRecord(replay);
    const QByteArray campaignText = writeCampaign(campaign);
    const QByteArray packed = pack(QByteArray::fromStdString(replayBodyOf(replay)) + campaignText);
    if (campaignText.size() > maxFileBytes || ValueBudget().spendOn(campaignText.constData()) ||
        replayHeaderBytes + packed.size() + replayChecksumBytes > maxFileBytes)
        return FileError{tr("This game's levels are too large for a replay.")};
    QByteArray bytes = QByteArray::fromStdString(replayHeadOf(replay.setup, campaign)) + packed;
    const quint32 checksum = checksumOf(bytes);
    QDataStream(&bytes, QIODevice::Append) << checksum;
    return bytes;
}

Result<Replay, FileError> readReplay(const QByteArray& bytes) {
    return readGame(bytes, nullptr);
}

Result<Replay, FileError> loadReplay(const QString& path) {
    const Identified file = identifyFile(path);
    if (file.type == FileType::Other || file.type == FileType::Unknown)
        return file.refusal;
    auto replay = readReplay(file.bytes);
    if (!replay)
        return FileError{replay.error().cause, {0, 0}, path};
    return replay;
}

Result<std::vector<Timeline>, FileError> readGames(const QByteArray& file, const std::function<bool()>& keepGoing) {
    std::vector<Timeline> games;
    QByteArray rest = file.left(file.size() - replayChecksumBytes);
    Ticks length = 0;
    qsizetype tiles = 0;
    QByteArray bytes = file;
    do {
        const std::shared_ptr<const Course> usual = games.empty() ? nullptr : games.back().setup().course;
        const auto replay = readGame(bytes, usual);
        if (!replay)
            return replay.error();
        Playback playback = playBack(*replay, [&](Ticks) { return !keepGoing || keepGoing(); });
        if (playback.divergesAt)
            return FileError{tr("This replay diverges: it no longer plays as it was recorded.")};
        games.push_back(std::move(playback.timeline));
        length += replay->length();
        tiles += tilesHeldBy(replay->setup, usual.get());
        bytes = takeEarlierGame(rest);
    } while (!bytes.isEmpty() && length < maxReplayTicks && tiles < maxVisitTiles);
    return games;
}

Result<std::vector<Timeline>, FileError> loadGames(const QString& path, const std::function<bool()>& keepGoing) {
    if (QFileInfo(path).isDir())
        return FileError{tr("This folder holds no replays."), {0, 0}, path};
    const Identified file = identifyFile(path);
    if (file.type == FileType::Other || file.type == FileType::Unknown)
        return file.refusal;
    auto games = readGames(file.bytes, keepGoing);
    if (!games)
        return FileError{games.error().cause, {0, 0}, path};
    return games;
}

QStringList replayFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList inside;
        for (QDirIterator each(path, filePatternsOf({FileType::Replay}), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            inside << each.next();
        inside.sort();
        files += inside.isEmpty() ? QStringList(path) : inside;
    }
    return files;
}

std::optional<FileError> saveReplay(const QString& path, const Timeline& timeline) {
    const auto bytes = writeReplay(recordOf(timeline));
    if (!bytes)
        return FileError{bytes.error().cause, {0, 0}, path};
    return saveFile(path, *bytes);
}

} // namespace mw
