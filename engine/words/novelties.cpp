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
    addPiece(Tile::Gate, Tile::Gate, mw::tr("Gates"), mw::tr("Ghosts pass through them. You cannot."));
    addPiece(Tile::ArrowUp, Tile::ArrowRight, mw::tr("Arrows"),
             mw::tr("Neither you nor a hunting ghost can go against one."));
    addPiece(Tile::Portal1, Tile::Portal9, mw::tr("Portals"),
             mw::tr("Step into one and come out of its twin. Ghosts use them too."));
    addPiece(Tile::KeyA, Tile::KeyD, mw::tr("Keys"), mw::tr("A key opens the locks that match it, for ghosts too."));
    addPiece(Tile::SwitchA, Tile::SwitchD, mw::tr("Switches"),
             mw::tr("Cross one to flip the locks and shutters of its letter."));
    addPiece(Tile::ShutterA, Tile::ShutterD, mw::tr("Shutters"),
             mw::tr("One is shut while the signal of its letter is on."));
    if (!level.rules.pulse.empty())
        sights.push_back({mw::tr("Pulses"), mw::tr("A signal flips by itself each time that its ring runs out."),
                          RingSprite{RingSprite::steps * 3 / 4}});

    const auto addGhost = [&](auto isOfKind, const QString& title, const QString& text) {
        if (!level.ghosts)
            return;
        if (const auto ghost = std::ranges::find_if(*level.ghosts, isOfKind); ghost != level.ghosts->end())
            sights.push_back({title, text, GhostSprite::of(*ghost)});
    };
    const auto watches = [&](const GhostSpec& ghost) { return rulesInForce(ghost, level.rules).usesSight(); };
    addGhost(watches, mw::tr("Watchful ghosts"), mw::tr("This ghost sees along its beam. Stay out of sight."));
    addGhost([&](const GhostSpec& ghost) { return !ghost.patrol.empty() && !watches(ghost); }, mw::tr("Patrols"),
             mw::tr("This ghost walks a fixed route. Learn it, and slip by."));
    addGhost([](const GhostSpec& ghost) { return ghost.wakesWithin.has_value(); }, mw::tr("Sleepers"),
             mw::tr("This ghost sleeps until you come near."));
    addGhost(
        [&](const GhostSpec& ghost) {
            return ghost.patrol.empty() && (ghost.chase || ghost.scatter) && !watches(ghost);
        },
        mw::tr("Ghosts with their own plans"), mw::tr("A ghost with a star may not hunt as its look suggests."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) > 100; }, mw::tr("Fast ghosts"),
             mw::tr("This ghost is faster than usual."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) < 100; }, mw::tr("Slow ghosts"),
             mw::tr("This ghost is slower than usual."));
    return sights;
}

QString ruleInWords(Option option, int value) {
    const QString number = fieldOf(option).hasDecimals() ? storedDecimalText(value) : QLocale().toString(value);
    const auto either = [value](const QString& zero, const QString& other) { return value == 0 ? zero : other; };
    switch (option) {
    case Option::Steering:
        return either(mw::tr("Ghosts head straight for their target, and walls can fool them."),
                      mw::tr("Ghosts know the shortest way."));
    case Option::Decide:
        return either(mw::tr("Ghosts pick a turn as they reach it."), mw::tr("Ghosts pick a turn one tile early."));
    case Option::Reversal:
        return either(mw::tr("Ghosts turn round at once."), mw::tr("Ghosts finish their step before turning round."));
    case Option::Frightened:
        if (static_cast<FrightSteering>(value) == FrightSteering::Flee)
            return mw::tr("Frightened ghosts run away from you.");
        return either(mw::tr("Frightened ghosts turn by chance."), mw::tr("Frightened ghosts favor clockwise turns."));
    case Option::AmbusherLead:
        return mw::tr("Tiles that the ambusher aims ahead of you: %1.").arg(number);
    case Option::FlankerPivot:
        return mw::tr("Tiles ahead of you that the flanker closes in on: %1.").arg(number);
    case Option::ShyRadius:
        return mw::tr("Tiles from you at which the wanderer retreats: %1.").arg(number);
    case Option::ShyAtRadius:
        return either(mw::tr("The wanderer comes a step nearer."), mw::tr("The wanderer retreats a step sooner."));
    case Option::UpOverflow:
        return either(mw::tr("Ghosts aim true when you face up."), mw::tr("Ghosts aim to your left when you face up."));
    case Option::CornerWindow:
        return either(mw::tr("You cannot cut corners."), mw::tr("You can cut corners by %1 of a tile.").arg(number));
    case Option::TurnBufferSeconds:
        return either(mw::tr("Hold a key until you have turned."),
                      mw::tr("A tapped turn is remembered for %1 s.").arg(number));
    case Option::EatPause:
        return either(mw::tr("Eating does not slow you."), mw::tr("Eating slows you down."));
    case Option::PassThrough:
        return either(mw::tr("A ghost met head-on always catches you."),
                      mw::tr("With luck, you can slip through a ghost head-on."));
    case Option::HouseQuirk:
        return either(mw::tr("After a death, ghosts leave the house as usual."),
                      mw::tr("After a death, the last ghost stays home longer."));
    case Option::WavesRepeat:
        return either(mw::tr("In the end, ghosts stop taking breaks from the chase."),
                      mw::tr("Ghosts chase and scatter by turns for ever."));
    case Option::RelentlessDots:
        return either(mw::tr("Ghosts scatter however few dots are left."),
                      mw::tr("Ghosts never let up once the dots left are fewer than %1.").arg(number));
    case Option::Goal:
    case Option::GoalPoints:
        break;
    case Option::Light:
        return either(mw::tr("The lights are on again."),
                      mw::tr("It is dark. You see %1 tiles round you, and remember the walls.").arg(number));
    case Option::Combo:
        return either(mw::tr("Every dot scores the same."),
                      mw::tr("Eat without a pause, and dots score up to %1 times as much.").arg(Combo::mostMultiplier));
    case Option::Lives:
        return mw::tr("Lives to start with: %1.").arg(number);
    case Option::ExtraLifeAt:
        return either(mw::tr("There is no extra life."), mw::tr("An extra life comes at %1 points.").arg(number));
    case Option::Fruit:
        return either(mw::tr("The fruit stays on its spot."), mw::tr("The fruit wanders off. Catch it while you can."));
    case Option::DotPoints:
        return mw::tr("A dot scores %1.").arg(number);
    case Option::EnergizerPoints:
        return mw::tr("An energizer scores %1.").arg(number);
    case Option::GhostPoints:
        return mw::tr("The first ghost of a fright scores %1.").arg(number);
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
        news.push_back({mw::tr("%1 rules").arg(mw::tr(preset.label)), mw::tr(preset.help)});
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
        news.push_back(
            {mw::tr(fieldOf(option).label), ruleInWords(option, value), pictureOfRule(option, value, round)});
    }
}

} // namespace

std::vector<Novelty> noveltiesOf(const Campaign& campaign, Round firstRound, Round round) {
    const auto levelOf = [&](Round of) -> const Level& { return campaign.levelFor(of); };
    const auto deadlineOf = [&](Round of) {
        return goalOf(levelOf(of).rules).endsOnClock() ? 0 : clockOf(campaign, of);
    };
    const bool isFirst = round <= firstRound;
    std::vector<Novelty> news = sightsOf(levelOf(round));
    const Round lapAgo = round - static_cast<int>(campaign.levels.size());
    for (Round earlier = std::max(firstRound, lapAgo); earlier < round && !news.empty(); ++earlier)
        for (const Novelty& met : sightsOf(levelOf(earlier)))
            std::erase_if(news, [&](const Novelty& sight) { return sight.title == met.title; });

    if (const int clock = deadlineOf(round); clock > 0 && (isFirst || clock != deadlineOf(round - 1)))
        news.push_back(
            {mw::tr("The clock"), mw::tr("Clear the maze within %1 s, or lose a life.").arg(storedDecimalText(clock))});
    addChangedRules(news, isFirst ? RuleSettings{} : levelOf(round - 1).rules, levelOf(round).rules, round, isFirst);
    return news;
}

Novelty goalLessonOf(const Campaign& campaign, Round round) {
    const Goal goal = goalOf(campaign.levelFor(round).rules);
    const QString seconds = storedDecimalText(clockOf(campaign, round));
    const QString toScore = mw::tr("Score %1 in %2 s, or the game is over.").arg(QLocale().toString(goal.points));
    const auto title = [](Task task) { return wordsOf({task}).title; };
    const GhostSprite prey{.look = GhostLook::Frightened};
    // In the order of GoalKind.
    const std::array<Novelty, goalKeys.size()> lessons{
        {{title(Task::Dots), mw::tr("That clears the maze."), Tile::Dot},
         {title(Task::Exit), mw::tr("That clears the maze. You need not eat the dots."), ExitSprite{}},
         {title(Task::DotsBeforeExit), mw::tr("The exit opens when the last dot is eaten."), ExitSprite{}},
         {title(Task::Survive), mw::tr("Last %1 s on one life.").arg(seconds), PlayerSprite{}},
         {title(Task::Ghosts), mw::tr("An eaten ghost stays away, and the big dots come back."), prey},
         {title(Task::Points), toScore.arg(seconds), FruitSprite::ofRound(round)}}};
    return lessons[ordinal(goal.kind)];
}

std::vector<Novelty> ghostsOf(const Level& level) {
    std::vector<Novelty> ghosts;
    for (const GhostSpec& ghost : ghostSpecs(level))
        ghosts.push_back({ghost.name.empty() ? mw::tr("The %1").arg(roleOf(ghost).toLower())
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
