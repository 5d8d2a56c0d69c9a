#include "engine/formats/load.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/card_reader.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/share_code.h"

namespace mw {
namespace {

/// An error in a level file that a campaign lists keeps that file's name.
template <typename Value>
Result<Value, FileError> namingFile(Result<Value, FileError> result, const QString& path) {
    if (result || !result.error().file.isEmpty())
        return result;
    return FileError{result.error().cause, result.error().place, path};
}

} // namespace

Campaign LoadedFile::campaign() const {
    Campaign result{name, {}, author, notes};
    for (const LoadedLevel& entry : levels)
        result.levels.push_back(entry.level);
    return result;
}

Result<QByteArray, FileError> yamlOf(const Identified& file) {
    switch (file.type) {
    case FileType::Level:
        return file.content;
    case FileType::Card:
        return namingFile(readCard(file.bytes), file.path);
    case FileType::Page:
        return namingFile(readWebPage(file.content), file.path);
    case FileType::ShareCode:
        return namingFile(readShareCode(QString::fromUtf8(file.content)), file.path);
    default:
        return file.refusal;
    }
}

Result<LoadedFile, FileError> loadLevels(const Identified& file) {
    const auto text = yamlOf(file);
    if (!text)
        return text.error();
    auto levels = namingFile(readLevelsOf(*text, file.path), file.path);
    if (levels) {
        levels->text = *text;
        levels->source = file.type;
    }
    return levels;
}

Result<LoadedFile, FileError> loadFile(const QString& path) {
    return loadLevels(identifyFile(path));
}

} // namespace mw
