#include "engine/io/level_alone.h"

#include "engine/io/campaign_parts.h"
#include "engine/io/format_edits.h"
#include "engine/io/level_writer.h"
#include "engine/level/format.h"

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
        if (alone && alone->level() == level)
            return alone->text();
    }
    return writeLevel(level);
}

Result<LevelText, FileError> textTakenFromSlot(const QByteArray& levelText, std::size_t index) {
    auto text = LevelText::read(levelText);
    if (!text || index == 0)
        return text;
    return text->withLevel(takenFromSlot(text->level(), index));
}

} // namespace mw
