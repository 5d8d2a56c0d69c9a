#include "engine/text_edit/campaign_edits.h"

#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/level/file_keys.h"
#include "engine/level/format.h"
#include "engine/text_edit/campaign_parts.h"
#include "engine/text_edit/yaml_edits.h"

#include <QByteArrayList>

#include <algorithm>
#include <map>

namespace mw {
namespace {

FileError tooManyLevels() {
    return {tr("A campaign holds at most %1 levels.").arg(maxCampaignLevels)};
}

/// The text of a failed change is never shown, so a place in it would mislead.
Result<LevelText, FileError> readChanged(const Result<QByteArray, FileError>& changed, Slot chosen) {
    auto text = changed ? LevelText::readChoosing(*changed, chosen) : changed.error();
    if (!text)
        return FileError{text.error().cause};
    return text;
}

Result<CampaignParts, FileError> partsInFormat(const QByteArray& campaign, int format) {
    const auto text = textRaisedToFormat(campaign, format);
    return text ? CampaignParts::of(*text) : text.error();
}

Result<std::string, FileError> entryInFormat(const CampaignParts& parts, const QByteArray& level, int format) {
    const auto text = textRaisedToFormat(level, format);
    if (!text)
        return text.error();
    return parts.entryFor(*text);
}

/// Gives each of these levels an entry. All in one pass, since that may be every level of a large file.
Result<QByteArray, FileError> textWithEntries(const Result<QByteArray, FileError>& campaign, std::string_view key,
                                              const std::map<Slot, YamlValue>& values) {
    const auto document = campaign ? YamlDocument::parse(*campaign) : campaign.error();
    if (!document)
        return FileError{document.error().cause};
    YamlEdits edits(**document, {newlineOf((*document)->text())});
    for (auto [index, value] : values) {
        const YamlNode& entry = (*document)->root().find("levels")->items[index];
        value.key = key;
        if (const YamlNode* old = entry.find(key))
            edits.replace(entry, *old, value);
        else
            edits.insertBefore(entry, *entry.find("maze"), value);
    }
    return edits.applied();
}

/// The campaign's scenery stays behind when its levels join another, so each is made to name its own.
Result<QByteArray, FileError> textWithOwnSceneries(const LevelText& campaign) {
    std::map<Slot, YamlValue> sceneries;
    const std::vector<Level> levels = campaign.campaign().levels;
    for (Slot index = 0; index < levels.size(); ++index)
        if (!levels[index].scenery.empty())
            sceneries[index] = YamlValue::string(levels[index].scenery);
    return textWithEntries(campaign.text(), sceneryKey.key, sceneries);
}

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

Result<LevelText, FileError> selfContained(const LoadedFile& file) {
    const auto isOwnFile = [](const LoadedLevel& level) { return !level.text.isEmpty(); };
    if (!file.isCampaign || std::ranges::none_of(file.levels, isOwnFile))
        return LevelText::readChoosing(file.text, 0);
    const int format = std::max(formatOfFile(file.text), formatNeededBy(file.campaign()));
    auto parts = partsInFormat(file.text, format);
    if (!parts)
        return parts.error();
    for (Slot index = 0; index < file.levels.size(); ++index) {
        if (!isOwnFile(file.levels[index]))
            continue;
        const auto body = entryInFormat(*parts, file.levels[index].text, format);
        if (!body)
            return FileError{body.error().cause, {0, 0}, file.levels[index].file};
        CampaignParts::Entry& entry = parts->entries[index];
        entry = {entry.above + entry.remarks + *body};
    }
    auto text = readChanged(parts->joined(), 0);
    if (!text)
        return FileError{
            tr("Its levels cannot be written into one file. %1").arg(text.error().cause), {0, 0}, file.path};
    return text;
}

Result<LevelText, FileError> campaignOf(const LevelText& level, const std::string& name) {
    const int format = formatNeededBy(level.level());
    CampaignParts parts;
    parts.newline = newlineOf(level.text().toStdString());
    parts.head = "format: " + std::to_string(format) + parts.newline;
    parts.head += "name: " + YamlValue::string(name).text + parts.newline + "levels:" + parts.newline;
    const auto body = entryInFormat(parts, level.text(), format);
    if (!body)
        return body.error();
    parts.entries.push_back({*body});
    return readChanged(parts.joined(), 0);
}

Result<LevelText, FileError> withCampaignHead(const LevelText& campaign, const Campaign& head) {
    const auto formatOfHead = [](const Campaign& whole) {
        return formatNeededBy(Campaign{whole.name, {}, whole.author, whole.notes});
    };
    const Campaign before = campaign.campaign();
    const auto raised = textRaisedToFormat(campaign.text(), formatOfHead(head));
    const auto document = raised ? YamlDocument::parse(*raised) : raised.error();
    if (!document)
        return document.error();
    auto text = campaign.withText(patchYaml(**document, (*document)->root(), campaignHeadValue(before),
                                            campaignHeadValue(head), {newlineOf((*document)->text())}));
    return text && formatOfHead(head) < formatOfHead(before) ? withLeastFormat(*text) : text;
}

Result<LevelText, FileError> withLevelsAdded(const LevelText& campaign, const std::vector<LevelText>& more) {
    int format = std::max(formatOfFile(campaign.text()), formatNeededBy(campaign.campaign()));
    for (const LevelText& source : more)
        format = std::max(format, formatNeededBy(source.campaign()));
    auto parts = partsInFormat(campaign.text(), format);
    if (!parts)
        return parts.error();
    for (const LevelText& source : more) {
        if (!source.isCampaign()) {
            const auto body = entryInFormat(*parts, source.text(), format);
            if (!body)
                return body.error();
            parts->entries.push_back({*body});
            continue;
        }
        const auto text = textWithOwnSceneries(source);
        const auto theirs = text ? partsInFormat(*text, format) : text.error();
        if (!theirs)
            return theirs.error();
        parts->append(*theirs);
    }
    if (std::ssize(parts->entries) > maxCampaignLevels)
        return tooManyLevels();
    return readChanged(parts->joined(), Slot(parts->entries.size() - 1));
}

Result<LevelText, FileError> withChosenMoved(const LevelText& campaign, Slot to) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    auto& entries = parts->entries;
    to = std::min(to, Slot(entries.size() - 1));
    const auto from = entries.begin() + static_cast<std::ptrdiff_t>(campaign.chosen());
    CampaignParts::Entry moved = std::move(*from);
    entries.erase(from);
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    return readChanged(parts->joined(), to);
}

Result<LevelText, FileError> withChosenRemoved(const LevelText& campaign) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    if (parts->entries.size() == 1)
        return FileError{tr("A campaign needs at least one level.")};
    parts->entries.erase(parts->entries.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    return withFormatLowered(campaign, readChanged(parts->joined(), campaign.chosen()));
}

Result<LevelText, FileError> withChosenRepeated(const LevelText& campaign) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    auto& entries = parts->entries;
    if (std::ssize(entries) >= maxCampaignLevels)
        return tooManyLevels();
    const Slot next = campaign.chosen() + 1;
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(next), {entries[campaign.chosen()].body});
    return readChanged(parts->joined(), next);
}

Result<LevelText, FileError> withFirstRounds(const LevelText& campaign, const std::vector<TableRound>& rounds) {
    Campaign wanted = campaign.campaign();
    std::map<Slot, YamlValue> pinned;
    for (Slot index = 0; index < wanted.levels.size(); ++index) {
        if (firstRoundInSlot(wanted.levels[index], index) == rounds[index])
            continue;
        wanted.levels[index].firstRound = rounds[index];
        pinned[index] = YamlValue::literal(std::to_string(rounds[index]));
    }
    if (pinned.empty())
        return campaign;
    const auto raised = textRaisedToFormat(campaign.text(), formatNeededBy(wanted));
    return readChanged(textWithEntries(raised, firstRoundField.key, pinned), campaign.chosen());
}

Result<LevelText, FileError> withTables(const LevelText& text, const std::map<Slot, Table>& tables) {
    QByteArray bytes = text.text();
    for (const auto& [index, table] : tables) {
        const auto chosen = LevelText::readChoosing(bytes, index);
        if (!chosen)
            return chosen.error();
        Level level = chosen->level();
        level.table = table;
        const auto written = chosen->withLevel(level);
        if (!written)
            return written.error();
        bytes = written->text();
    }
    return LevelText::readChoosing(bytes, text.chosen());
}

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
    if (level.author.empty())
        level.author = file.campaign().author;
    return level;
}

Result<LevelText, FileError> textAlone(const LoadedFile& file, Round round) {
    const auto text = LevelText::read(textOfLevel(file, file.slotFor(round)));
    return text ? text->withLevel(levelAlone(file, round)) : text;
}

} // namespace mw
