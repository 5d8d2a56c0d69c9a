#pragma once

#include "app/shell/store/profile.h"

class QWidget;

namespace mw {

/// A button for each look of the fish, with the medals that it needs. One that is earned is worn when it is pressed.
/// The one that is worn is the focus proxy.
QWidget* makeOutfitGrid(Profile& profile);

/// A line about the look that these medals, which the profile already has, have earned. Empty if there is none.
QString outfitNews(const Profile& profile, Medals won);

} // namespace mw
