#pragma once

#include "engine/level/level.h"
#include "engine/level/problem.h"

namespace mw {

/// Every problem of a level that was read, errors first. Unknown keys are the reader's to report.
std::vector<Problem> validate(const Level& level);
/// What is wrong with a level only as part of the campaign that begins with `first`.
std::vector<Problem> validateInCampaign(const Level& level, const Level& first);

bool hasErrors(const std::vector<Problem>& problems);
/// As hasErrors(), but a level that only cannot be won still plays, so that what was recorded on it does.
bool preventsPlay(const std::vector<Problem>& problems);

} // namespace mw
