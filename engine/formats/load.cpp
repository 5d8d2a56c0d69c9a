#include "engine/formats/load.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/card_reader.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/share_code.h"

namespace mw {
namespace {

Result<QByteArray, FileError> yamlOfType(const Identified& file) {
    switch (file.type) {
    case FileType::Level:
        return file.content;
    case FileType::Card:
        return readCard(file.bytes);
    case FileType::Page:
        return readWebPage(file.content);
    case FileType::ShareCode:
        return readShareCode(QString::fromUtf8(file.content));
    default:
        return file.refusal;
    }
}

} // namespace

Campaign LoadedFile::campaign() const {
    Campaign result{name, {}, author, notes};
    for (const LoadedLevel& entry : levels)
        result.levels.push_back(entry.level);
    return result;
}

Result<QByteArray, FileError> yamlOf(const Identified& file) {
    auto text = yamlOfType(file);
    if (!text)
        return FileError{text.error().cause, text.error().place, file.path};
    return text;
}

Result<LoadedFile, FileError> loadLevels(const Identified& file) {
    const auto text = yamlOf(file);
    if (!text)
        return text.error();
    auto levels = readLevelsOf(*text, file.path);
    if (!levels)
        return levels.error().file.isEmpty() ? FileError{levels.error().cause, levels.error().place, file.path}
                                             : levels.error();
    levels->text = *text;
    levels->source = file.type;
    return levels;
}

Result<LoadedFile, FileError> loadFile(const QString& path) {
    return loadLevels(identifyFile(path));
}

} // namespace mw
