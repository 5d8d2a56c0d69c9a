#pragma once

#include "engine/formats/translate.h"
#include "engine/level/validate.h"
#include "tests/support/level_builders.h"

#include <QStringList>

#include <vector>

namespace mw::test {

/// The messages of the level's problems with that code, joined by semicolons.
inline QString problemTexts(ProblemCode code, const Level& level) {
    QStringList texts;
    for (const Problem& problem : problemsWith(code, level))
        texts << toText(problem.message);
    return texts.join("; ");
}

/// The fixes for the first such problem.
inline std::vector<Fix> fixesOf(ProblemCode code, const Level& level) {
    return fixesFor(level, problemsWith(code, level).at(0));
}

} // namespace mw::test
