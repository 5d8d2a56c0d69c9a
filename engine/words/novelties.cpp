#include "engine/words/novelties.h"

#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/scene/piece_figures.h"
#include "engine/words/ghost_gallery.h"
#include "engine/words/goal_words.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace mw {
namespace {

QString storedDecimalText(int stored) {
    return QLocale().toString(stored / double{thousandths});
}

int clockOf(const Campaign& campaign, Round round) {
    return valuesInRound(campaign.levelFor(round), Column::TimeLimitSeconds, campaign.tableRoundFor(round)).front();
}

Novelty::Picture pictureOfPiece(const Maze& maze, Cell cell) {
    if (const auto arrow = arrowOf(maze[cell]))
        return ArrowSprite{*arrow};
    // A shutter is shown shut.
    const auto sprite = pieceSpriteAt(maze, cell, shutterOf(maze[cell]) ? SignalSet::all() : SignalSet());
    return sprite ? Novelty::Picture(*sprite) : maze[cell];
}

/// One for each kind of piece and ghost in the level. The title tells the kinds apart.
std::vector<Novelty> sightsOf(const Level& level) {
    std::vector<Novelty> sights;
    const auto addPiece = [&](Tile first, Tile last, const QString& title, const QString& text) {
        for (auto place = ordinal(first); place <= ordinal(last); ++place)
            if (const std::vector<Cell> cells = cellsOf(level.maze, static_cast<Tile>(place)); !cells.empty()) {
                sights.push_back({title, text, pictureOfPiece(level.maze, cells.front())});
                return;
            }
    };
    addPiece(Tile::Gate, Tile::Gate, tr("Gates"), tr("Ghosts pass through them. You cannot."));
    addPiece(Tile::ArrowUp, Tile::ArrowRight, tr("Arrows"), tr("Neither you nor a hunting ghost can go against one."));
    addPiece(Tile::Portal1, Tile::Portal9, tr("Portals"),
             tr("Step into one and come out of its twin. Ghosts use them too."));
    addPiece(Tile::KeyA, Tile::KeyD, tr("Keys"), tr("A key opens the locks that match it, for ghosts too."));
    addPiece(Tile::SwitchA, Tile::SwitchD, tr("Switches"),
             tr("Cross one to flip the locks and shutters of its letter."));
    addPiece(Tile::ShutterA, Tile::ShutterD, tr("Shutters"), tr("One is shut while the signal of its letter is on."));
    if (!level.rules.pulse.empty())
        sights.push_back({tr("Pulses"), tr("A signal flips by itself each time that its ring runs out."),
                          RingSprite{RingSprite::steps * 3 / 4}});

    const auto ghosts = level.ghosts.value_or(std::vector<GhostSpec>());
    const auto addGhost = [&](auto isOfKind, const QString& title, const QString& text) {
        if (const auto ghost = std::ranges::find_if(ghosts, isOfKind); ghost != ghosts.end())
            sights.push_back({title, text, GhostSprite::of(*ghost)});
    };
    const auto watches = [&](const GhostSpec& ghost) { return rulesInForce(ghost, level.rules).usesSight(); };
    addGhost(watches, tr("Watchful ghosts"), tr("This ghost sees along its beam. Stay out of sight."));
    addGhost([&](const GhostSpec& ghost) { return !ghost.patrol.empty() && !watches(ghost); }, tr("Patrols"),
             tr("This ghost walks a fixed route. Learn it, and slip by."));
    addGhost([](const GhostSpec& ghost) { return ghost.wakesWithin.has_value(); }, tr("Sleepers"),
             tr("This ghost sleeps until you come near."));
    addGhost(
        [&](const GhostSpec& ghost) {
            return ghost.patrol.empty() && (ghost.chase || ghost.scatter) && !watches(ghost);
        },
        tr("Ghosts with their own plans"), tr("A ghost with a star may not hunt as its look suggests."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) > 100; }, tr("Fast ghosts"),
             tr("This ghost is faster than usual."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) < 100; }, tr("Slow ghosts"),
             tr("This ghost is slower than usual."));
    return sights;
}

QString ruleInWords(Option option, int value) {
    const QString number = fieldOf(option).hasDecimals() ? storedDecimalText(value) : QLocale().toString(value);
    const auto either = [value](const QString& zero, const QString& other) { return value == 0 ? zero : other; };
    switch (option) {
    case Option::Steering:
        return either(tr("Ghosts head straight for their target, and walls can fool them."),
                      tr("Ghosts know the shortest way."));
    case Option::Decide:
        return either(tr("Ghosts pick a turn as they reach it."), tr("Ghosts pick a turn one tile early."));
    case Option::Reversal:
        return either(tr("Ghosts turn round at once."), tr("Ghosts finish their step before turning round."));
    case Option::Frightened:
        if (static_cast<FrightSteering>(value) == FrightSteering::Flee)
            return tr("Frightened ghosts run away from you.");
        return either(tr("Frightened ghosts turn by chance."), tr("Frightened ghosts favor clockwise turns."));
    case Option::AmbusherLead:
        return tr("Tiles that the ambusher aims ahead of you: %1.").arg(number);
    case Option::FlankerPivot:
        return tr("Tiles ahead of you that the flanker closes in on: %1.").arg(number);
    case Option::ShyRadius:
        return tr("Tiles from you at which the wanderer retreats: %1.").arg(number);
    case Option::ShyAtRadius:
        return either(tr("The wanderer comes a step nearer."), tr("The wanderer retreats a step sooner."));
    case Option::UpOverflow:
        return either(tr("Ghosts aim true when you face up."), tr("Ghosts aim to your left when you face up."));
    case Option::CornerWindow:
        return either(tr("You cannot cut corners."), tr("You can cut corners by %1 of a tile.").arg(number));
    case Option::TurnBufferSeconds:
        return either(tr("Hold a key until you have turned."), tr("A tapped turn is remembered for %1 s.").arg(number));
    case Option::EatPause:
        return either(tr("Eating does not slow you."), tr("Eating slows you down."));
    case Option::PassThrough:
        return either(tr("A ghost met head-on always catches you."),
                      tr("With luck, you can slip through a ghost head-on."));
    case Option::HouseQuirk:
        return either(tr("After a death, ghosts leave the house as usual."),
                      tr("After a death, the last ghost stays home longer."));
    case Option::WavesRepeat:
        return either(tr("In the end, ghosts stop taking breaks from the chase."),
                      tr("Ghosts chase and scatter by turns for ever."));
    case Option::RelentlessDots:
        return either(tr("Ghosts scatter however few dots are left."),
                      tr("Ghosts never let up once the dots left are fewer than %1.").arg(number));
    case Option::Goal:
    case Option::GoalPoints:
        break;
    case Option::Light:
        return either(tr("The lights are on again."),
                      tr("It is dark. You see %1 tiles round you, and remember the walls.").arg(number));
    case Option::Combo:
        return either(tr("Every dot scores the same."),
                      tr("Eat without a pause, and dots score up to %1 times as much.").arg(Combo::mostMultiplier));
    case Option::Lives:
        return tr("Lives to start with: %1.").arg(number);
    case Option::ExtraLifeAt:
        return either(tr("There is no extra life."), tr("An extra life comes at %1 points.").arg(number));
    case Option::Fruit:
        return either(tr("The fruit stays on its spot."), tr("The fruit wanders off. Catch it while you can."));
    case Option::DotPoints:
        return tr("A dot scores %1.").arg(number);
    case Option::EnergizerPoints:
        return tr("An energizer scores %1.").arg(number);
    case Option::GhostPoints:
        return tr("The first ghost of a fright scores %1.").arg(number);
    }
    return {};
}

Novelty::Picture pictureOfRule(Option option, int value, Round round) {
    if (option == Option::Fruit)
        return FruitSprite::ofRound(round);
    if (option == Option::Combo && value != 0)
        return ComboSprite{Combo::mostMultiplier};
    return option == Option::Light ? Novelty::Picture(PlayerSprite{}) : Novelty::Picture();
}

void addChangedRules(std::vector<Novelty>& news, const RuleSettings& before, const RuleSettings& rules, Round round,
                     bool isFirst) {
    const bool isOtherPreset = rules.preset != before.preset;
    if (isOtherPreset) {
        const PresetInfo& preset = presetInfos()[ordinal(rules.preset)];
        news.push_back({tr("%1 rules").arg(tr(preset.label)), tr(preset.help)});
    }
    for (std::size_t place = 0; place < optionFields().size(); ++place) {
        const auto option = static_cast<Option>(place);
        const int value = optionValue(rules, option);
        // A preset's own line tells of all that it brings.
        const bool isExpected = isOtherPreset && !before.overrides.contains(option)
                                    ? value == presetValue(rules.preset, option)
                                    : value == optionValue(before, option);
        // The goal has a lesson of its own.
        if (isExpected || (option == Option::Lives && !isFirst) || option == Option::Goal ||
            option == Option::GoalPoints)
            continue;
        news.push_back({tr(fieldOf(option).label), ruleInWords(option, value), pictureOfRule(option, value, round)});
    }
}

} // namespace

std::vector<Novelty> noveltiesOf(const Campaign& campaign, Round firstRound, Round round) {
    const auto deadlineOf = [&](Round of) {
        return goalOf(campaign.levelFor(of).rules).endsOnClock() ? 0 : clockOf(campaign, of);
    };
    const bool isFirst = round <= firstRound;
    std::vector<Novelty> news = sightsOf(campaign.levelFor(round));
    const Round lapAgo = round - static_cast<int>(campaign.levels.size());
    for (Round earlier = std::max(firstRound, lapAgo); earlier < round && !news.empty(); ++earlier)
        for (const Novelty& met : sightsOf(campaign.levelFor(earlier)))
            std::erase_if(news, [&](const Novelty& sight) { return sight.title == met.title; });

    if (const int clock = deadlineOf(round); clock > 0 && (isFirst || clock != deadlineOf(round - 1)))
        news.push_back(
            {tr("The clock"), tr("Clear the maze within %1 s, or lose a life.").arg(storedDecimalText(clock))});
    addChangedRules(news, isFirst ? RuleSettings{} : campaign.levelFor(round - 1).rules, campaign.levelFor(round).rules,
                    round, isFirst);
    return news;
}

Novelty goalLessonOf(const Campaign& campaign, Round round) {
    const Goal goal = goalOf(campaign.levelFor(round).rules);
    const QString seconds = storedDecimalText(clockOf(campaign, round));
    const QString toScore = tr("Score %1 in %2 s, or the game is over.").arg(QLocale().toString(goal.points));
    const auto title = [](Task task) { return wordsOf({task}).title; };
    const GhostSprite prey{.look = GhostLook::Frightened};
    // In the order of GoalKind.
    const std::array<Novelty, goalKeys.size()> lessons{
        {{title(Task::Dots), tr("That clears the maze."), Tile::Dot},
         {title(Task::Exit), tr("That clears the maze. You need not eat the dots."), ExitSprite{}},
         {title(Task::DotsBeforeExit), tr("The exit opens when the last dot is eaten."), ExitSprite{}},
         {title(Task::Survive), tr("Last %1 s on one life.").arg(seconds), PlayerSprite{}},
         {title(Task::Ghosts), tr("An eaten ghost stays away, and the big dots come back."), prey},
         {title(Task::Points), toScore.arg(seconds), FruitSprite::ofRound(round)}}};
    return lessons[ordinal(goal.kind)];
}

std::vector<Novelty> ghostsOf(const Level& level) {
    std::vector<Novelty> ghosts;
    for (const GhostSpec& ghost : ghostSpecs(level))
        ghosts.push_back({ghost.name.empty() ? tr("The %1").arg(roleOf(ghost).toLower())
                                             : QString::fromStdString(ghost.name).simplified(),
                          {},
                          GhostSprite{ghost.personality, Direction::None, GhostLook::Normal, 0, ghost.color,
                                      ghost.hasOwnBehavior()}});
    return ghosts;
}

std::vector<Novelty> castOf(const Campaign& campaign) {
    constexpr std::size_t largestCast = 18;
    std::vector<Novelty> cast;
    for (std::size_t turn = 0; turn < maxGhosts; ++turn)
        for (std::size_t slot = 0; slot < campaign.levels.size() && cast.size() < largestCast; ++slot) {
            const std::vector<Novelty> ghosts = ghostsOf(campaign.levels[slot]);
            // Not every maze's first, or all would be hunters.
            const Novelty* ghost = ghosts.empty() ? nullptr : &ghosts[(turn + slot) % ghosts.size()];
            if (ghost != nullptr && std::ranges::count(cast, ghost->title, &Novelty::title) == 0)
                cast.push_back(*ghost);
        }
    return cast;
}

} // namespace mw
