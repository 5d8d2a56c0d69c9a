#include "engine/io/campaign_edits.h"

#include "engine/io/campaign_parts.h"
#include "engine/io/translate.h"
#include "engine/io/yaml/patch.h"

#include <algorithm>

namespace mw {
namespace {

YamlValue campaignNameValue(const std::string& name) {
    YamlValue map{YamlValue::Kind::Map};
    map.set("name", YamlValue::string(name));
    return map;
}

/// The text of a failed change is never shown, so a place in it would mislead.
Result<LevelText, FileError> readJoined(const CampaignParts& parts, std::size_t chosen) {
    auto text = LevelText::readChoosing(parts.joined(), chosen);
    if (!text)
        return FileError{text.error().cause};
    return text;
}

} // namespace

Result<LevelText, FileError> selfContained(const LoadedFile& file) {
    const auto isOwnFile = [](const LoadedLevel& level) { return !level.text.isEmpty(); };
    if (!file.isCampaign || std::ranges::none_of(file.levels, isOwnFile))
        return LevelText::readChoosing(file.text, 0);
    auto parts = CampaignParts::of(file.text);
    if (!parts)
        return parts.error();
    for (std::size_t index = 0; index < file.levels.size(); ++index) {
        CampaignParts::Entry& entry = parts->entries[index];
        if (isOwnFile(file.levels[index]))
            entry = {entry.above + entry.remarks + parts->entryFor(file.levels[index].text)};
    }
    auto text = readJoined(*parts, 0);
    if (!text)
        return FileError{
            tr("Its levels cannot be written into one file. %1").arg(text.error().cause), {0, 0}, file.path};
    return text;
}

Result<LevelText, FileError> campaignOf(const LevelText& level, const std::string& name) {
    CampaignParts parts;
    parts.newline = newlineOf(level.text().toStdString());
    parts.head = "format: " + std::to_string(levelFormat) + parts.newline;
    parts.head += "name: " + YamlValue::string(name).text + parts.newline + "levels:" + parts.newline;
    parts.entries.push_back({parts.entryFor(level.text())});
    return readJoined(parts, 0);
}

Result<LevelText, FileError> withCampaignName(const LevelText& campaign, const std::string& name) {
    const auto document = YamlDocument::parse(campaign.text());
    if (!document)
        return document.error();
    return campaign.withText(patchYaml(**document, (*document)->root(), campaignNameValue(campaign.campaign().name),
                                       campaignNameValue(name), {newlineOf((*document)->text())}));
}

Result<LevelText, FileError> withLevelsAdded(const LevelText& campaign, const std::vector<LevelText>& more) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    for (const LevelText& source : more) {
        if (!source.isCampaign()) {
            parts->entries.push_back({parts->entryFor(source.text())});
            continue;
        }
        const auto theirs = CampaignParts::of(source.text());
        if (!theirs)
            return theirs.error();
        parts->append(*theirs);
    }
    if (std::ssize(parts->entries) > maxCampaignLevels)
        return FileError{tr("A campaign holds at most %1 levels.").arg(maxCampaignLevels)};
    return readJoined(*parts, parts->entries.size() - 1);
}

Result<LevelText, FileError> withChosenMoved(const LevelText& campaign, std::size_t to) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    auto& entries = parts->entries;
    to = std::min(to, entries.size() - 1);
    const auto from = entries.begin() + static_cast<std::ptrdiff_t>(campaign.chosen());
    CampaignParts::Entry moved = std::move(*from);
    entries.erase(from);
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    return readJoined(*parts, to);
}

Result<LevelText, FileError> withChosenRemoved(const LevelText& campaign) {
    auto parts = CampaignParts::of(campaign.text());
    if (!parts)
        return parts.error();
    if (parts->entries.size() == 1)
        return FileError{tr("A campaign needs at least one level.")};
    parts->entries.erase(parts->entries.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    return readJoined(*parts, campaign.chosen());
}

} // namespace mw
