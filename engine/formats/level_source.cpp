#include "engine/formats/level_source.h"

#include "engine/formats/card_reader.h"
#include "engine/formats/files.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/share_code.h"

#include <QRegularExpression>

namespace mw {
namespace {

Result<SourceText, FileError> carriedText(LevelSource source, const Result<LevelText, FileError>& level,
                                          const QString& path) {
    if (!level)
        return FileError{level.error().cause, {0, 0}, path};
    return SourceText{source, level->text()};
}

} // namespace

bool isLevelOrCampaignText(const QString& text) {
    static const QRegularExpression key(
        R"((^|[{,])[ \t]*+["']?(maze|levels)["']?[ \t]*+:(?![\s>"']*+MZW)\s*+[-|>\["'#!])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.contains(key);
}

bool isMeantAsYaml(const QString& path, const QByteArray& bytes) {
    static const QRegularExpression suffix(R"(\.ya?ml$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression key("^(maze|levels|name|format):", QRegularExpression::MultilineOption);
    return path.contains(suffix) || QString::fromUtf8(bytes).contains(key);
}

Result<SourceText, FileError> readSourceText(const QString& path) {
    const auto bytes = readFileOrPicture(path);
    if (!bytes)
        return bytes.error();
    if (isPicture(*bytes))
        return carriedText(LevelSource::Card, readCard(*bytes), path);
    // Somebody else's page, such as a saved chat, may hold a code.
    if (isWebPage(*bytes) && (hasSourceElement(*bytes) || !holdsShareCode(QString::fromUtf8(*bytes))))
        return carriedText(LevelSource::WebPage, readWebPage(*bytes), path);
    // A level may quote a code in its notes or comments.
    if (const QString text = QString::fromUtf8(*bytes); holdsShareCode(text) && !isLevelOrCampaignText(text))
        return carriedText(LevelSource::ShareCode, readShareCode(text), path);
    return SourceText{LevelSource::Yaml, *bytes};
}

} // namespace mw
