#include "engine/formats/parsed_level.h"

#include "engine/level/validate.h"

namespace mw {

std::vector<Problem> ParsedLevel::problems() const {
    std::vector<Problem> all = validate(level);
    all.insert(all.end(), warnings.begin(), warnings.end());
    return all;
}

} // namespace mw
