#pragma once

#include "engine/formats/load.h"
#include "engine/sim/game.h"

namespace mw {

/// A file's course, or its first error, with the place.
Result<std::shared_ptr<const Course>, FileError> courseOf(const LoadedFile& file);
Result<std::shared_ptr<const Course>, FileError> loadCourse(const QString& path);

Seed freshSeed();

} // namespace mw
