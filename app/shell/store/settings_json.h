#pragma once

#include "app/play/settings.h"

#include <QJsonObject>
#include <QStringList>

namespace mw {

/// The rest stays as it is, since another window may have changed it.
void writeChangedSettings(const Settings& before, const Settings& after, QJsonObject& json);

struct StoredSettings {
    /// What is left out, of the wrong kind or out of range has its default.
    Settings settings;
    /// The keys of the bad values.
    QStringList faults;
};

StoredSettings readSettings(const QJsonObject& json);
/// Replaces the bad values with their defaults.
void mendSettings(QJsonObject& json);

} // namespace mw
