#include "app/shell/playable.h"

#include "engine/formats/translate.h"

#include <QRandomGenerator>

namespace mw {

Result<std::shared_ptr<const Course>, FileError> courseOf(const LoadedFile& file) {
    const auto faultIn = [](const LoadedLevel& level, const Problem& problem) {
        return FileError{toText(problem.message), level.map.placeOf(problem), level.file};
    };
    for (const LoadedLevel& level : file.levels)
        if (const auto error = std::ranges::find_if(level.warnings, isError, &Problem::code);
            error != level.warnings.end())
            return faultIn(level, *error);
    const auto course = Course::from(file.campaign());
    if (course)
        return *course;
    return faultIn(file.levels[course.error().level], course.error().problems.front());
}

Result<std::shared_ptr<const Course>, FileError> loadCourse(const QString& path) {
    const auto file = loadFile(path);
    if (!file)
        return file.error();
    return courseOf(*file);
}

Seed freshSeed() {
    return QRandomGenerator::global()->generate();
}

} // namespace mw
