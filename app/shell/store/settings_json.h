#pragma once

#include "app/play/settings.h"

#include <QJsonObject>

#include <optional>

namespace mw {

/// The rest stays as it is, since another window may have changed it.
void writeChangedSettings(const Settings& before, const Settings& after, QJsonObject& json);
/// What is left out has its default. None if a value is of the wrong kind or out of range.
std::optional<Settings> readSettings(const QJsonObject& json);

} // namespace mw
