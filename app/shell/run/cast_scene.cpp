#include "app/shell/run/run_cards.h"

#include "editor/ui/look.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

constexpr double chaseSeconds = 5;
constexpr double bowSeconds = 30;

/// The same pieces at every paint, each falling at its own pace.
void paintConfetti(QPainter& painter, QSizeF room, const QColor& color, double seconds) {
    constexpr std::array colors{look::accent, look::success, look::error, look::warning, QColor(0x6c, 0xb8, 0xff)};
    QRandomGenerator random(1);
    for (std::size_t piece = 0; piece < 90; ++piece) {
        const double across = random.generateDouble();
        const double pace = 0.5 + random.generateDouble();
        const double down = std::fmod(random.generateDouble() + seconds * pace / 7, 1);
        const double size = pace * room.height() / 120;
        painter.translate(across * room.width() + std::sin(seconds * 2 + across * 50) * size * 2, down * room.height());
        painter.rotate(random.bounded(180) + seconds * 160 * (pace - 1));
        painter.fillRect(QRectF(-size, -size / 2, 2 * size, size),
                         withAlpha(piece % 2 == 0 ? color : colors[piece % colors.size()], 3 * down * (1 - down)));
        painter.resetTransform();
    }
}

QRectF squareAround(QPointF center, double side) {
    return {center - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

CastScene::CastScene(const Settings& settings, std::vector<Sprite> stars, std::optional<QColor> confetti,
                     std::vector<Novelty> cast)
    : m_theme(wornTheme(settings)), m_isStill(settings.reduceMotion || settings.noFlash), m_stars(std::move(stars)),
      m_confetti(confetti), m_cast(std::move(cast)) {
    QStringList names;
    for (const Novelty& member : m_cast)
        names << member.title;
    setAccessibleName(tr("The cast"));
    setAccessibleDescription(names.join(", "));
    // In frames, 30 to a second.
    m_clock.setStartValue(0);
    m_clock.setEndValue(qRound(30 * (chaseSeconds + bowSeconds)));
    m_clock.setDuration(qRound(1000 * (chaseSeconds + bowSeconds)));
    connect(&m_clock, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void CastScene::skipToTheBow() {
    m_clock.setCurrentTime(std::max(m_clock.currentTime(), qRound(1000 * chaseSeconds)));
}

void CastScene::showEvent(QShowEvent*) {
    m_isStill ? m_clock.setCurrentTime(m_clock.duration()) : m_clock.start();
    if (m_cast.empty())
        skipToTheBow();
}

void CastScene::mousePressEvent(QMouseEvent* event) {
    skipToTheBow();
    event->ignore();
}

void CastScene::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double seconds = m_clock.currentTime() / 1000.0;
    seconds < chaseSeconds ? paintChase(painter, seconds) : paintBow(painter, seconds - chaseSeconds);
}

void CastScene::paintActor(QPainter& painter, const QRectF& box, Sprite sprite, double seconds, int place) const {
    const int frame = static_cast<int>(seconds * 12) + place;
    if (auto* ghost = std::get_if<GhostSprite>(&sprite))
        *ghost = {ghost->personality, ghost->facing, ghost->look, frame % GhostSprite::swayFrames, ghost->color};
    else if (auto* fish = std::get_if<PlayerSprite>(&sprite); fish != nullptr && !m_isStill)
        fish->mouth = std::abs(frame % (2 * PlayerSprite::widestMouth) - PlayerSprite::widestMouth);
    const double hop = m_isStill ? 0 : std::abs(std::sin(seconds * 3 - place * 0.5)) * box.height() / 14;
    drawSprite(painter, box.translated(0, -hop), sprite, m_theme);
}

void CastScene::paintChase(QPainter& painter, double seconds) const {
    // The stars flee to an energizer at the right. Then all turn round.
    const double side = std::min(width() / 5.5, height() / 3.0);
    const double beforeTurn = 1 - 2 * seconds / chaseSeconds;
    const double lead = width() - side - std::abs(beforeTurn) * (width() + side);
    const auto boxAt = [&](double x) { return squareAround({x, height() / 2.0}, side); };
    const Direction facing = beforeTurn > 0 ? Direction::Right : Direction::Left;
    for (int dot = 0; beforeTurn > 0 && width() - side - dot * side / 2 > lead; ++dot)
        drawSprite(painter, squareAround(boxAt(width() - side - dot * side / 2).center(), dot == 0 ? side : side / 3),
                   EnergizerSprite{}, m_theme);
    painter.setPen(QPen(m_theme.wall, side / 24));
    painter.setBrush(m_theme.wallFill);
    for (const double top : {height() / 2.0 - 1.2 * side, height() / 2.0 + 0.7 * side})
        painter.drawRoundedRect(QRectF(side / 24, top, width() - side / 12, side / 2), side / 4, side / 4);
    int place = 0;
    for (const Sprite& star : m_stars) {
        PlayerSprite fish = std::get<PlayerSprite>(star);
        fish.facing = facing;
        paintActor(painter, boxAt(lead - place++ * side * 0.7), fish, 2 * seconds, 0);
    }
    for (const Novelty& member : m_cast) {
        GhostSprite ghost = std::get<GhostSprite>(std::get<Sprite>(member.picture));
        ghost.facing = facing;
        ghost.look = beforeTurn > 0 ? GhostLook::Normal : GhostLook::Frightened;
        if (const double x = lead - ++place * side * 0.7; x > -side)
            paintActor(painter, boxAt(x), ghost, 2 * seconds, place);
    }
}

void CastScene::paintBow(QPainter& painter, double seconds) const {
    const auto arrived = [seconds](double at) {
        return QEasingCurve(QEasingCurve::OutBack).valueForProgress((seconds - at) / 0.4);
    };
    const int count = static_cast<int>(m_cast.size());
    const int rows = (count + 5) / 6;
    const int columns = rows > 0 ? (count + rows - 1) / rows : 1;
    const QSizeF cell(width() / std::max<double>(columns, 4), height() / (rows + 2.0));
    const QRectF spot(0, 0, width(), height() - rows * cell.height());
    QRadialGradient light(spot.center(), std::min(spot.width(), spot.height()) / 2);
    light.setStops({{0, withAlpha(m_confetti.value_or(look::text), 0.4)}, {1, Qt::transparent}});
    painter.fillRect(squareAround(spot.center(), 2 * light.radius()), light);
    if (m_confetti)
        paintConfetti(painter, size(), *m_confetti, seconds);
    const auto stars = static_cast<double>(m_stars.size());
    const double side = std::min(spot.width() / (stars + 0.3), spot.height() * 0.85);
    for (int place = 0; place < stars; ++place)
        paintActor(painter,
                   squareAround(spot.center() + QPointF((place - (stars - 1) / 2) * side, 0), side * arrived(0)),
                   m_stars[place], seconds, place);
    painter.setFont(displayFont(std::min(cell.width() / 6.5, cell.height() / 6)));
    painter.setPen(look::text);
    for (int place = 0; place < count && arrived(0.3 + place * 0.2) > 0; ++place) {
        const int row = place / columns;
        const double left =
            width() / 2.0 + (place % columns - std::min(columns, count - row * columns) / 2.0) * cell.width();
        const QRectF box(QPointF(left, spot.bottom() + row * cell.height()), cell);
        const double ghostSide = std::min(cell.width(), cell.height() * 0.75);
        paintActor(painter,
                   squareAround(box.center() - QPointF(0, cell.height() / 8), ghostSide * arrived(0.3 + place * 0.2)),
                   std::get<Sprite>(m_cast[place].picture), seconds, place);
        painter.drawText(box.adjusted(0, (cell.height() * 0.75 + ghostSide) / 2 - ghostSide / 20, 0, 0),
                         Qt::AlignHCenter,
                         painter.fontMetrics().elidedText(m_cast[place].title, Qt::ElideRight, qRound(cell.width())));
    }
}

} // namespace mw
