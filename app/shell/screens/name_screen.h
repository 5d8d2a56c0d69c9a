#pragma once

#include "app/shell/screens/card_screen.h"
#include "engine/level/units.h"

namespace mw {

class NameWheels;

/// Asks whose score it is. Esc enters the name too, so that no score is lost.
class NameScreen : public CardScreen {
    Q_OBJECT

public:
    NameScreen(Score score, const QString& suggested, const QString& heading = tr("Game over"));

    /// As typed so far.
    QString name() const;

signals:
    /// At most once.
    void entered(const QString& name);

private:
    NameWheels* m_wheels = nullptr;
    bool m_isEntered = false;
};

} // namespace mw
