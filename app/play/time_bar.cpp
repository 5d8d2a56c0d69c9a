#include "app/play/time_bar.h"

#include "app/play/game_loop.h"
#include "app/play/input/key_bindings.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"
#include "engine/words/goal_words.h"

#include <QAbstractSlider>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr Qt::Key holdKey = Qt::Key_Space, rewindKey = Qt::Key_R, stepBackKey = Qt::Key_Comma,
                  stepOnKey = Qt::Key_Period, rateKey = Qt::Key_V, invulnerableKey = Qt::Key_I,
                  autopilotKey = Qt::Key_O, takeOverKey = Qt::Key_T, markKey = Qt::Key_X, gifKey = Qt::Key_E;
constexpr Ticks rewindStride = 2;
constexpr Ticks skipStride = 5 * ticksPerSecond;

/// A lone comma or period is too small to read.
QString spelledKey(QKeyCombination keys) {
    QString name = keyName(keys);
    return name.replace(',', mw::tr("Comma")).replace('.', mw::tr("Period")).replace('&', "&&");
}

} // namespace

/// A game's length in ticks, with its deaths and new rounds marked. In a replay, a stretch can be chosen.
class Scrubber : public QAbstractSlider {
public:
    explicit Scrubber(QWidget* parent) : QAbstractSlider(parent) {
        setObjectName("scrubber");
        setAccessibleName(mw::tr("Position in the game"));
        setToolTip(mw::tr("Red dots are deaths, and white lines are new rounds."));
        setOrientation(Qt::Horizontal);
        setFocusPolicy(Qt::NoFocus);
        setFixedHeight(20);
    }

    void present(const Run& run) {
        const QSignalBlocker quiet(this);
        m_markers = run.timeline().markers();
        m_takesMarks = run.kind() == RunKind::Replay;
        if (!m_takesMarks)
            m_marks.clear();
        setRange(0, run.timeline().length());
        setValue(run.timeline().now());
    }

    /// Marks one end of a stretch at the present tick. A third mark clears the stretch.
    void mark() {
        if (m_marks.size() == 2)
            m_marks.clear();
        else
            m_marks.push_back(value());
        update();
    }

    void clearMarks() {
        m_marks.clear();
        m_isDraggingMark = false;
        update();
    }

    std::size_t markCount() const { return m_marks.size(); }

    Stretch stretch() const {
        if (m_marks.empty())
            return {0, maximum()};
        const auto [from, to] = std::ranges::minmax(m_marks);
        return {from, from == to ? maximum() : to};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto stroke = [&](const QColor& color, qreal thickness, QPointF from, QPointF to) {
            painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap));
            from == to ? painter.drawPoint(from) : painter.drawLine(from, to);
        };
        if (!m_marks.empty())
            painter.fillRect(QRectF(placeOf(stretch().from) - QPointF(1, 9), placeOf(stretch().to) + QPointF(1, 9)),
                             withAlpha(look::accent, 0.35));
        stroke(look::muted.darker(), 4, placeOf(0), placeOf(std::max(1, maximum())));
        stroke(look::muted, 4, placeOf(0), placeOf(value()));
        for (const TimelineMarker& marker : m_markers) {
            const QPointF place = placeOf(marker.tick);
            if (marker.event == Event::Caught)
                stroke(look::error, 9, place, place);
            else
                stroke(look::text, 2, place - QPointF(0, 7), place + QPointF(0, 7));
        }
        stroke(look::accent, 14, placeOf(value()), placeOf(value()));
    }

    void mousePressEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        m_isDraggingMark = m_takesMarks && event->modifiers().testFlag(Qt::ShiftModifier);
        if (m_isDraggingMark)
            m_marks = {value(), value()};
        setSliderDown(true);
        update();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - inset, width() - 2 * inset));
        if (m_isDraggingMark && !m_marks.empty())
            m_marks.back() = value();
    }

    void mouseReleaseEvent(QMouseEvent*) override {
        setSliderDown(false);
        m_isDraggingMark = false;
    }

private:
    static constexpr int inset = 8;

    QPointF placeOf(Ticks tick) const {
        return {inset + qreal(width() - 2 * inset) * tick / std::max(1, maximum()), height() / 2.0};
    }

    std::vector<TimelineMarker> m_markers;
    std::vector<Ticks> m_marks;
    bool m_takesMarks = false;
    bool m_isDraggingMark = false;
};

TimeBar::TimeBar(GameLoop& loop, QWidget& view, QWidget* parent)
    : QFrame(parent), m_loop(loop), m_row(new QHBoxLayout), m_scrubber(new Scrubber(this)), m_status(new QLabel(this)),
      m_warning(new QLabel(this)) {
    setObjectName("timeBar");
    m_status->setObjectName("timeStatus");
    m_status->setFixedWidth(240);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_warning->setObjectName("timeWarning");
    m_warning->setAlignment(Qt::AlignCenter);
    m_warning->hide();
    makeColumn(this, {m_warning, makeRow(nullptr, {{m_scrubber, 1}, m_status}), m_row}, {10, 4, 10, 6}, 4);
    m_row->addStretch();
    addButtons();
    m_row->addStretch();

    m_rewind.setTimerType(Qt::PreciseTimer);
    m_rewind.setInterval(1000 / ticksPerSecond);
    connect(&m_rewind, &QTimer::timeout, this, [this] { m_loop.seek(m_loop.run()->timeline().now() - rewindStride); });
    connect(m_scrubber, &Scrubber::valueChanged, this, [this](Ticks tick) {
        m_loop.pause();
        m_loop.seek(tick);
    });
    connect(&loop, &GameLoop::drawn, this, &TimeBar::refresh);
    connect(&loop, &GameLoop::paused, this, &TimeBar::refresh);
    connect(&loop, &GameLoop::started, this, [this] {
        setWarning({});
        m_scrubber->clearMarks();
    });
    connect(m_scrubber, &Scrubber::sliderPressed, this, &TimeBar::refresh);
    view.installEventFilter(this);
    hide();
}

void TimeBar::addButtons() {
    const auto add = [this](const char* name, const QString& label, Qt::Key key, auto action) {
        QToolButton* button = addButton(name, label, key);
        connect(button, &QToolButton::clicked, this, action);
        connect(button, &QToolButton::clicked, this, &TimeBar::refresh);
        return button;
    };
    QToolButton* rewind = addButton("rewind", tr("Rewind"), rewindKey);
    rewind->setToolTip(tr("Hold to go back in time"));
    connect(rewind, &QToolButton::pressed, this, &TimeBar::beginRewind);
    connect(rewind, &QToolButton::released, this, &TimeBar::endRewind);
    add("stepBack", tr("Step back"), stepBackKey, [this] { m_loop.stepBack(); })->setAutoRepeat(true);
    add("hold", tr("Pause"), holdKey, [this] { togglePause(); });
    add("stepOn", tr("Step on"), stepOnKey, [this] { m_loop.stepOn(); })->setAutoRepeat(true);
    add("rate", {}, rateKey, [this] { cycleRate(); })->setMinimumWidth(92);
    add("invulnerable", tr("Invulnerable"), invulnerableKey, [this](bool on) {
        m_loop.run()->setInvulnerable(on);
    })->setCheckable(true);
    add("autopilot", tr("Autopilot"), autopilotKey, [this](bool on) {
        m_loop.run()->setAutopilot(on);
    })->setCheckable(true);
    add("takeOver", tr("Take over"), takeOverKey, [this] { emit takeOverRequested(); });
    add("mark", {}, markKey, [this] {
        m_scrubber->mark();
    })->setToolTip(tr("Choose a stretch for the GIF. Dragging along the bar with Shift does so too."));
    add("gif", tr("GIF…"), gifKey, [this] {
        emit gifRequested(stretch());
    })->setToolTip(tr("Export the marked stretch, or the whole replay, as a GIF"));
    add("menu", tr("Menu"), Qt::Key_Backspace, [this] { emit menuRequested(); });
}

QToolButton* TimeBar::addButton(const char* name, const QString& label, Qt::Key key) {
    auto* button = makeNamed<QToolButton>(name, this);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMinimumWidth(64);
    m_row->addWidget(button);
    m_buttons[key] = button;
    setLabel(key, label);
    return button;
}

void TimeBar::setLabel(Qt::Key key, const QString& label) {
    m_buttons[key]->setText(tr("%1\n(%2)").arg(label, spelledKey(freeShortcutFor(m_bindings, key))));
    m_buttons[key]->setAccessibleName(label);
}

void TimeBar::setBindings(const KeyBindings& keys) {
    m_bindings = keys;
    for (auto button = m_buttons.cbegin(); button != m_buttons.cend(); ++button)
        setLabel(static_cast<Qt::Key>(button.key()), button.value()->accessibleName());
}

Stretch TimeBar::stretch() const {
    return m_scrubber->stretch();
}

void TimeBar::setWarning(const QString& text) {
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

bool TimeBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        m_rewind.stop();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isPress = event->type() == QEvent::KeyPress;
    if (isPress && !isChord(key.modifiers()) && skip(key.key()))
        return true;
    QToolButton* button = m_buttons.value(key.key());
    if (button == nullptr || !button->isVisible())
        return false;
    const Qt::KeyboardModifiers needed =
        freeShortcutFor(m_bindings, static_cast<Qt::Key>(key.key())).keyboardModifiers();
    if (isPress && ((key.modifiers() & needed) != needed || isChord(key.modifiers() & ~needed)))
        return false;
    if (key.isAutoRepeat() && !button->autoRepeat())
        return true;
    if (key.key() == rewindKey)
        isPress ? beginRewind() : endRewind();
    else if (isPress)
        button->click();
    return true;
}

bool TimeBar::skip(int key) {
    if (isHidden() || m_loop.run()->kind() != RunKind::Replay)
        return false;
    const Timeline& timeline = m_loop.run()->timeline();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_loop.seek(timeline.now() + (key == Qt::Key_Left ? -skipStride : skipStride));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_loop.seek(key == Qt::Key_Home ? 0 : timeline.length());
    else
        return false;
    if (m_loop.run()->isOver())
        m_loop.pause();
    return true;
}

void TimeBar::hideEvent(QHideEvent*) {
    m_rewind.stop();
}

void TimeBar::togglePause() {
    if (m_loop.isRunning()) {
        m_loop.pause();
        return;
    }
    if (m_loop.run()->isOver() && m_loop.run()->kind() == RunKind::Replay)
        m_loop.seek(0);
    if (!m_loop.run()->isOver())
        m_loop.resume();
}

void TimeBar::beginRewind() {
    m_resumesAfterRewind = m_loop.isRunning() || m_loop.run()->isOver();
    m_rewind.start();
    m_loop.stepBack();
}

void TimeBar::endRewind() {
    if (!m_rewind.isActive())
        return;
    m_rewind.stop();
    m_resumesAfterRewind ? m_loop.resume() : refresh();
}

void TimeBar::cycleRate() {
    constexpr std::array rates{100, 50, 25, 10, 400, 200, 100};
    m_loop.setRatePercent(*std::next(std::ranges::find(rates, m_loop.ratePercent())));
}

QString TimeBar::status() const {
    const Run& run = *m_loop.run();
    if (m_rewind.isActive())
        return tr("Rewinding");
    if (run.isOver())
        return run.state().phase == Phase::GameOver ? tr("Game over") : tr("The end");
    if (!m_loop.isRunning())
        return tr("Paused");
    return run.kind() == RunKind::Replay ? tr("Replay") : tr("Playtest");
}

void TimeBar::refresh() {
    if (isHidden() || m_loop.run() == nullptr)
        return;
    const Run& run = *m_loop.run();
    const bool isReplay = run.kind() == RunKind::Replay;
    const Ticks now = run.timeline().now();
    m_scrubber->present(run);
    // Only a designer has a use for ticks.
    m_status->setText(isReplay ? tr("%1 · %2 of %3").arg(status(), formatTime(now), formatTime(run.timeline().length()))
                               : tr("%1 · %2 · tick %3").arg(status(), formatTime(now)).arg(now));
    setLabel(holdKey, m_loop.isRunning() ? tr("Pause") : tr("Play"));
    setLabel(rateKey, tr("Speed %1%").arg(m_loop.ratePercent()));
    m_buttons[invulnerableKey]->setChecked(run.isInvulnerable());
    m_buttons[invulnerableKey]->setVisible(!isReplay);
    m_buttons[autopilotKey]->setChecked(run.isOnAutopilot());
    m_buttons[autopilotKey]->setVisible(!isReplay);
    setLabel(markKey, std::array{tr("Mark start"), tr("Mark end"), tr("Unmark")}[m_scrubber->markCount()]);
    m_buttons[markKey]->setVisible(isReplay);
    m_buttons[gifKey]->setVisible(isReplay);
    m_buttons[takeOverKey]->setVisible(isReplay && run.spec().seats() <= 1);
    m_buttons[takeOverKey]->setEnabled(run.state().phase != Phase::GameOver);
}

} // namespace mw
