#include "engine/text_edit/level_alone.h"

#include "engine/formats/level_writer.h"
#include "engine/level/format.h"
#include "engine/text_edit/campaign_parts.h"
#include "engine/text_edit/format_edits.h"

#include <QByteArrayList>

#include <algorithm>

namespace mw {
namespace {

qsizetype spacesBefore(const QByteArray& line) {
    return std::ranges::find_if(line, [](char sign) { return sign != ' '; }) - line.begin();
}

/// Without its dash, and moved left until its first key starts the line.
QByteArray outdentedEntry(const std::string& body) {
    QByteArray text = QByteArray::fromStdString(body);
    text.replace(spacesBefore(text), 1, " ");
    QByteArrayList lines = text.split('\n');
    while (lines.size() > 1 && lines.front().trimmed().isEmpty())
        lines.removeFirst();
    const qsizetype indent = spacesBefore(lines.front());
    for (QByteArray& line : lines)
        line.remove(0, std::min(indent, spacesBefore(line)));
    return lines.join('\n');
}

} // namespace

QByteArray levelTakenOut(const QByteArray& campaignText, std::size_t index, const Level& level) {
    if (const auto parts = CampaignParts::of(campaignText)) {
        const auto text = textRaisedToFormat(outdentedEntry(parts->entries[index].body), formatNeededBy(level),
                                             formatOfFile(campaignText));
        const auto alone = text ? LevelText::read(*text) : text.error();
        // It may lack the scenery that its campaign gave it.
        if (const auto whole = alone ? alone->withLevel(level) : alone)
            return whole->text();
    }
    return writeLevel(level);
}

QByteArray textOfLevel(const LoadedFile& file, std::size_t index) {
    const LoadedLevel& entry = file.levels[index];
    if (entry.text.isEmpty())
        return levelTakenOut(file.text, index, entry.level);
    // Pieces are read in any format, so the text holds even if it cannot be raised.
    const auto raised = textRaisedToFormat(entry.text, formatNeededBy(entry.level));
    return raised ? *raised : entry.text;
}

Level levelAlone(const LoadedFile& file, Round round) {
    Level level = file.levelForRound(round).level;
    if (file.isCampaign && round > 1)
        level.firstRound = tableRoundOf(level, round, file.levels.size());
    return level;
}

Result<LevelText, FileError> textAlone(const LoadedFile& file, Round round) {
    const auto text = LevelText::read(textOfLevel(file, file.slotFor(round)));
    return text ? text->withLevel(levelAlone(file, round)) : text;
}

} // namespace mw
