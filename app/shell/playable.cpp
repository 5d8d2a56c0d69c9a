#include "app/shell/playable.h"

#include "engine/formats/translate.h"

#include <QRandomGenerator>

namespace mw {

Result<std::shared_ptr<const Course>, FileError> courseOf(const LoadedFile& file) {
    const auto course = Course::from(file.campaign());
    if (course)
        return *course;
    const LoadedLevel& level = file.levels[course.error().level];
    const Problem& first = course.error().problems.front();
    return FileError{toText(first.message), level.map.placeOf(first), level.file};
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
