#include "app/play/input/controls.h"

#include "app/play/hud.h"
#include "app/play/input/key_bindings.h"
#include "app/play/input/seats.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace mw {
namespace {

constexpr int touchPadDiameter = 132;
/// The pad, with the room between it and the edges of the view.
constexpr QSize touchPadCorner(touchPadDiameter + 16, touchPadDiameter + 12);

/// By its place on the keyboard where that is known, since Shift can rename a key between press and release.
Control controlOfKey(const QKeyEvent& key) {
    return {Device::Keyboard, key.nativeScanCode() != 0 ? static_cast<int>(key.nativeScanCode()) : key.key()};
}

/// Without `button`, it is the stick.
Control padControl(PadId pad, std::optional<PadButton> button = {}) {
    constexpr int stick = static_cast<int>(PadButton::Right) + 1;
    return {Device::Gamepad, pad * (stick + 1) + (button ? static_cast<int>(*button) : stick)};
}

void steerLatch(InputLatch& latch, Control control, Direction direction) {
    direction == Direction::None ? latch.release(control) : latch.press(control, direction);
}

/// How far the joystick's knob moves, in pixels.
constexpr qreal knobTravel = 32;

void beginTouchControl(QPainter& painter, const QRectF& bounds) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(bounds.center());
    painter.setPen(QPen(look::frame.lighter(150), 1.5));
    painter.setBrush(look::plate);
}

/// Points up.
void paintPadArm(QPainter& painter, TouchControls kind, bool held) {
    QColor arrow = held ? look::accent : look::muted;
    if (kind == TouchControls::Pad) {
        painter.setBrush(held ? look::accent : look::plate);
        painter.drawRoundedRect(QRectF(-21, -65, 42, 42), 10, 10);
        arrow = held ? look::desk : look::text;
    }
    const qreal tip = kind == TouchControls::Pad ? -49 : -56;
    painter.setPen(QPen(arrow, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-8, tip + 8}, {0, tip}, {8, tip + 8}}));
}

/// For those who play with a mouse or a finger.
class PauseButton : public QAbstractButton {
public:
    explicit PauseButton(QWidget* parent) : QAbstractButton(parent) {
        setObjectName("pauseButton");
        setAccessibleName(mw::tr("Pause"));
        setFocusPolicy(Qt::NoFocus);
        setFixedSize(pauseCorner);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        beginTouchControl(painter, rect());
        painter.drawRoundedRect(QRectF(-20, -12, 40, 24), 8, 8);
        painter.setPen(QPen(isDown() ? look::accent : look::text, 3, Qt::SolidLine, Qt::RoundCap));
        for (const int x : {-4, 4})
            painter.drawLine(x, -5, x, 5);
    }
};

} // namespace

/// The on-screen d-pad or joystick. A thumb can slide from one direction to the next without lifting.
class TouchPad : public QWidget {
public:
    /// `pointed` is told Direction::None when the pad is let go.
    TouchPad(QWidget* parent, std::function<void(Direction)> pointed) : QWidget(parent), m_pointed(std::move(pointed)) {
        setObjectName("touchPad");
        setFixedSize(touchPadDiameter, touchPadDiameter);
        setCursor(Qt::PointingHandCursor);
    }

    void setKind(TouchControls kind) {
        m_kind = kind;
        setAccessibleName(kind == TouchControls::Stick ? mw::tr("On-screen joystick")
                                                       : mw::tr("On-screen direction pad"));
        update();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPointF tilt = (event->position() - QRectF(rect()).center()) / knobTravel;
        tiltTo(tilt / std::max(1.0, std::hypot(tilt.x(), tilt.y())));
    }

    void mouseReleaseEvent(QMouseEvent*) override { tiltTo({}); }
    void hideEvent(QHideEvent*) override { tiltTo({}); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        beginTouchControl(painter, rect());
        if (m_kind == TouchControls::Stick)
            painter.drawEllipse(QPointF(), 65, 65);
        for (const Direction direction : allDirections) {
            painter.save();
            painter.rotate(-90.0 * static_cast<int>(direction));
            paintPadArm(painter, m_kind, direction == m_direction);
            painter.restore();
        }
        if (m_kind == TouchControls::Stick) {
            painter.setBrush(m_direction != Direction::None ? look::accent : look::muted);
            painter.drawEllipse(m_tilt * knobTravel, 26, 26);
        }
    }

private:
    void tiltTo(QPointF tilt) {
        m_tilt = tilt;
        update();
        const Direction direction = stickDirection(tilt, m_direction);
        if (std::exchange(m_direction, direction) != direction)
            m_pointed(direction);
    }

    std::function<void(Direction)> m_pointed;
    TouchControls m_kind = TouchControls::Pad;
    QPointF m_tilt;
    Direction m_direction = Direction::None;
};

Controls::Controls(QWidget& view, InputLatch& latch)
    : QObject(&view), m_view(view), m_latch(latch),
      m_touchPad(new TouchPad(&view, [this](Direction to) { steerLatch(m_latch, {Device::Pointer, 1}, to); })),
      m_pause(new PauseButton(&view)), m_gamepads(view), m_menuKeys(view) {
    connect(m_pause, &QAbstractButton::clicked, this, &Controls::pausePressed);
    connect(&m_gamepads, &Gamepads::tilted, this,
            [this](PadId pad, Direction to) { pointWithPad(pad, padControl(pad), to); });
    connect(&m_gamepads, &Gamepads::pressed, this, &Controls::onPadButton);
    connect(&m_gamepads, &Gamepads::released, this,
            [this](PadId pad, PadButton button) { pointWithPad(pad, padControl(pad, button), Direction::None); });
    connect(&m_gamepads, &Gamepads::plugged, this, &Controls::padNoticed);
    connect(&m_gamepads, &Gamepads::unplugged, this, [this](PadId pad) {
        if (m_steering && m_seats == nullptr)
            emit pausePressed();
        emit padUnplugged(pad);
    });
    view.installEventFilter(this);
    placeTouchControls();
}

void Controls::apply(const Settings& settings) {
    m_keys = settings.keys;
    m_menuKeys.setBindings(settings.keys);
    m_padButtons = settings.padButtons;
    m_touchControls = settings.touchControls;
    m_touchPad->setKind(m_touchControls);
    placeTouchControls();
}

void Controls::setPauseButtonWanted(bool wanted) {
    m_wantsPauseButton = wanted;
    placeTouchControls();
}

void Controls::setSeats(Seats* seats) {
    m_seats = seats;
    placeTouchControls();
}

void Controls::setSteering(bool steering) {
    if (std::exchange(m_steering, steering) == steering)
        return;
    m_latch.clear();
    m_menuKeys.setMenuUp(!steering);
    m_gamepads.setFastPolling(steering);
    placeTouchControls();
    // A stick that is already tilted steers too. Later, because starting a game clears the latch.
    QTimer::singleShot(0, this, [this] {
        if (m_steering)
            steerWithHeldPads();
    });
}

QSize Controls::padCorner() const {
    return m_touchControls == TouchControls::None || m_seats != nullptr ? QSize() : touchPadCorner;
}

bool Controls::eventFilter(QObject*, QEvent* event) {
    if (const auto* mouse = m_steering ? dynamic_cast<QMouseEvent*>(event) : nullptr) {
        swipe(*mouse);
        return true;
    }
    if (event->type() == QEvent::KeyPress)
        return onKeyPress(static_cast<QKeyEvent&>(*event));
    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent&>(*event).isAutoRepeat()) {
        const Control control = controlOfKey(static_cast<QKeyEvent&>(*event));
        m_seats != nullptr ? m_seats->release(control) : m_latch.release(control);
    } else if (event->type() == QEvent::Resize) {
        placeTouchControls();
    }
    return false;
}

bool Controls::steerSeat(const QKeyEvent& key) {
    const auto seatKey = seatKeyOf(key);
    InputLatch* latch =
        seatKey && seatKey->direction != Direction::None ? m_seats->latchOf(seatKey->controller) : nullptr;
    if (latch != nullptr && !key.isAutoRepeat())
        latch->press(controlOfKey(key), seatKey->direction);
    return latch != nullptr;
}

bool Controls::onKeyPress(const QKeyEvent& key) {
    if (m_seats != nullptr && steerSeat(key))
        return true;
    const auto slot = findKey(m_keys, key);
    if (isChord(key.modifiers()) || (!slot && key.key() != Qt::Key_Escape))
        return false;
    if (key.isAutoRepeat())
        return true;
    if (!slot)
        emit escapePressed();
    else if (slot->action == KeyAction::Pause)
        emit pausePressed();
    else if (slot->action == KeyAction::Mute)
        emit mutePressed();
    else if (m_seats == nullptr)
        m_latch.press(controlOfKey(key), static_cast<Direction>(slot->action));
    return true;
}

void Controls::swipe(const QMouseEvent& mouse) {
    constexpr Control finger{Device::Pointer, 0};
    // A swipe counts at half of this.
    constexpr qreal fullTiltPixels = 44;
    if (mouse.type() == QEvent::MouseButtonPress || mouse.type() == QEvent::MouseButtonDblClick) {
        m_swipeAnchor = mouse.position();
    } else if (mouse.type() == QEvent::MouseButtonRelease) {
        m_latch.release(finger);
    } else if (mouse.buttons().testFlag(Qt::LeftButton)) {
        const Direction way = stickDirection((mouse.position() - m_swipeAnchor) / fullTiltPixels, Direction::None);
        if (way != Direction::None) {
            m_swipeAnchor = mouse.position();
            m_latch.press(finger, way);
        }
    }
}

void Controls::steerWithPad(PadId pad, Control control, Direction direction) {
    if (InputLatch* latch = m_seats != nullptr ? m_seats->latchOf(Controller::ofPad(pad)) : &m_latch)
        steerLatch(*latch, control, direction);
}

void Controls::steerWithHeldPads() {
    for (const auto& [id, pad] : m_gamepads.pads()) {
        steerWithPad(id, padControl(id), pad.stick);
        for (const Direction direction : allDirections)
            if (const PadButton button = m_padButtons[ordinal(direction)]; pad.down.contains(button))
                steerWithPad(id, padControl(id, button), direction);
    }
}

void Controls::pointWithPad(PadId pad, Control control, Direction direction) {
    m_steering ? steerWithPad(pad, control, direction) : m_menuKeys.point(control, direction);
}

void Controls::onPadButton(PadId pad, PadButton button) {
    emit padNoticed(pad);
    const auto action = findButton(m_padButtons, button);
    if (!m_steering)
        m_menuKeys.press(padControl(pad, button), pad, button);
    else if (action == KeyAction::Pause)
        emit pausePressed();
    else if (action == KeyAction::Mute)
        emit mutePressed();
    else if (action)
        steerWithPad(pad, padControl(pad, button), static_cast<Direction>(*action));
}

void Controls::placeTouchControls() {
    // In the corners, where thumbs reach.
    m_touchPad->move(m_view.width() - touchPadCorner.width(), m_view.height() - touchPadCorner.height());
    m_pause->move(0, m_view.height() - m_pause->height());
    m_touchPad->setVisible(m_steering && !padCorner().isEmpty());
    m_pause->setVisible(m_steering && m_wantsPauseButton);
}

} // namespace mw
