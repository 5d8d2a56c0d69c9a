#pragma once

#include "app/play/settings.h"

#include <QJsonObject>

#include <optional>

namespace mw {

void writeSettings(const Settings& settings, QJsonObject& json);
/// What is left out has its default. None if a value is of the wrong kind or out of range.
std::optional<Settings> readSettings(const QJsonObject& json);

} // namespace mw
