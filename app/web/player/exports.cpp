// The module's exports, which app/web/page/contract.d.ts describes. A result stays valid until the next call.

#include "app/web/player/packed_campaign.h"
#include "app/web/player/page_store.h"
#include "app/web/player/web_game.h"
#include "engine/run/simulate.h"
#include "engine/sim/replay.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#if __has_cpp_attribute(clang::export_name)
#define MW_EXPORT(name) [[clang::export_name(name)]]
#else
#define MW_EXPORT(name)
#endif

namespace mw::exports {
namespace {

std::string inputBytes;
std::string resultBytes;
std::shared_ptr<const Course> loadedCourse;
std::optional<PageRecords> pageRecords;
std::optional<WebGame> runningGame;
Rival pageRival = Rival::Nobody;
PageRoom pageRoom;
/// The last that the page asked for.
Waveform pageClip;

void playRun(Run run) {
    run.setRival(pageRival);
    runningGame.emplace(std::move(run));
}

const char* storeResult(std::string bytes) {
    resultBytes = std::move(bytes);
    return resultBytes.c_str();
}

const char* errorResult(const std::string& cause) {
    return storeResult(R"({"error": )" + wordInJson(cause) + '}');
}

} // namespace

MW_EXPORT("buffer") char* buffer(std::size_t size) {
    inputBytes.resize(size);
    return inputBytes.data();
}

MW_EXPORT("start") void start(int round, std::uint32_t seed, int players, unsigned bot) {
    RunSpec spec{{loadedCourse, Round(std::clamp(round, 1, maxRound)), seed}};
    spec.game.players = std::clamp(players, 1, maxSeats);
    if (spec.isTogether() && bot < allSkills.size())
        spec.bots[pageBotSeat] = allSkills[bot];
    playRun(Run(spec, &*pageRecords));
}

/// It starts a game too, so that there is always one to show.
MW_EXPORT("load") bool load(std::size_t size) {
    std::optional<Campaign> campaign = unpackCampaign({inputBytes.data(), size});
    if (!campaign)
        return false;
    const auto course = Course::from(std::move(*campaign));
    if (!course)
        return false;
    loadedCourse = *course;
    pageRecords.emplace(loadedCourse->campaign());
    start(1, 1, 1, 0);
    return true;
}

MW_EXPORT("carryOn") void carryOn(std::uint32_t seed) {
    playRun(runningGame->run().continued(seed));
}

MW_EXPORT("keptRun") const char* keptRun() {
    const Run& run = runningGame->run();
    const bool hasEnded = run.isFinished() || run.dueCard() == Card::Ending;
    return storeResult(run.hasProgress() && !hasEnded ? keptRunText(run) : "");
}

MW_EXPORT("resume") bool resume(std::size_t size) {
    std::optional<Run> run = runOfKeptText({inputBytes.data(), size}, loadedCourse, *pageRecords);
    if (!run)
        return false;
    playRun(std::move(*run));
    return true;
}

MW_EXPORT("improveRecord") const char* improveRecord(int level, int medals, double best) {
    const Campaign& campaign = loadedCourse->campaign();
    const Round round = roundOf(Slot(level));
    const Mark mark{static_cast<Score>(best), goalOf(campaign.levelFor(round).rules).isJudgedByScore()};
    const MazeRecord made{medalsOfBits(medals), best > 0 ? std::optional(mark) : std::nullopt};
    pageRecords->improve(campaign, round, made, {});
    const MazeRecord record = pageRecords->recordOf(campaign, round);
    return storeResult(R"({"medals":)" + std::to_string(bitsOf(record.medals)) + R"(,"best":)" +
                       markInJson(record.best) + '}');
}

MW_EXPORT("setRacing") void setRacing(int isRacing) {
    pageRival = isRacing != 0 ? Rival::Author : Rival::Nobody;
    runningGame->run().setRival(pageRival);
}

MW_EXPORT("passCard") void passCard() {
    runningGame->run().passCard();
}

MW_EXPORT("press") void press(int control, unsigned direction, unsigned seat) {
    if (direction < allDirections.size() && seat < runningGame->latches().size())
        runningGame->latches()[seat].press({.id = control}, allDirections[direction]);
}

MW_EXPORT("release") void release(int control) {
    for (InputLatch& latch : runningGame->latches())
        latch.release({.id = control});
}

MW_EXPORT("releaseAll") void releaseAll() {
    runningGame->latches() = {};
}

MW_EXPORT("countIn") void countIn() {
    runningGame->countIn();
}

MW_EXPORT("advance") void advance(double milliseconds) {
    runningGame->advance(
        std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double, std::milli>(milliseconds)));
}

MW_EXPORT("frame") const char* frame(int reducedMotion) {
    return storeResult(runningGame->takeFrame({.reduceMotion = reducedMotion != 0}, pageRoom));
}

MW_EXPORT("cells") const char* cells() {
    return storeResult(runningGame->cells());
}

MW_EXPORT("setRoom") void setRoom(double width, double height, double pixelRatio) {
    pageRoom = {{width, height}, pixelRatio};
}

MW_EXPORT("effectClip") const float* effectClip(int sound) {
    pageClip = synthesize(notesOf(static_cast<Sound>(sound)));
    return pageClip.data();
}

MW_EXPORT("phraseClip")
const float* phraseClip(const char* notes, std::size_t length, int timbre, double level, double gate, double glide) {
    pageClip = synthesizePhrase({static_cast<Timbre>(timbre), level, gate, glide}, notes, length);
    return pageClip.data();
}

MW_EXPORT("clipLength") std::size_t clipLength() {
    return pageClip.size();
}

MW_EXPORT("simulate") const char* simulate(std::size_t size) {
    std::string_view request(inputBytes.data(), size);
    const std::optional<int> round = takeNumber<int>(request, ' ');
    if (!round || *round < 1 || *round > maxRound)
        return errorResult("round needs a whole number from 1 to " + std::to_string(maxRound) + '.');
    const std::optional<Seed> seed = takeNumber<Seed>(request, ' ');
    if (!seed)
        return errorResult("seed needs a whole number from 0 to " + std::to_string(~Seed{0}) + '.');
    const std::optional<Ticks> ticks = takeNumber<Ticks>(request, '\n');
    if (!ticks || *ticks < 0 || *ticks > mostSimulatedTicks)
        return errorResult("ticks needs a whole number from 0 to " + std::to_string(mostSimulatedTicks) + '.');
    const auto script = request.empty() ? InputScript() : parseInputScript(request);
    if (!script)
        return errorResult(script.error().repeatedTick
                               ? "inputs gives tick " + std::to_string(*script.error().repeatedTick) + " twice."
                               : "inputs needs entries such as 0:left,30:up,31:none.");

    const Game game = simulateRound({loadedCourse, Round(*round), *seed, Countdown::Skip}, *ticks, *script);
    return storeResult(stateJson(game.stage(), game.state()));
}

MW_EXPORT("isRefilled") bool isRefilled() {
    return runningGame->run().timeline().setup().course != loadedCourse;
}

MW_EXPORT("replayHead") const char* replayHead() {
    return storeResult(replayHeadOf(runningGame->run().timeline().setup(), loadedCourse->campaign()));
}

MW_EXPORT("replayBody") const char* replayBody() {
    const std::string body = replayBodyOf(recordOf(runningGame->run().timeline()));
    // WebAssembly is little-endian.
    const auto size = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(body.size()));
    return storeResult(std::string(size.begin(), size.end()) + body);
}

/// Neither a browser nor the module's C library has one.
MW_EXPORT("crc32") std::uint32_t checksum(std::size_t size) {
    constexpr std::uint32_t polynomial = 0xedb88320;
    std::uint32_t crc = ~0U;
    for (const char byte : std::string_view(inputBytes.data(), size)) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1U ^ (crc & 1U) * polynomial;
    }
    return ~crc;
}

} // namespace mw::exports
