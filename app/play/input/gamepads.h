#pragma once

#include "app/play/input_latch.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <map>

union SDL_Event;

namespace mw {

enum class PadButton : std::uint8_t { Accept, Back, Start };

/// Every controller that SDL knows, as they come and go.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QWidget& view);
    ~Gamepads() override;

    /// A game needs quicker polling than a menu.
    void setUrgent(bool urgent);
    /// Reports again whatever is held.
    void repeatHeld();

signals:
    /// Direction::None when the control is let go.
    void pointed(mw::Control control, mw::Direction direction);
    void pressed(mw::PadButton button);
    void unplugged();

private:
    using PadId = std::int32_t;

    void start();
    void poll();
    void schedule();
    void openAll();
    void close(PadId pad);
    void handle(const SDL_Event& event);
    void onButton(PadId pad, int button, bool down);
    void point(int control, Direction direction);
    void releaseAll();

    QWidget& m_view;
    QTimer m_timer;
    /// Each open pad's stick.
    std::map<PadId, QPointF> m_tilts;
    std::map<int, Direction> m_held;
    bool m_started = false;
    bool m_urgent = false;
    bool m_listening = false;
};

} // namespace mw
