#pragma once

#include "engine/level/level.h"

namespace mw {

/// The campaign as Hard plays it: in every round the ghosts are a tenth faster, and fright lasts half as long. Only the
/// tables change, and the proofs go, so the result plays and replays like any other campaign.
Campaign hardened(Campaign campaign);

} // namespace mw
