#include "editor/analysis/tuning/tune_controls.h"

#include "editor/ui/boxes.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/message.h"
#include "engine/words/bot_words.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace mw {
namespace {

struct NamedRate {
    const char* word;
    double rate;
};

constexpr std::array<NamedRate, 4> namedRates{{{translatable("Gentle"), 0.85},
                                               {translatable("Fair"), TunePicker::fairRate},
                                               {translatable("Hard"), 0.4},
                                               {translatable("Brutal"), 0.15}}};

} // namespace

QToolButton* makeTuneButton(const QString& name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setProperty("role", "chip");
    return button;
}

TunePicker::TunePicker(const QString& name) : m_percent(new QLineEdit) {
    setProperty("role", "tunePicker");
    QBoxLayout* row = makeRow(this, {new QLabel(tr("Make it"))}, noMargins, 3);
    for (const NamedRate& named : namedRates) {
        const QString help = tr("The regular bot clears the round in %1 of its games.").arg(percentText(named.rate));
        QToolButton* button = makeTuneButton(name + named.word, mw::tr(named.word), help);
        connect(button, &QToolButton::clicked, this, [this, rate = named.rate] { emit picked(rate); });
        row->addWidget(button);
        m_presets << button;
    }
    m_percent->setObjectName(name + "Percent");
    m_percent->setAccessibleName(tr("Clear rate in percent"));
    m_percent->setToolTip(tr("Type how often the regular bot should clear the round, and press Enter."));
    m_percent->setPlaceholderText(tr("or %"));
    m_percent->setValidator(new QRegularExpressionValidator(QRegularExpression("(100|[0-9]{1,2})%?"), this));
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance("100%") + 16);
    connect(m_percent, &QLineEdit::returnPressed, this,
            [this] { emit picked(m_percent->text().remove('%').toInt() / 100.0); });
    row->addWidget(m_percent);
}

void TunePicker::showRate(double rate) {
    const int percent = qRound(rate * 100);
    for (qsizetype place = 0; place < m_presets.size(); ++place) {
        m_presets[place]->setCheckable(true);
        m_presets[place]->setChecked(qRound(namedRates[place].rate * 100) == percent);
    }
    m_percent->setText(QString::number(percent) + '%');
}

TuneCurve::TuneCurve() {
    setObjectName("tuneCurve");
    setAccessibleName(tr("The clear rate wanted of each level"));
    setToolTip(tr("Drag a level up to make it easier, or down to make it harder. The arrow keys do the same.\n"
                  "Delete puts it back on the line between its neighbors."));
    setCursor(Qt::SizeVerCursor);
    setMinimumHeight(165);
    connect(this, &RoundChart::roundPicked, this, [this](int round) { setRounds(lastRound(), round); });
}

void TuneCurve::setLevels(int count, int chosen) {
    if (count != lastRound())
        m_pins = {{1, 0.9}, {count, 0.3}};
    setRounds(count, chosen);
}

double TuneCurve::rateOf(int round) const {
    const auto next = m_pins.lower_bound(round);
    if (next->first == round)
        return next->second;
    const auto last = std::prev(next);
    const double along = static_cast<double>(round - last->first) / (next->first - last->first);
    return std::round(100 * std::lerp(last->second, next->second, along)) / 100;
}

QPointF TuneCurve::pointOf(int round, double rate) const {
    return {middleOf(round), yOfRate(rate)};
}

void TuneCurve::showMeasured(std::map<int, Measured> measured) {
    m_measured = std::move(measured);
    update();
}

void TuneCurve::pinChosen(double rate) {
    m_pins[chosenRound()] = std::clamp(std::round(rate * 100) / 100, 0.01, 0.99);
    update();
}

void TuneCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRateScale(painter);
    const QPen wantedPen(look::accent, 2);
    const QPen beforePen(look::muted, 1.5, Qt::DotLine);
    int x = paintLegendEntry(painter, 8, wantedPen,
                             tr("Wanted (level %1: %2)").arg(chosenRound()).arg(percentText(rateOf(chosenRound()))));
    x = paintLegendEntry(painter, x, beforePen, tr("Before"));
    x = paintLegendEntry(painter, x, QPen(look::success, 5, Qt::SolidLine, Qt::FlatCap), tr("Tuned"));
    paintLegendEntry(painter, x, QPen(look::error, 5, Qt::SolidLine, Qt::FlatCap), tr("Out of reach"));

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF before;
    for (const auto& [round, measured] : m_measured)
        before << pointOf(round, measured.before);
    painter.setPen(beforePen);
    painter.drawPolyline(before);
    QPolygonF wanted;
    for (int round = 1; round <= lastRound(); ++round)
        wanted << pointOf(round, rateOf(round));
    painter.setPen(wantedPen);
    painter.drawPolyline(wanted);
    for (int round = 1; round <= lastRound(); ++round) {
        const bool isPinned = m_pins.contains(round);
        painter.setBrush(isPinned ? look::accent : look::desk);
        painter.drawEllipse(wanted[round - 1], isPinned ? 5 : 3, isPinned ? 5 : 3);
    }
    for (const auto& [round, measured] : m_measured)
        painter.fillRect(QRectF(pointOf(round, measured.after) - QPointF(7, 1.5), QSizeF(14, 3)),
                         measured.isReached ? look::success : look::error);
}

void TuneCurve::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position().y();
    RoundChart::mousePressEvent(event);
}

void TuneCurve::mouseMoveEvent(QMouseEvent* event) {
    // A click only picks a level, even if the hand shakes.
    m_isDragged = m_isDragged || std::abs(event->position().y() - m_pressedAt) > 3;
    if (m_isDragged)
        pinChosen((area().bottom() - event->position().y()) / area().height());
}

void TuneCurve::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_isDragged, false))
        emit reshaped();
}

void TuneCurve::keyPressEvent(QKeyEvent* event) {
    constexpr double keyStep = 0.05;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        pinChosen(rateOf(chosenRound()) + (event->key() == Qt::Key_Up ? keyStep : -keyStep));
    else if (event->key() == Qt::Key_Delete && chosenRound() != 1 && chosenRound() != lastRound())
        m_pins.erase(chosenRound());
    else
        return RoundChart::keyPressEvent(event);
    emit reshaped();
}

} // namespace mw
