#include "app/web/player/page_store.h"

#include "engine/bots/proof.h"

#include <algorithm>
#include <span>
#include <utility>

namespace mw {
namespace {

/// A run of one keeps the format that older pages read.
constexpr int soloRunFormat = 1;
constexpr int togetherRunFormat = 2;

/// All of a page's run but its moves.
struct KeptNumbers {
    int format = soloRunFormat;
    GameSetup game{};
    RunProgress progress{};
    StateHash hash = 0;
    /// 0 for none, or one more than its Skill.
    int bot = 0;

    /// One list serves both ways. Its order is stored. `code` takes a number and the most that it may be.
    template <typename Code>
    void codeEach(Code code) {
        constexpr int mostCounted = 100'000'000;
        code(format, togetherRunFormat);
        if (format == togetherRunFormat) {
            code(game.players, maxSeats);
            code(bot, allSkills.size());
        }
        code(game.rules, newestRules);
        code(game.seed, ~Seed{0});
        code(game.round, maxRound);
        code(progress.legRound, maxRound);
        for (int* count : {&progress.leg, &progress.continues, &progress.deathsInRetries})
            code(*count, mostCounted);
        code(hash, ~StateHash{0});
        std::size_t mazes = progress.cleared.size();
        code(mazes, maxRound);
        progress.cleared.resize(mazes, {.isCleared = true});
        for (RoundResult& maze : progress.cleared) {
            code(maze.round, maxRound);
            code(maze.time, mostCounted);
            code(maze.score, mostCounted);
            for (int* count : {&maze.deaths, &maze.ghostsEaten, &maze.fruitEaten})
                code(*count, mostCounted);
            for (Deeds& deeds : std::span(maze.deeds).first(format == togetherRunFormat ? game.players : 0))
                for (int* count : {&deeds.dots, &deeds.ghosts, &deeds.rescues, &deeds.falls})
                    code(*count, mostCounted);
        }
    }
};

} // namespace

MazeRecord PageRecords::recordOf(const Campaign& campaign, Round round) const {
    const MazeRecord& record = m_bySlot[campaign.slotFor(round)];
    return isTimedRound(campaign, round) ? record : MazeRecord{record.medals};
}

void PageRecords::improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear&) {
    MazeRecord& record = m_bySlot[campaign.slotFor(round)];
    record.medals = record.medals | made.medals;
    if (record.isBeatenBy(made.best))
        record.best = made.best;
}

int bitsOf(Medals medals) {
    return int{medals.cleared} + 2 * int{medals.noLifeLost} + 4 * int{medals.fast};
}

Medals medalsOfBits(int bits) {
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

std::string keptRunText(const Run& run) {
    std::string text;
    const RunSpec& spec = run.spec();
    const std::optional<Skill> bot = spec.bots[pageBotSeat];
    KeptNumbers kept{spec.isTogether() ? togetherRunFormat : soloRunFormat, spec.game, run.progress(),
                     hashOf(run.timeline().game()), bot ? static_cast<int>(*bot) + 1 : 0};
    kept.codeEach(
        [&](auto number, std::uint64_t) { text += std::to_string(static_cast<std::uint64_t>(number)) + ' '; });
    return text + movesText(run.moves());
}

std::optional<Run> runOfKeptText(std::string_view text, std::shared_ptr<const Course> course, Records& records) {
    KeptNumbers kept;
    kept.game.course = std::move(course);
    bool isWhole = true;
    kept.codeEach([&]<typename Number>(Number& number, std::uint64_t most) {
        const auto value = takeNumber<std::uint64_t>(text, ' ');
        isWhole = isWhole && value && *value <= most;
        number = static_cast<Number>(isWhole ? value.value_or(0) : 0);
    });
    const auto moves = text.empty() ? std::vector<Direction>() : movesOfText(std::string(text));
    const bool hasRounds = kept.game.round > 0 && kept.progress.legRound > 0 &&
                           std::ranges::all_of(kept.progress.cleared, [](auto& maze) { return maze.round > 0; });
    if (!isWhole || !moves || !hasRounds || kept.game.rules < 1 || kept.game.players < 1)
        return std::nullopt;
    RunSpec spec{kept.game};
    if (kept.bot > 0)
        spec.bots[pageBotSeat] = allSkills[kept.bot - 1];
    Run run(std::move(spec), std::move(kept.progress), *moves, &records);
    return hashOf(run.timeline().game()) == kept.hash ? std::optional(std::move(run)) : std::nullopt;
}

} // namespace mw
