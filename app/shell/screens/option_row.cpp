#include "app/shell/screens/option_row.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"
#include "engine/render/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr int optionArrowWidth = 32;

constexpr qreal optionFadedAlpha = 60 / 255.0;

} // namespace

OptionRow::OptionRow(const QString& name, QStringList choices, int chosen)
    : m_choices(std::move(choices)), m_chosen(std::clamp(chosen, 0, lastChoice())) {
    setText(name);
    allowShrinking(*this, 26);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this] { cycle(1); });
    announce();
}

QSize OptionRow::sizeHint() const {
    return QSize(0, 36) * scaleOf(*this);
}

void OptionRow::renameChosen(const QString& name) {
    m_choices[m_chosen] = name;
    announce();
    update();
}

void OptionRow::announce() {
    setAccessibleName(tr("%1: %2").arg(text(), m_choices[m_chosen]));
}

void OptionRow::choose(int index) {
    index = std::clamp(index, 0, lastChoice());
    if (std::exchange(m_chosen, index) == index)
        return;
    announce();
    update();
    emit chosen(index);
}

void OptionRow::cycle(int step) {
    choose((m_chosen + step + lastChoice() + 1) % (lastChoice() + 1));
}

void OptionRow::step(int step) {
    m_isGauge ? choose(m_chosen + step) : cycle(step);
}

void OptionRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        // A held key must not flip a switch to and fro.
        if (m_isGauge || !event->isAutoRepeat())
            step(key == Qt::Key_Left ? -1 : 1);
    } else if (isEnterKey(key)) {
        cycle(1);
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void OptionRow::mousePressEvent(QMouseEvent* event) {
    const int x = qRound(event->position().x() / scaleOf(*this));
    const QRect value = valueArea();
    m_isDragging = false;
    if (event->button() != Qt::LeftButton || x < value.left())
        return;
    if (x < value.left() + optionArrowWidth) {
        step(-1);
    } else if (!m_isGauge || x > value.right() - optionArrowWidth) {
        step(1);
    } else if (x <= gaugeArea().right() + 6) {
        m_isDragging = true;
        mouseMoveEvent(event);
    }
}

void OptionRow::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging && event->buttons().testFlag(Qt::LeftButton))
        choose(
            qRound((event->position().x() / scaleOf(*this) - gaugeArea().left()) / gaugeArea().width() * lastChoice()));
}

QRect OptionRow::valueArea() const {
    const QSize room = size() / scaleOf(*this);
    return {room.width() - m_valueWidth - 4, 0, m_valueWidth, room.height()};
}

QRect OptionRow::gaugeArea() const {
    return {valueArea().left() + optionArrowWidth + 4, valueArea().height() / 2 - 3, 112, 6};
}

void OptionRow::paintEvent(QPaintEvent*) {
    ScaledPainter painter(*this);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? look::accent : look::frame);
    if (hasFocus() || underMouse())
        painter.drawRoundedRect(painter.room(), 9, 9);

    painter.setFont(displayFont(17));
    const QColor ink = hasFocus() ? look::desk : look::text;
    painter.setPen(ink);
    painter.drawText(painter.room().adjusted(14, 0, 0, 0), Qt::AlignVCenter, text());
    paintValue(painter, ink, hasFocus() ? look::desk : look::accent);
}

void OptionRow::paintValue(QPainter& painter, const QColor& ink, const QColor& fill) const {
    const QRect value = valueArea().adjusted(optionArrowWidth, 0, -optionArrowWidth, 0);
    painter.drawText(value, Qt::AlignVCenter | (m_isGauge ? Qt::AlignRight : Qt::AlignHCenter),
                     painter.fontMetrics().elidedText(m_choices[m_chosen], Qt::ElideRight, value.width()));

    const QPointF middle = QRectF(value).center();
    for (const int side : {-1, 1}) {
        const bool atEnd = m_isGauge && m_chosen == (side < 0 ? 0 : lastChoice());
        const QColor arrow = hasFocus() ? ink : look::muted;
        const QPointF tip = middle + QPointF(side * (value.width() + optionArrowWidth + 4) / 2.0, 0);
        painter.setPen(
            QPen(atEnd ? withAlpha(arrow, optionFadedAlpha) : arrow, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({tip + QPointF(-5 * side, -5), tip, tip + QPointF(-5 * side, 5)}));
    }
    if (!m_isGauge)
        return;
    QRectF bar = gaugeArea();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, optionFadedAlpha));
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(bar.width() * m_chosen / lastChoice());
    painter.setBrush(fill);
    painter.drawRoundedRect(bar, 3, 3);
    painter.drawEllipse(QPointF(bar.right(), bar.center().y()), 6, 6);
}

OptionRow* makeSettingRow(Profile& profile, const char* id, const QString& name, const QStringList& choices,
                          const std::function<int(const Settings&)>& chosen,
                          const std::function<void(Settings&, int)>& store) {
    auto* row = new OptionRow(name, choices, chosen(profile.settings()));
    row->setObjectName(id);
    QObject::connect(row, &OptionRow::chosen, &profile, [&profile, store](int index) {
        Settings settings = profile.settings();
        store(settings, index);
        profile.setSettings(settings);
    });
    QObject::connect(&profile, &Profile::settingsChanged, row, [&profile, row, chosen] {
        const QSignalBlocker silence(row);
        row->choose(chosen(profile.settings()));
    });
    return row;
}

OptionRow* makeDifficultyRow(Profile& profile, QLabel* help) {
    OptionRow* row = makeSettingRow(profile, "difficulty", tr("Difficulty"),
                                    {nameOf(Difficulty::Relaxed), nameOf(Difficulty::Normal), nameOf(Difficulty::Hard)},
                                    &Settings::difficulty);
    if (help != nullptr) {
        const QStringList texts{tr("Slower ghosts and longer fright. First medal only, and no score list."),
                                tr("After a game over, continue from that maze."),
                                tr("Faster ghosts, shorter fright, and its own score list.")};
        help->setText(texts[row->chosenIndex()]);
        QObject::connect(row, &OptionRow::chosen, help, [help, texts](int index) { help->setText(texts[index]); });
    }
    return row;
}

} // namespace mw
