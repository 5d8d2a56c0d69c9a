#include "app/shell/run/run.h"

#include "app/shell/playable.h"
#include "engine/formats/translate.h"
#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"
#include "engine/render/user_text.h"

#include <algorithm>

namespace mw {

QString nameOf(Difficulty difficulty) {
    return QStringList{mw::tr("Relaxed"), mw::tr("Normal"), mw::tr("Hard")}.at(static_cast<int>(difficulty));
}

QString nameForScore(const QString& name) {
    return name.isEmpty() ? mw::tr("PLAYER") : name;
}

Run Run::of(const GameSetup& setup, Purpose purpose, Difficulty difficulty) {
    const bool isHard = difficulty == Difficulty::Hard;
    GameSetup played = setup;
    if (isHard)
        played.course = *Course::ofRecording(hardened(setup.course->campaign()));
    const ScoreBoard board = boardOf(setup.course->campaign(), setup.round);
    Run run{Match(played, purpose), RunKind::Course, isHard ? hardBoardOf(board) : board};
    run.difficulty = difficulty;
    run.course = setup.course;
    return run;
}

Run Run::endless(Seed seed, Difficulty difficulty) {
    Run run = of({*Course::from(generateCampaign(seed)), 1, seed}, Purpose::Play, difficulty);
    run.kind = RunKind::Endless;
    run.board = difficulty == Difficulty::Hard ? hardBoardOf(endlessBoard()) : endlessBoard();
    return run;
}

Run Run::daily(QDate date) {
    // As in 20270131, so that `mazewright generate --seed` gives the same maze.
    const Seed seed = date.year() * 10000 + date.month() * 100 + date.day();
    return {Match({*Course::from(Campaign::of(generateLevel(seed))), 1, seed}, Purpose::Play), RunKind::Daily,
            dailyBoard(date)};
}

Run Run::replayOf(Timeline recorded, const QString& warning) {
    return {Match(std::move(recorded)), RunKind::Replay, {}, warning};
}

Run Run::again() const {
    if (kind == RunKind::Replay)
        return replayOf(match.timeline());
    GameSetup setup = match.setup();
    setup.round = firstRound;
    setup.rules = newestRules;
    if (kind == RunKind::Course)
        setup.seed = freshSeed();
    Run run{Match(setup, match.purpose()), kind, board};
    run.difficulty = difficulty;
    run.course = course;
    return run;
}

Run Run::retried() const {
    Run run = again();
    GameSetup setup = run.match.setup();
    setup.round = std::min<Round>(match.state().round, maxRound);
    run.match = Match(setup, match.purpose());
    run.current.round = setup.round;
    run.cleared = cleared;
    run.firstRound = firstRound;
    run.id = id;
    return run;
}

QString Run::caption() const {
    constexpr int longestName = 32;
    QString name = QString::fromStdString(course->campaign().name).simplified();
    if (name.size() > longestName)
        name = name.left(longestName - 1) + u'…';
    name = name.isEmpty() ? mw::tr("Untitled") : isolated(name);
    if (kind == RunKind::Endless)
        name = mw::tr("Endless run, seed %1").arg(match.setup().seed);
    else if (kind == RunKind::Daily)
        name = board.title;
    return difficulty == Difficulty::Normal ? name : mw::tr("%1 · %2").arg(name, nameOf(difficulty));
}

const Level& Run::level() const {
    return course->campaign().levelFor(match.state().round);
}

void Run::follow(Profile& profile, Events events) {
    speedPercent = std::min(speedPercent, profile.settings().speedPercent);
    current.follow(match.previous(), match.state(), events);
    if (!events.has(Event::Cleared))
        return;
    cleared.push_back(current);
    recordChange = {};
    if (match.counts() && kind == RunKind::Course) {
        // Hard's moves would not play on the level itself.
        recordChange = profile.noteResult(
            course->campaign(), current,
            difficulty == Difficulty::Hard ? std::nullopt : std::optional(latestRoundOf(match.timeline())));
        endRound(profile);
    }
}

void Run::endRound(Profile& profile) const {
    if (match.counts() && kind == RunKind::Course && current.score > 0)
        profile.noteLevelBest(level(), current.score);
}

bool Run::earnsPlace(const Profile& profile) const {
    return isRanked() && !isEntered && profile.qualifies(board.key, match.state().score);
}

ScoreEntry Run::scoreEntry() const {
    return {{}, match.state().score, match.state().round, speedPercent, QDate::currentDate(), id};
}

int Run::enter(Profile& profile, const QString& name) {
    isEntered = isFinished();
    ScoreEntry entry = scoreEntry();
    entry.name = nameForScore(name);
    return profile.addScore(board, entry, &match.timeline());
}

} // namespace mw
