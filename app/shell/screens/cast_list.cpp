#include "app/shell/screens/cast_list.h"

#include "app/play/plate.h"
#include "app/shell/screens/screen.h"
#include "engine/render/sprites.h"

#include <QMouseEvent>

namespace mw {
namespace {

constexpr int castSize = personalityKeys.size();
constexpr int castPitch = 64;
constexpr int castCaptionHeight = 42;

std::array<std::array<QString, 2>, castSize> introductions() {
    return {{{CastList::tr("The hunter"), CastList::tr("goes straight for you")},
             {CastList::tr("The ambusher"), CastList::tr("aims at where you are heading")},
             {CastList::tr("The flanker"), CastList::tr("closes in opposite the hunter")},
             {CastList::tr("The wanderer"), CastList::tr("comes near, then loses its nerve")}}};
}

} // namespace

void CastList::setTheme(const QString& themeId) {
    m_themeId = themeId;
    update();
}

CastList::CastList() {
    letShrink(*this, castPitch / 2 + castCaptionHeight);
    setMouseTracking(true);
    QStringList spoken;
    for (const auto& [name, habit] : introductions())
        spoken << name + ' ' + habit;
    setAccessibleName(tr("The ghosts"));
    setAccessibleDescription(spoken.join(". "));
    connect(&m_turn, &QTimer::timeout, this, [this] { introduce((m_introduced + 1) % castSize); });
    introduce(0);
}

QSize CastList::sizeHint() const {
    return {castSize * castPitch, castPitch + castCaptionHeight};
}

void CastList::introduce(int member) {
    m_introduced = member;
    m_turn.start(std::chrono::seconds(3));
    update();
}

QRectF CastList::boxOf(int member) const {
    const qreal side = height() - castCaptionHeight;
    return {width() / 2.0 + (member - castSize / 2.0) * side, 0, side, side};
}

void CastList::mouseMoveEvent(QMouseEvent* event) {
    for (int member = 0; member < castSize; ++member)
        if (boxOf(member).contains(event->position()))
            introduce(member);
}

void CastList::paintEvent(QPaintEvent*) {
    const Theme theme = themeOrDefault(m_themeId);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int member = 0; member < castSize; ++member) {
        const qreal inset = member == m_introduced ? 0 : boxOf(member).width() * 10 / castPitch;
        const Direction gaze = member == m_introduced  ? Direction::None
                               : member < m_introduced ? Direction::Right
                                                       : Direction::Left;
        drawSprite(painter, boxOf(member).adjusted(inset, inset, -inset, -inset),
                   GhostSprite{static_cast<Personality>(member), gaze}, theme);
    }
    const auto [name, habit] = introductions()[m_introduced];
    const QRect caption = rect().adjusted(0, height() - castCaptionHeight, 0, 0);
    painter.setFont(plateFont(15, QFont::Bold));
    painter.setPen(theme.ghosts[m_introduced]);
    painter.drawText(caption, Qt::AlignHCenter | Qt::AlignTop, name);
    painter.setFont(plateFont(14));
    painter.setPen(look::text);
    painter.drawText(caption, Qt::AlignHCenter | Qt::AlignBottom, habit);
}

} // namespace mw
