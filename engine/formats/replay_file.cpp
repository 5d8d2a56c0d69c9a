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

void requireIntact(bool isIntact) {
    if (!isIntact)
        throw FileError{mw::tr("This replay is damaged or incomplete.")};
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

template <typename Number>
Number nextNumber(QDataStream& in) {
    Number number{};
    in >> number;
    return number;
}

std::vector<Input> readInputRuns(QDataStream& in, std::size_t ticks, int seats) {
    std::vector<Input> inputs;
    while (inputs.size() < ticks) {
        const auto code = nextNumber<quint8>(in);
        const auto count = nextNumber<quint8>(in);
        Input input{static_cast<Direction>(code & ~invulnerableInputBit), (code & invulnerableInputBit) != 0};
        for (int seat = 0; seat < seats; ++seat)
            input.seats[seat] = static_cast<Direction>(nextNumber<quint8>(in));
        requireIntact(count > 0 && count <= ticks - inputs.size());
        requireIntact(std::max(input.held, std::ranges::max(input.seats)) <= Direction::None);
        inputs.insert(inputs.end(), count, input);
    }
    return inputs;
}

/// The limit on the text also limits the boards that a timeline holds, since each tile is a character of it.
std::shared_ptr<const Course> readRecordedCourse(const QByteArray& text) {
    requireIntact(text.size() <= maxFileBytes);
    const QString refusal = tr("The level in this replay cannot be played. %1");
    const auto file = readLevelsOf(text, {});
    if (!file)
        throw FileError{refusal.arg(file.error().cause)};
    const auto course = Course::ofRecording(file->campaign());
    if (!course)
        throw FileError{refusal.arg(toText(course.error().problems.front().message))};
    return *course;
}

/// A body with no campaign is played on `usual`, if there is one.
Replay readReplayBody(const QByteArray& body, quint16 format, int rules, const std::shared_ptr<const Course>& usual) {
    QDataStream in(body);
    Replay replay;
    GameSetup& setup = replay.setup;
    setup.rules = rules;
    setup.seed = nextNumber<quint64>(in);
    setup.round = Round(nextNumber<qint32>(in));
    replay.lastRound = Round(nextNumber<qint32>(in));
    setup.countdown = nextNumber<bool>(in) ? Countdown::Skip : Countdown::Run;
    const auto ticks = nextNumber<Ticks>(in);
    requireIntact(setup.round >= 1 && setup.round <= maxRound && replay.lastRound >= setup.round);
    requireIntact(ticks >= 0 && ticks <= maxReplayTicks);

    if (format == versusReplayFormat) {
        setup.versus = VersusSetup{nextNumber<quint8>(in), nextNumber<qint64>(in)};
        requireIntact(isValidVersus(*setup.versus));
    } else if (format == togetherReplayFormat) {
        setup.players = nextNumber<quint8>(in);
        requireIntact(setup.players >= 2 && setup.players <= maxSeats);
    }
    replay.inputs = readInputRuns(in, ticks, setup.seats());
    replay.hashes.resize(ticks / Timeline::hashTicks + 1);
    for (StateHash& hash : replay.hashes)
        in >> hash;
    in >> replay.lastHash;
    requireIntact(in.status() == QDataStream::Ok);
    setup.course = usual && in.atEnd() ? usual : readRecordedCourse(in.device()->readAll());
    return replay;
}

/// Throws FileError.
Replay readGame(const QByteArray& bytes, const std::shared_ptr<const Course>& usual) {
    if (!bytes.startsWith(QByteArrayView(replayMagic.data(), std::ssize(replayMagic))))
        throw FileError{tr("This is not a Mazewright replay.")};
    requireIntact(bytes.size() >= replayHeaderBytes + replayChecksumBytes);
    const QByteArray checked = bytes.chopped(replayChecksumBytes);
    requireIntact(checksumOf(checked) == qFromBigEndian<quint32>(bytes.constData() + checked.size()));

    quint16 format = 0;
    quint16 rules = 0;
    QDataStream(checked.mid(std::ssize(replayMagic))) >> format >> rules;
    if (format > togetherReplayFormat)
        throw FileError{tr("This replay is in a newer format (%1). Update Mazewright to play it.").arg(format)};
    if (rules > newestRules)
        throw FileError{tr("This replay uses newer rules (version %1). Update Mazewright to play it.").arg(rules)};
    const std::optional<QByteArray> body = unpack(checked.mid(replayHeaderBytes), maxReplayBodyBytes);
    requireIntact(format > 0 && rules >= leastRulesVersionIn(format) && body);
    Replay replay = readReplayBody(*body, format, rules, usual);
    if (const int needed = oldestRulesFor(replay.setup.course->campaign()); rules < needed)
        throw FileError{tr("This replay claims rules version %1, but its levels need version %2. Record it again.")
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
    FileError tooLarge{tr("This game's levels are too large for a replay.")};
    if (campaignText.size() > maxFileBytes || ValueBudget().spendOn(campaignText.constData()))
        return tooLarge;
    const QByteArray packed = pack(QByteArray::fromStdString(replayBodyOf(replay)) + campaignText);
    if (replayHeaderBytes + packed.size() + replayChecksumBytes > maxFileBytes)
        return tooLarge;
    QByteArray bytes = QByteArray::fromStdString(replayHeadOf(replay.setup, campaign)) + packed;
    const quint32 checksum = checksumOf(bytes);
    QDataStream(&bytes, QIODevice::Append) << checksum;
    return bytes;
}

Result<Replay, FileError> readReplay(const QByteArray& bytes) try {
    return readGame(bytes, nullptr);
} catch (const FileError& error) {
    return error;
}

Result<Replay, FileError> loadReplay(const QString& path) {
    const Identified file = identifyFile(path);
    if (file.type == FileType::Other || file.type == FileType::Unknown)
        return file.refusal;
    return namingFile(readReplay(file.bytes), path);
}

Result<std::vector<Timeline>, FileError> readGames(const QByteArray& file, const std::function<bool()>& keepGoing) try {
    std::vector<Timeline> games;
    QByteArray rest = file.left(file.size() - replayChecksumBytes);
    Ticks length = 0;
    qsizetype tiles = 0;
    QByteArray bytes = file;
    do {
        const std::shared_ptr<const Course> usual = games.empty() ? nullptr : games.back().setup().course;
        const Replay replay = readGame(bytes, usual);
        Playback playback = playBack(replay, [&](Ticks) { return !keepGoing || keepGoing(); });
        if (playback.divergesAt)
            return FileError{tr("This replay diverges: it no longer plays as it was recorded.")};
        games.push_back(std::move(playback.timeline));
        length += replay.length();
        tiles += tilesHeldBy(replay.setup, usual.get());
        bytes = takeEarlierGame(rest);
    } while (!bytes.isEmpty() && length < maxReplayTicks && tiles < maxVisitTiles);
    return games;
} catch (const FileError& error) {
    return error;
}

Result<std::vector<Timeline>, FileError> loadGames(const QString& path, const std::function<bool()>& keepGoing) {
    if (QFileInfo(path).isDir())
        return FileError{tr("This folder holds no replays."), {0, 0}, path};
    const Identified file = identifyFile(path);
    if (file.type == FileType::Other || file.type == FileType::Unknown)
        return file.refusal;
    return namingFile(readGames(file.bytes, keepGoing), path);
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
    const auto bytes = namingFile(writeReplay(recordOf(timeline)), path);
    return bytes ? saveFile(path, *bytes) : bytes.error();
}

} // namespace mw
