#include "engine/run/run_spec.h"

#include "engine/bots/varied.h"
#include "engine/level/generator/sketch.h"
#include "engine/level/ramp.h"

namespace mw {

RunSpec RunSpec::endless(Seed seed, Difficulty difficulty, Generator generator) {
    Campaign mazes = generator == Generator::Varied ? generateVariedCampaign(seed) : generateCampaign(seed);
    return {{*Course::from(std::move(mazes)), 1, seed}, RunKind::Endless, difficulty, {}, generator};
}

std::optional<RunSpec> RunSpec::daily(Seed date, const std::function<bool()>& keepGoing) {
    const std::optional<Level> level = generateVaried(date, variedSizes.usual, keepGoing);
    if (!level)
        return std::nullopt;
    return RunSpec{
        {*Course::from(Campaign::of(*level)), 1, date}, RunKind::Daily, Difficulty::Normal, {}, Generator::Varied};
}

GameSetup RunSpec::played() const {
    GameSetup setup = game;
    if (difficulty == Difficulty::Hard)
        setup.course = *Course::ofRecording(hardened(campaign()));
    else if (difficulty == Difficulty::Relaxed)
        setup.course = *Course::ofRecording(relaxed(campaign()));
    return setup;
}

RunSpec RunSpec::again(Seed freshSeed) const {
    RunSpec next = *this;
    next.game.rules = newestRules;
    if (kind != RunKind::Endless && kind != RunKind::Daily)
        next.game.seed = freshSeed;
    if (difficulty == Difficulty::Unscored)
        next.difficulty = Difficulty::Relaxed;
    return next;
}

} // namespace mw
