#pragma once

namespace mw {

/// Loads the translation for the user's locale, if there is one, for as long as the application object lasts.
void useUsersLanguage();

/// For output that programs read: English words, plain numbers and the system's errors in English.
void useFixedLanguage();

} // namespace mw
