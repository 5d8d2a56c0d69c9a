#pragma once

#include "app/shell/arcade.h"
#include "app/shell/store/score_board.h"

// The screens that offer a few games as large pictures. Each starts its games itself.
namespace mw {

/// Play: the built-in campaigns, and the ways to Daily and Endless.
Screen* campaignGallery(const Arcade& arcade);
/// The score attacks, each with its top ten.
Screen* rushGallery(const Arcade& arcade);
/// The top tens of all the games that these two offer.
std::vector<ScoreBoard> builtInBoards(const Arcade& arcade);

} // namespace mw
