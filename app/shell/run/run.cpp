#include "app/shell/run/run.h"

#include "app/shell/playable.h"
#include "engine/io/translate.h"
#include "engine/level/generator/generator.h"

namespace mw {

Run Run::of(const GameSetup& setup, Purpose purpose) {
    return {Match(setup, purpose), RunKind::Course, boardOf(setup.course->campaign(), setup.round)};
}

Run Run::endless() {
    const GameSetup setup{*Course::from(generateCampaign(freshSeed())), 1, freshSeed()};
    return {Match(setup, Purpose::Play), RunKind::Endless, endlessBoard()};
}

Run Run::replayOf(Timeline recorded, const QString& warning) {
    return {Match(std::move(recorded)), RunKind::Replay, {}, warning};
}

Run Run::again() const {
    if (kind == RunKind::Replay)
        return replayOf(match.timeline());
    if (kind == RunKind::Endless)
        return endless();
    GameSetup setup = match.setup();
    setup.seed = freshSeed();
    return of(setup, match.purpose());
}

void Run::follow(Profile& profile, Events events) {
    speedPercent = std::min(speedPercent, profile.settings().speedPercent);
    current.follow(match.previous(), match.state(), events);
    if (!events.has(Event::Cleared))
        return;
    cleared.push_back(current);
    news = {};
    if (match.counts() && kind == RunKind::Course) {
        news = profile.noteResult(match.setup().course->campaign(), current, latestRoundOf(match.timeline()));
        endRound(profile);
    }
}

void Run::endRound(Profile& profile) const {
    if (match.counts() && kind == RunKind::Course && current.score > 0)
        profile.noteLevelBest(match.stage().board->level(), current.score);
}

bool Run::earnsPlace(const Profile& profile) const {
    return match.counts() && !isEntered && profile.qualifies(board.key, match.state().score);
}

int Run::enter(Profile& profile, const QString& name) {
    isEntered = true;
    return profile.addScore(board,
                            {name.isEmpty() ? mw::tr("PLAYER") : name, match.state().score, match.state().round,
                             speedPercent, QDate::currentDate()},
                            &match.timeline());
}

} // namespace mw
