#include "engine/words/ghost_gallery.h"

#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"

#include <QStringList>

namespace mw {
namespace {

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
    const QString pattern = unspaced(chasePattern(info, rules));
    const QString text = unspaced(rule);
    std::vector<int> numbers(info.numbers.size());
    const QStringList pieces = pattern.split('%');
    qsizetype at = pieces.front().size();
    for (const QString& piece : pieces.sliced(1)) {
        const qsizetype end = piece.size() > 1 ? text.indexOf(piece.sliced(1), at) : text.size();
        if (end < at)
            return std::nullopt;
        const int place = piece.front().digitValue() - 1;
        numbers[place] = numberOf(info.numbers[place], text.sliced(at, end - at)).value_or(0);
        at = end + piece.size() - 1;
    }
    // A number that stands twice must be the same both times.
    return filledRule(pattern, info, numbers) == text ? std::optional(numbers) : std::nullopt;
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

QString filledRule(QString pattern, const BehaviorInfo& info, const std::vector<int>& numbers) {
    for (std::size_t place = 0; place < numbers.size(); ++place)
        pattern.replace('%' + QString::number(place + 1), numberText(info.numbers[place], numbers[place]));
    return pattern;
}

const BehaviorInfo& infoOf(Behavior behavior) {
    return allBehaviors()[ordinal(behavior)];
}

QString numberText(const BehaviorNumber& range, int number) {
    return range.isSignal ? QString::fromUtf8(signalKeys[number]) : QString::number(number);
}

std::optional<int> numberOf(const BehaviorNumber& range, const QString& text) {
    for (const Signal signal : allSignals)
        if (range.isSignal && text.trimmed().toUpper() == QString::fromUtf8(signalKeys[ordinal(signal)]))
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

QString roleOf(GhostSpec ghost) {
    // Whether a wanderer is shy on the very edge of its circle does not change what it is.
    if (ghost.chase)
        ghost.chase = QString::fromStdString(*ghost.chase).replace(">=", ">").toStdString();
    const Behavior behavior = behaviorOf(ghost, {.overrides = {{Option::ShyAtRadius, 1}}}).behavior;
    return behavior == Behavior::OwnRule ? tr("Maverick") : tr(infoOf(behavior).title);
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
