#pragma once

#include "engine/run/run.h"

#include <charconv>
#include <string>
#include <string_view>

// What a page keeps in the browser's storage. app/web/page/storage.js does the reading and writing.
namespace mw {

/// The only seat that a page gives to a bot.
inline constexpr int pageBotSeat = 1;

/// The medals and best marks of one campaign's mazes.
class PageRecords final : public Records {
public:
    explicit PageRecords(const Campaign& campaign) : m_bySlot(campaign.levels.size()) {}

    MazeRecord recordOf(const Campaign& campaign, Round round) const override;
    /// A page races only the author, and so keeps no moves.
    std::optional<RecordedClear> bestClear(const Campaign&, Round) const override { return std::nullopt; }
    void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) override;

private:
    std::vector<MazeRecord> m_bySlot;
};

/// Medals are stored as one number: 1 for cleared, 2 for no life lost and 4 for fast.
int bitsOf(Medals medals);
Medals medalsOfBits(int bits);

/// Takes a number and the character after it off the front of `text`.
template <typename Number>
std::optional<Number> takeNumber(std::string_view& text, char separator) {
    Number number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    if (fault != std::errc{} || !text.starts_with(separator))
        return std::nullopt;
    text.remove_prefix(1);
    return number;
}

/// Whole numbers and then the moves, with spaces between them.
std::string keptRunText(const Run& run);
/// None if the text is damaged, is from a newer page, or no longer plays to the game that was kept.
std::optional<Run> runOfKeptText(std::string_view text, std::shared_ptr<const Course> course, Records& records);

} // namespace mw
