#pragma once

#include "engine/formats/level_reader.h"
#include "engine/formats/yaml/value.h"
#include "engine/level/placement.h"
#include "engine/level/result.h"

#include <QByteArray>

namespace mw {

/// A file's bytes together with the level that they read as, or the chosen level of the campaign that they read as.
/// It is a value: each edit gives a new one.
class LevelText {
public:
    /// Refuses a campaign.
    static Result<LevelText, FileError> read(const QByteArray& text);
    /// Also takes a campaign whose levels are all written in place. A choice past its end is its last level.
    static Result<LevelText, FileError> readChoosing(const QByteArray& text, Slot chosen);
    /// The level, freshly written. Fails only if it passes a limit of the format.
    static Result<LevelText, FileError> of(const Level& level);

    const QByteArray& text() const { return m_text; }
    const Level& level() const { return m_parsed.level; }
    const ParsedLevel& parsed() const { return m_parsed; }
    std::vector<Problem> problems() const { return m_parsed.problems(); }
    TextPlace placeOf(const Problem& problem) const { return m_parsed.map.placeOf(problem); }

    bool isCampaign() const { return m_campaign != nullptr; }
    /// A level is a campaign of one.
    Campaign campaign() const;
    /// Of a campaign, while another level is chosen.
    const Level& firstLevel() const { return m_campaign->levels.front(); }
    Slot chosen() const { return m_chosen; }
    /// The chosen level's map, in a fresh parse of this text or of an edit of it.
    const YamlNode& nodeIn(const YamlDocument& document) const;

    /// Rewrites only the rows and entries that differ. Comments, unknown keys, line endings and indents stay.
    /// The format follows what the level needs: see withFormatAtLeast().
    /// Within a format, a change of tiles alone parses no YAML. Fails if the result would not read back as `level`.
    Result<LevelText, FileError> withLevel(const Level& level) const;
    /// As withLevel(), for all levels at once and for the name, author and notes. The number of levels must stay.
    Result<LevelText, FileError> withCampaign(const Campaign& wanted) const;
    /// As readChoosing() with the same choice, but parses no YAML if only tiles differ. For undo, redo and typing.
    Result<LevelText, FileError> withText(const QByteArray& text) const;

private:
    LevelText(QByteArray text, ParsedLevel parsed) : m_text(std::move(text)), m_parsed(std::move(parsed)) {}

    QByteArray m_text;
    ParsedLevel m_parsed;
    /// As last parsed: `m_parsed` may have newer tiles for the chosen level.
    std::shared_ptr<const Campaign> m_campaign;
    Slot m_chosen = 0;
};

/// The document's text, changed where two maps differ. `before` is what `node`, one of its maps, means now.
/// Entries that neither map has, such as unknown keys, stay as they are, and no comment is lost.
QByteArray patchYaml(const YamlDocument& document, const YamlNode& node, const YamlValue& before,
                     const YamlValue& after, std::size_t indentStep = YamlLayout{}.step);

/// The fix for a `text-cut` warning: the whole text, in quotes.
Result<LevelText, FileError> withCutTextQuoted(const LevelText& text, const Problem& problem);

// Changes to a file's `format`. A newer format gives a meaning to keys that were their author's notes, so these are
// renamed first, as `dot_points` to `note_dot_points`. Only withNewerKeysCounting() makes rules of them.

/// The `format` at the top of a level or campaign file that reads.
int formatOfFile(const QByteArray& text);

/// A level's or a campaign's text that means the same, in this format or the newer one that it has.
/// `readUnder` is the format of the campaign that a level's text was cut from. Throws FileError.
QByteArray textRaisedToFormat(const QByteArray& text, int format, int readUnder = 1);

/// Means the same, in this format or the newer one that it has.
Result<LevelText, FileError> withFormatAtLeast(const LevelText& text, int format);

/// `after`, back in an older format if the edit from `before` removed the last thing that needed the newer.
Result<LevelText, FileError> withFormatLowered(const LevelText& before, Result<LevelText, FileError> after);

/// The format that the key of an `unknown-key` warning counts under, if any does.
std::optional<int> formatThatKnows(const ParsedLevel& level, const Problem& problem);

/// The fix for such a warning. It sets the format of the file, or of the chosen level alone if others in the campaign
/// have such keys too. Fails if one of the keys has a value that the format refuses.
Result<LevelText, FileError> withNewerKeysCounting(const LevelText& text, int format);

/// The release lists stay, so each ghost takes over the other's wait.
Result<LevelText, FileError> withGhostsSwapped(const LevelText& text, GhostIndex one, GhostIndex other);
/// As removeGhost().
Result<LevelText, FileError> withGhostRemoved(const LevelText& text, GhostIndex ghost);
/// Without the table's rows that start at this round.
Result<LevelText, FileError> withTableRowsRemoved(const LevelText& text, TableRound round);

} // namespace mw
