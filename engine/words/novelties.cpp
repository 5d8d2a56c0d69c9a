#include "engine/words/novelties.h"

#include "engine/formats/translate.h"

#include <QLocale>

#include <algorithm>

namespace mw {
namespace {

/// One for each kind of piece and ghost in the level. The title tells the kinds apart.
std::vector<Novelty> sightsOf(const Level& level) {
    std::vector<Novelty> sights;
    const auto addPiece = [&](Tile first, Tile last, const QString& title, const QString& text) {
        for (auto place = ordinal(first); place <= ordinal(last); ++place)
            if (const auto tile = static_cast<Tile>(place); countOf(level.maze, tile) > 0) {
                sights.push_back({title, text, tile});
                return;
            }
    };
    addPiece(Tile::Gate, Tile::Gate, mw::tr("Gates"), mw::tr("Ghosts pass through them. You cannot."));
    addPiece(Tile::ArrowUp, Tile::ArrowRight, mw::tr("Arrows"),
             mw::tr("Neither you nor a hunting ghost can go against one."));
    addPiece(Tile::Portal1, Tile::Portal9, mw::tr("Portals"),
             mw::tr("Step into one and come out of its twin. Ghosts use them too."));
    addPiece(Tile::KeyA, Tile::KeyD, mw::tr("Keys"), mw::tr("A key opens the locks that match it, for ghosts too."));

    const auto addGhost = [&](auto isOfKind, const QString& title, const QString& text) {
        if (!level.ghosts)
            return;
        if (const auto ghost = std::ranges::find_if(*level.ghosts, isOfKind); ghost != level.ghosts->end())
            sights.push_back({title, text, *ghost});
    };
    addGhost([](const GhostSpec& ghost) { return !ghost.patrol.empty(); }, mw::tr("Patrols"),
             mw::tr("This ghost walks a fixed route. Learn it, and slip by."));
    addGhost([](const GhostSpec& ghost) { return ghost.wakesWithin.has_value(); }, mw::tr("Sleepers"),
             mw::tr("This ghost sleeps until you come near."));
    addGhost([](const GhostSpec& ghost) { return ghost.patrol.empty() && (ghost.chase || ghost.scatter); },
             mw::tr("Ghosts with their own plans"), mw::tr("A ghost with a star may not hunt as its look suggests."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) > 100; }, mw::tr("Fast ghosts"),
             mw::tr("This ghost is faster than usual."));
    addGhost([](const GhostSpec& ghost) { return ghost.speed.value_or(100) < 100; }, mw::tr("Slow ghosts"),
             mw::tr("This ghost is slower than usual."));
    return sights;
}

QString noveltyNumber(const Field& field, int value) {
    return field.hasDecimals() ? QLocale().toString(value / double{thousandths}) : QLocale().toString(value);
}

QString ruleInWords(Option option, int value) {
    const QString number = noveltyNumber(fieldOf(option), value);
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
    case Option::Light:
    case Option::Combo:
        return {};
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

void addChangedRules(std::vector<Novelty>& news, const RuleSettings& before, const RuleSettings& rules, bool isFirst) {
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
        if (isExpected || (option == Option::Lives && !isFirst))
            continue;
        news.push_back({mw::tr(fieldOf(option).label), ruleInWords(option, value),
                        option == Option::Fruit ? Novelty::Picture(Tile::Fruit) : Novelty::Picture()});
    }
}

} // namespace

std::vector<Novelty> noveltiesOf(const Campaign& campaign, Round firstRound, Round round) {
    const auto levelOf = [&](Round of) -> const Level& { return campaign.levelFor(of); };
    const auto clockOf = [&](Round of) {
        return valuesInRound(levelOf(of), Column::TimeLimitSeconds, campaign.tableRoundFor(of)).front();
    };
    const bool isFirst = round <= firstRound;
    std::vector<Novelty> news = sightsOf(levelOf(round));
    const Round lapAgo = round - static_cast<int>(campaign.levels.size());
    for (Round earlier = std::max(firstRound, lapAgo); earlier < round && !news.empty(); ++earlier)
        for (const Novelty& met : sightsOf(levelOf(earlier)))
            std::erase_if(news, [&](const Novelty& sight) { return sight.title == met.title; });

    if (const int clock = clockOf(round); clock > 0 && (isFirst || clock != clockOf(round - 1)))
        news.push_back({mw::tr("The clock"), mw::tr("Clear the maze within %1 s, or lose a life.")
                                                 .arg(QLocale().toString(clock / double{thousandths}))});
    addChangedRules(news, isFirst ? RuleSettings{} : levelOf(round - 1).rules, levelOf(round).rules, isFirst);
    return news;
}

std::optional<Sprite> spriteOf(const Novelty& novelty, Round round) {
    if (const auto* ghost = std::get_if<GhostSpec>(&novelty.picture))
        return GhostSprite::of(*ghost);
    const auto* tile = std::get_if<Tile>(&novelty.picture);
    if (tile == nullptr)
        return std::nullopt;
    if (const auto arrow = arrowOf(*tile))
        return ArrowSprite{*arrow};
    if (const auto portal = portalOf(*tile))
        return PortalSprite{*portal};
    if (const auto key = keyOf(*tile))
        return KeySprite{*key};
    return *tile == Tile::Fruit ? std::optional<Sprite>(FruitSprite::ofRound(round)) : std::nullopt;
}

} // namespace mw
