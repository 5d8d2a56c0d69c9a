#include "engine/run/run_spec.h"

#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"

namespace mw {

RunSpec RunSpec::endless(Seed seed, Difficulty difficulty) {
    return {{*Course::from(generateCampaign(seed)), 1, seed}, RunKind::Endless, difficulty};
}

RunSpec RunSpec::daily(Seed date) {
    return {{*Course::from(Campaign::of(generateLevel(date))), 1, date}, RunKind::Daily};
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
