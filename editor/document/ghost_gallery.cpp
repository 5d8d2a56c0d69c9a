#include "editor/document/ghost_gallery.h"

#include "editor/document/ghost_edits.h"
#include "editor/document/piece_edits.h"
#include "engine/level/aim_rule.h"
#include "engine/level/reach.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace mw {
namespace {

QString filledRule(QString pattern, const BehaviorInfo& info, const std::vector<int>& numbers) {
    for (std::size_t place = 0; place < numbers.size(); ++place)
        pattern.replace('%' + QString::number(place + 1), numberText(info.numbers[place], numbers[place]));
    return pattern;
}

QString unspaced(const QString& rule) {
    return rule.simplified().remove(' ');
}

/// The level's rules say whether a wanderer is shy on the very edge of its circle.
QString chasePattern(const BehaviorInfo& info, const RuleSettings& rules) {
    const bool chasesOnEdge = info.behavior == Behavior::Wanderer && optionValue(rules, Option::ShyAtRadius) == 0;
    return chasesOnEdge ? QString(info.chase).replace('>', ">=") : info.chase;
}

/// The numbers that make the behavior's chase rule this one.
std::optional<std::vector<int>> numbersIn(const QString& rule, const BehaviorInfo& info, const RuleSettings& rules) {
    static const QRegularExpression blank(R"(\\%\d)");
    const QString pattern = unspaced(chasePattern(info, rules));
    const QString shape = QRegularExpression::escape(pattern).replace(blank, "(-?[0-9]{1,5}|[A-D])");
    const auto match = QRegularExpression(QRegularExpression::anchoredPattern(shape)).match(unspaced(rule));
    if (!match.hasMatch())
        return std::nullopt;
    std::vector<int> numbers(info.numbers.size());
    const QStringList pieces = pattern.split('%');
    for (int piece = 1; piece < pieces.size(); ++piece) {
        const int place = pieces[piece].front().digitValue() - 1;
        numbers[place] = numberOf(info.numbers[place], match.captured(piece)).value_or(0);
    }
    // A number that stands twice must be the same both times.
    return filledRule(pattern, info, numbers) == unspaced(rule) ? std::optional(numbers) : std::nullopt;
}

/// Plain tiles that the player can reach come first.
std::vector<Cell> waypointCellsNear(const Maze& maze, Cell near) {
    std::vector<Cell> cells = maze.cellsWhere([&](Cell cell) { return canHoldWaypoint(maze, cell); });
    const Reach reach(maze);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return std::pair(!reach.reaches(cell) || isPiece(maze[cell]), distanceSquared(cell, near));
    });
    return cells;
}

std::vector<int> firstNumbers(Behavior behavior, const Level& level, const GhostSpec& placed) {
    const Maze& maze = level.maze;
    const int dots = static_cast<int>(edibleCount(maze));
    switch (behavior) {
    case Behavior::Shadow:
        return {4};
    case Behavior::Sentry:
        return {3};
    case Behavior::Alarm:
    case Behavior::Guard: {
        const std::vector<Cell> posts = waypointCellsNear(maze, placed.start.value_or(Spot()).cell());
        const Cell post = posts.empty() ? Cell() : posts.front();
        // An alarm listens to the first signal that can come on, or else to A.
        const int signal = std::countr_zero(signalsWithSource(level).bits() | signalSetCount) % std::ssize(allSignals);
        return {post.x, post.y, behavior == Behavior::Guard ? 6 : signal};
    }
    case Behavior::Mirror:
        return {maze.width() / 2, maze.height() / 2};
    case Behavior::Coward:
        return {dots / 3, 8};
    case Behavior::Gambler:
        return {dots * 3 / 4};
    default:
        return {};
    }
}

} // namespace

std::span<const BehaviorInfo> allBehaviors() {
    constexpr int mostTiles = maxMazeSide;
    constexpr int mostDots = maxMazeSide * maxMazeSide;
    static const std::vector<BehaviorInfo> behaviors{
        {Behavior::Hunter, translatable("Hunter"), translatable("Heads straight for you."), {}, "player"},
        {Behavior::Ambusher,
         translatable("Ambusher"),
         translatable("Aims ahead of you, to cut you off."),
         {{translatable("Tiles ahead"), 0, mostTiles}},
         "player + %1 * facing"},
        {Behavior::Flanker,
         translatable("Flanker"),
         translatable("Closes in from the side opposite the hunter."),
         {{translatable("Tiles ahead"), 0, mostTiles}},
         "2 * (player + %1 * facing) - hunter"},
        {Behavior::Wanderer,
         translatable("Wanderer"),
         translatable("Chases from afar, and turns away when near."),
         {{translatable("Shy within"), 0, mostTiles}},
         "if distance(self, player) > %1 then player else corner"},
        {Behavior::Shadow,
         translatable("Shadow"),
         translatable("Trails you, so that you cannot turn back."),
         {{translatable("Tiles behind"), 0, mostTiles}},
         "player - %1 * facing"},
        {Behavior::Guard,
         translatable("Guard"),
         translatable("Circles its post, and attacks when you come near it."),
         {{translatable("Post x"), 0, mostTiles - 1},
          {translatable("Post y"), 0, mostTiles - 1},
          {translatable("Reach"), 1, mostTiles}},
         "if distance(player, [%1, %2]) < %3 then player else [%1, %2]",
         "[%1, %2]"},
        {Behavior::Mirror,
         translatable("Mirror"),
         translatable("Mirrors you from the other side of a pivot."),
         {{translatable("Pivot x"), 0, mostTiles - 1}, {translatable("Pivot y"), 0, mostTiles - 1}},
         "2 * [%1, %2] - player"},
        {Behavior::Coward,
         translatable("Coward"),
         translatable("Runs from you, but grows bold when few dots are left."),
         {{translatable("Bold at dots"), 0, mostDots}, {translatable("Flees within"), 0, mostTiles}},
         "if dots_left <= %1 then player else if distance(self, player) > %2 then player else 2 * self - player"},
        {Behavior::Gambler,
         translatable("Gambler"),
         translatable("Opens at random, and hunts once enough dots are gone."),
         {{translatable("Hunts at dots"), 0, mostDots}},
         "if dots_left > %1 then random else player",
         "random"},
        {Behavior::Drifter,
         translatable("Drifter"),
         translatable("Takes every turn at random."),
         {},
         "random",
         "random"},
        {Behavior::Patrol, translatable("Patrol"), translatable("Walks from waypoint to waypoint, wherever you are.")},
        {Behavior::Sleeper,
         translatable("Sleeper"),
         translatable("Stands still until you step into its circle."),
         {{translatable("Wakes within"), 1, mostWakeRadius}}},
        {Behavior::Sentry,
         translatable("Sentry"),
         translatable("Patrols, and gives chase when it sees you."),
         {{translatable("Chase seconds"), 1, 600}},
         "if seconds_unseen < %1 then player else patrol"},
        {Behavior::Alarm,
         translatable("Alarm"),
         translatable("Circles its post until a switch, key or pulse turns a signal on."),
         {{translatable("Post x"), 0, mostTiles - 1},
          {translatable("Post y"), 0, mostTiles - 1},
          {translatable("Signal"), 0, static_cast<int>(Signal::D), true}},
         "if signal(%3) then player else [%1, %2]",
         "if signal(%3) then player else [%1, %2]"},
        {Behavior::OwnRule, translatable("Your own rule"), translatable("Heads for the tile that its rule works out.")},
    };
    return behaviors;
}

const BehaviorInfo& infoOf(Behavior behavior) {
    return allBehaviors()[ordinal(behavior)];
}

QString numberText(const BehaviorNumber& range, int number) {
    return range.isSignal ? signalName(static_cast<Signal>(number)) : QString::number(number);
}

std::optional<int> numberOf(const BehaviorNumber& range, const QString& text) {
    for (const Signal signal : allSignals)
        if (range.isSignal && text.trimmed().toUpper() == signalName(signal))
            return static_cast<int>(signal);
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && !range.isSignal ? std::optional(number) : std::nullopt;
}

bool chaseNamesPatrol(const GhostSpec& ghost) {
    const auto rule = AimRule::parse(ghost.chase.value_or(""));
    return rule && rule->namesPatrol();
}

BehaviorSettings behaviorOf(const GhostSpec& ghost, const RuleSettings& rules) {
    if (ghost.wakesWithin)
        return {Behavior::Sleeper, {*ghost.wakesWithin}};
    if (!ghost.patrol.empty() && !chaseNamesPatrol(ghost))
        return {Behavior::Patrol, {}};
    const QString rule = QString::fromStdString(chaseRuleOf(ghost, rules));
    for (const BehaviorInfo& info : allBehaviors())
        if (const auto numbers = info.chase.isEmpty() ? std::nullopt : numbersIn(rule, info, rules))
            return {info.behavior, *numbers};
    return {};
}

std::vector<Cell> firstPatrol(const Maze& maze, const GhostSpec& placed) {
    const std::vector<Cell> starts = waypointCellsNear(maze, placed.start.value_or(Spot()).cell());
    if (std::ssize(starts) < leastPatrolStops)
        return {};
    std::vector<Cell> ends = waypointCellsNear(maze, placed.corner.value_or(Cell()));
    std::erase(ends, starts.front());
    return {starts.front(), ends.front()};
}

void setBehavior(GhostSpec& ghost, Behavior behavior, const Level& level, const GhostSpec& placed) {
    constexpr int firstWakeRadius = 5;
    if (behaviorOf(ghost, level.rules).behavior == behavior)
        return;
    ghost.wakesWithin = behavior == Behavior::Sleeper ? std::optional(firstWakeRadius) : std::nullopt;
    // A rule that goes back to the patrol is kept only to be rewritten.
    if (chaseNamesPatrol(ghost) && behavior != Behavior::OwnRule) {
        ghost.chase.reset();
        ghost.sight.reset();
    }
    if (behavior != Behavior::Patrol && behavior != Behavior::Sentry && !chaseNamesPatrol(ghost))
        ghost.patrol.clear();
    else if (ghost.patrol.empty())
        ghost.patrol = firstPatrol(level.maze, placed);

    const BehaviorInfo& info = infoOf(behavior);
    if (info.chase.isEmpty())
        return;
    const std::vector<int> numbers = firstNumbers(behavior, level, placed);
    // The four personalities take their numbers from the level's rules.
    const QString chase =
        ordinal(behavior) < personalityKeys.size()
            ? QString::fromStdString(chaseRuleOf({.personality = static_cast<Personality>(behavior)}, level.rules))
            : filledRule(info.chase, info, numbers);
    setChaseRule(ghost, chase, level.rules);
    setScatterRule(ghost, filledRule(info.scatter, info, numbers));
}

void setBehaviorNumber(GhostSpec& ghost, std::size_t place, int value, const RuleSettings& rules) {
    BehaviorSettings settings = behaviorOf(ghost, rules);
    if (place >= settings.numbers.size())
        return;
    if (settings.behavior == Behavior::Sleeper) {
        ghost.wakesWithin = value;
        return;
    }
    const BehaviorInfo& info = infoOf(settings.behavior);
    const bool hasGalleryScatter = unspaced(QString::fromStdString(scatterRuleOf(ghost))) ==
                                   unspaced(filledRule(info.scatter, info, settings.numbers));
    settings.numbers[place] = value;
    setChaseRule(ghost, filledRule(chasePattern(info, rules), info, settings.numbers), rules);
    if (hasGalleryScatter)
        setScatterRule(ghost, filledRule(info.scatter, info, settings.numbers));
}

void setChaseRule(GhostSpec& ghost, const QString& rule, const RuleSettings& rules) {
    ghost.chase.reset();
    if (!rule.trimmed().isEmpty() && rule.toStdString() != chaseRuleOf(ghost, rules))
        ghost.chase = rule.toStdString();
}

void setScatterRule(GhostSpec& ghost, const QString& rule) {
    ghost.scatter.reset();
    if (!rule.trimmed().isEmpty() &&
        rule.toStdString() != (chaseNamesPatrol(ghost) ? ghost.chase : scatterRuleOf(ghost)))
        ghost.scatter = rule.toStdString();
}

} // namespace mw
