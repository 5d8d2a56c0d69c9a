#pragma once

#include "app/play/settings.h"
#include "engine/run/input_latch.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <map>
#include <set>

union SDL_Event;

namespace mw {

/// Where a stick points, given its tilt (1 is all the way) and where it pointed before. It takes more to enter a
/// direction than to keep it, so a thumb that trembles at the rim of the dead zone or on a diagonal changes nothing.
Direction stickDirection(QPointF tilt, Direction before);

/// Every controller that SDL knows, as they come and go.
class Gamepads : public QObject {
    Q_OBJECT

public:
    struct Pad {
        QPointF tilt;
        Direction stick = Direction::None;
        std::set<PadButton> down;
    };

    explicit Gamepads(QWidget& view);
    ~Gamepads() override;

    /// A game needs quicker polling than a menu.
    void setFastPolling(bool isFast);
    const std::map<PadId, Pad>& pads() const { return m_pads; }

signals:
    /// Direction::None when the stick is let go.
    void tilted(mw::PadId pad, mw::Direction direction);
    void pressed(mw::PadId pad, mw::PadButton button);
    void released(mw::PadId pad, mw::PadButton button);
    void plugged(mw::PadId pad);
    void unplugged(mw::PadId pad);

private:
    void start();
    void poll();
    void schedule();
    void openAll();
    void close(PadId pad);
    void handle(const SDL_Event& event);
    void setButton(PadId pad, PadButton button, bool down);
    void setStick(PadId pad, Direction direction);
    void releaseAll(PadId pad);

    QWidget& m_view;
    QTimer m_timer;
    std::map<PadId, Pad> m_pads;
    bool m_started = false;
    bool m_pollsFast = false;
    bool m_listening = false;
};

} // namespace mw
