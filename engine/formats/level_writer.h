#pragma once

#include "engine/level/level.h"

#include <QByteArray>

namespace mw {

/// A new file's text: UTF-8, the same in every locale, and without what is left at its default.
QByteArray writeLevel(const Level& level);

/// One file with every level written in place.
QByteArray writeCampaign(const Campaign& campaign);

} // namespace mw
