#include "app/web/player/web_game.h"

#include "app/web/player/sprite_keys.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

template <typename Entries, typename Write>
void writeFrameList(JsonText& out, std::string_view name, const Entries& entries, Write write) {
    out << wordInJson(name) << ":[";
    std::string_view separator;
    for (const auto& entry : entries) {
        out << std::exchange(separator, ",");
        write(entry);
    }
    out << "],";
}

std::string_view boolInJson(bool value) {
    return value ? "true" : "false";
}

} // namespace

WebGame::WebGame(const GameSetup& setup) : m_timeline(setup), m_previous(state()), m_result{.round = setup.round} {}

void WebGame::tick(Direction held) {
    if (state().phase == Phase::GameOver)
        return;
    m_previous = state();
    const Events events = m_timeline.play({held});
    // A state of the last round's board must not be drawn on this one.
    if (events.has(Event::RoundStarted))
        m_previous = state();
    m_result.follow(m_previous, state(), events);
    if (events.has(Event::Cleared))
        m_cleared.push_back(m_result);
    m_scene.hear(stage(), m_previous, state(), events);
}

void WebGame::writeStatus(JsonText& out) const {
    const GameState& now = state();
    const Campaign& campaign = m_timeline.setup().course->campaign();
    const bool isWon = std::ranges::any_of(m_cleared, [&](const RoundResult& result) {
        return campaign.slotFor(result.round) + 1 == campaign.levels.size();
    });
    out << R"("level":)" << campaign.slotFor(now.round).value() << R"(,"round":)" << now.round.value();
    out << R"(,"phase":)" << wordInJson(phaseKeys[ordinal(now.phase)]);
    out << R"(,"score":)" << now.score << R"(,"lives":)" << now.lives;
    out << R"(,"lifeSprite":)" << wordInJson(spriteKey(PlayerSprite{}));
    out << R"(,"ticksLeft":)" << (stage().tuning.timeLimit > 0 ? std::to_string(now.timeLeft) : "null");
    out << R"(,"roundTicks":)" << m_result.time;
    out << R"(,"count":)" << (now.phase == Phase::Ready ? (3 * now.phaseLeft + readyTicks - 1) / readyTicks : 0);
    out << R"(,"won":)" << boolInJson(isWon) << R"(,"over":)" << boolInJson(now.phase == Phase::GameOver);
}

std::string WebGame::takeFrame(double blend, Flashing flashing) {
    JsonText out{"{"};
    m_scene.writePicture(out, stage(), m_previous, state(), blend, flashing);
    writeFrameList(out, "keys", lettersOf(state().keys),
                   [&](char letter) { out << wordInJson(spriteKey(KeySprite{*keyOf(*tileOf(letter))})); });
    writeFrameList(out, "cleared", m_cleared, [&](const RoundResult& result) {
        out << R"({"round":)" << result.round.value() << R"(,"ticks":)" << result.time << R"(,"deaths":)"
            << result.deaths << "}";
    });
    writeStatus(out);
    out << "}";
    return std::move(out.text);
}

} // namespace mw
