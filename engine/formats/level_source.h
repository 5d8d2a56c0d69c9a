#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"

namespace mw {

/// What a file held its level in.
enum class LevelSource : std::uint8_t { Yaml, Card, ShareCode, WebPage };

struct SourceText {
    LevelSource source;
    QByteArray yaml;
};

/// Whether the text is meant as one, even if it has a fault.
bool isLevelOrCampaignText(const QString& text);

/// Whether a file's suffix or its keys say that it is one of ours, and not source code or a spreadsheet.
bool isMeantAsYaml(const QString& path, const QByteArray& bytes);

/// A file's YAML: its own bytes, or what the card, the web page or the share code in it carries.
Result<SourceText, FileError> readSourceText(const QString& path);

} // namespace mw
