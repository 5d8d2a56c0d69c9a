#include "engine/sim/stage.h"

#include <numeric>

namespace mw {
namespace {

Rules resolveRules(const Board& board) {
    const RuleSettings& settings = board.level().rules;
    std::array<Ticks, allSignals.size()> pulse{};
    for (const auto& [signal, period] : settings.pulse)
        pulse[ordinal(signal)] = ticksFromMilliseconds(period);
    const auto value = [&](Option option) { return optionValue(settings, option); };
    return {
        .steering = static_cast<Steering>(value(Option::Steering)),
        .decide = static_cast<Decide>(value(Option::Decide)),
        .reversal = static_cast<Reversal>(value(Option::Reversal)),
        .frightened = static_cast<FrightSteering>(value(Option::Frightened)),
        .upOverflow = value(Option::UpOverflow) != 0,
        .cornerWindow = value(Option::CornerWindow) * tileLength / thousandths,
        .turnBuffer = ticksFromMilliseconds(value(Option::TurnBufferSeconds)),
        .eatPause = value(Option::EatPause) != 0,
        .passThrough = value(Option::PassThrough) != 0,
        .houseQuirk = value(Option::HouseQuirk) != 0,
        .wavesRepeat = value(Option::WavesRepeat) != 0,
        .relentlessDots = board.dotTiles().empty() ? 0 : value(Option::RelentlessDots),
        .lives = value(Option::Lives),
        .extraLifeAt = value(Option::ExtraLifeAt),
        .fruit = static_cast<FruitMotion>(value(Option::Fruit)),
        .dotPoints = value(Option::DotPoints),
        .energizerPoints = value(Option::EnergizerPoints),
        .ghostPoints = value(Option::GhostPoints),
        .goal = goalOf(settings),
        .light = value(Option::Light),
        .combo = value(Option::Combo) != 0,
        .pulse = pulse,
        .pulseBeat = std::reduce(pulse.begin(), pulse.end(), 0, std::gcd<Ticks, Ticks>),
    };
}

/// Missing entries are 0.
template <std::size_t Size>
std::array<int, Size> padded(const Values& values) {
    std::array<int, Size> result{};
    std::copy_n(values.begin(), std::min(values.size(), Size), result.begin());
    return result;
}

Tuning resolveTuning(const Board& board, TableRound round) {
    const auto values = [&](Column column) { return valuesInRound(board.level(), column, round); };
    const auto value = [&](Column column) { return values(column).front(); };
    const int dots = static_cast<int>(board.dotTiles().size());
    const auto leftAfter = [&](int presetEaten) { return dots * (presetDots - presetEaten) / presetDots; };
    std::vector<Ticks> waves = values(Column::Waves);
    std::ranges::transform(waves, waves.begin(), ticksFromMilliseconds);
    return {
        .playerSpeed = value(Column::PlayerSpeed),
        .playerFrightSpeed = value(Column::PlayerFrightSpeed),
        .ghostSpeed = value(Column::GhostSpeed),
        .ghostFrightSpeed = value(Column::GhostFrightSpeed),
        .ghostTunnelSpeed = value(Column::GhostTunnelSpeed),
        .fright = ticksFromMilliseconds(value(Column::FrightSeconds)),
        .frightFlashes = value(Column::FrightFlashes),
        // With no dots to run low on, the hunter never speeds up.
        .elroyDots = dots > 0 ? padded<2>(values(Column::ElroyDots)) : std::array{-1, -1},
        .elroySpeed = padded<2>(values(Column::ElroySpeed)),
        .fruitPoints = value(Column::FruitPoints),
        .fruitAtDotsLeft = {leftAfter(70), leftAfter(170)},
        .waves = std::move(waves),
        .releaseDots = padded<maxGhosts>(values(Column::ReleaseDots)),
        .releaseDotsAfterDeath = padded<maxGhosts>(values(Column::ReleaseDotsAfterDeath)),
        .releaseIdle = ticksFromMilliseconds(value(Column::ReleaseIdleSeconds)),
        .timeLimit = ticksOfTimeLimit(value(Column::TimeLimitSeconds)),
    };
}

} // namespace

Stage::Stage(std::shared_ptr<const Board> playedOn, TableRound roundOfTable)
    : Stage(std::move(playedOn), roundOf(roundOfTable), roundOfTable) {}

Stage::Stage(std::shared_ptr<const Board> playedOn, Round shownRound, TableRound roundOfTable)
    : board(std::move(playedOn)), round(shownRound), rules(resolveRules(*board)),
      tuning(resolveTuning(*board, roundOfTable)), rulesVersion(board->rulesVersion()), tableRound(roundOfTable) {}

Stage Stage::under(int version) const {
    Stage stage = *this;
    stage.rulesVersion = std::min(board->rulesVersion(), version);
    return stage;
}

} // namespace mw
