#include "app/shell/screens/level_map.h"

#include "app/play/plate.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/screen.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"
#include "engine/words/goal_words.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mw {
namespace {

constexpr int mapGap = 8;
constexpr int mapHeadingHeight = 36;
constexpr int mapTilePadding = 7;
constexpr int mapTileLineHeight = 22;

/// `share` is the letters' part of the box's height.
void paintMapText(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text, const QColor& color,
                  qreal share, bool isBold = false) {
    painter.setFont(plateFont(share * box.height(), isBold ? QFont::Bold : QFont::Normal));
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(legible(text), Qt::ElideRight, box.width()));
}

QString faultInBrief(const LevelChoice& choice) {
    return choice.level ? LevelMap::tr("Needs mending") : LevelMap::tr("Cannot be read");
}

void paintStanding(QPainter& painter, const QRect& line, const LevelChoice& choice, const Standing& standing) {
    if (!choice.course) {
        paintMapText(painter, line, Qt::AlignLeft, faultInBrief(choice), look::error, 0.55);
        return;
    }
    if (choice.hasMoreLevels) {
        paintMapText(painter, line, Qt::AlignLeft, standing.medalCount(), look::muted, 0.55);
        return;
    }
    const int side = line.height() - 3;
    for (int index = 0; index < standing.medalsOffered; ++index)
        paintMedal(painter, QRectF(line.left() + index * (side + 1), line.top() + 2, side, side), allMedals[index],
                   hasMedal(standing.record.medals, allMedals[index]));
    if (standing.record.best)
        paintMapText(painter, line, Qt::AlignRight, markText(*standing.record.best), look::text, 0.55);
}

} // namespace

LevelMap::LevelMap(const Profile& profile) : m_profile(profile), m_theme(themeOrDefault(profile.settings().theme)) {
    setObjectName("levelMap");
    setAccessibleName(tr("Levels"));
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Otherwise the tiles' size and the bar's presence would each depend on the other.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(mapHeadingHeight);
}

void LevelMap::setSections(std::vector<Section> sections, const LevelChoice& wanted) {
    const std::vector<MapTile> old = std::exchange(m_tiles, {});
    m_headings.clear();
    for (Section& section : sections) {
        const int first = count();
        for (LevelChoice& choice : section.choices) {
            if (choice.isSameAs(wanted))
                m_chosen = count();
            const bool isUnchanged =
                count() < std::ssize(old) && choice.level && choice.level == old[count()].choice.level;
            m_tiles.push_back({.choice = std::move(choice), .picture = isUnchanged ? old[count()].picture : QImage()});
        }
        m_headings.push_back({section.heading, section.remark, first, count()});
    }
    layOut();
    choose(m_chosen);
}

int LevelMap::grown(int pixels) const {
    return qRound(pixels * scaleOf(*this));
}

void LevelMap::layOut() {
    const int room = viewport()->width();
    const int columns = std::max(1, room / std::clamp(room / 6, 136, grown(200)));
    const int pitch = room / columns;
    const QSize size(pitch - mapGap, pitch * 2 / 3 + 2 * grown(mapTileLineHeight) + mapTilePadding);
    int top = 0;
    for (Heading& heading : m_headings) {
        heading.box = {2, top, columns * pitch - mapGap - 4, grown(mapHeadingHeight)};
        top += grown(mapHeadingHeight);
        for (int index = heading.first; index < heading.end; ++index) {
            const int column = (index - heading.first) % columns;
            m_tiles[index].box = {QPoint(column * pitch, top), size};
            if (column == columns - 1 || index == heading.end - 1)
                top += size.height() + mapGap;
        }
    }
    verticalScrollBar()->setRange(0, top - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void LevelMap::resizeEvent(QResizeEvent*) {
    layOut();
    revealChosen();
}

QRect LevelMap::boxOf(int index) const {
    return m_tiles[index].box.translated(0, -verticalScrollBar()->value());
}

LevelMap::MapTile& LevelMap::readTile(int index) {
    MapTile& tile = m_tiles[index];
    tile.choice.read();
    if (!tile.standing)
        tile.standing = standingOf(m_profile, tile.choice);
    return tile;
}

void LevelMap::choose(int index) {
    m_chosen = std::clamp(index, 0, count() - 1);
    const MapTile& tile = readTile(m_chosen);
    QString standing = faultInBrief(tile.choice);
    if (tile.choice.course)
        standing =
            tile.choice.hasMoreLevels ? chosenStanding().medalCount() : medalsInWords(chosenStanding().record.medals);
    setAccessibleDescription(tr("%1: %2").arg(tile.choice.title, standing));
    revealChosen();
    viewport()->update();
    emit chosenChanged();
}

// With a heading's room on both sides, since the keys alone would never bring one into view.
void LevelMap::revealChosen() {
    if (m_tiles.empty())
        return;
    const QRect box = m_tiles[m_chosen].box;
    const int least = box.bottom() + mapGap + grown(mapHeadingHeight) - viewport()->height();
    verticalScrollBar()->setValue(
        std::min(std::max(verticalScrollBar()->value(), least), box.top() - grown(mapHeadingHeight)));
}

int LevelMap::tileInNextRow(int step) const {
    const QRect from = m_tiles[m_chosen].box;
    const auto offset = [&](int index) { return std::abs(m_tiles[index].box.left() - from.left()); };
    int nearest = m_chosen;
    for (int index = m_chosen; index >= 0 && index < count(); index += step) {
        const int top = m_tiles[index].box.top();
        if (top == from.top())
            continue;
        if (nearest != m_chosen && top != m_tiles[nearest].box.top())
            break;
        if (nearest == m_chosen || offset(index) < offset(nearest))
            nearest = index;
    }
    return nearest;
}

int LevelMap::firstOfNextSection(int step) const {
    int nearest = m_chosen;
    for (const Heading& heading : m_headings)
        if (heading.first < heading.end &&
            (step < 0 ? heading.first < m_chosen : heading.first > m_chosen && nearest == m_chosen))
            nearest = heading.first;
    return nearest;
}

void LevelMap::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return choose(m_chosen - 1);
    case Qt::Key_Right:
        return choose(m_chosen + 1);
    case Qt::Key_Up:
        return choose(tileInNextRow(-1));
    case Qt::Key_PageUp:
        return choose(firstOfNextSection(-1));
    case Qt::Key_PageDown:
        return choose(firstOfNextSection(1));
    case Qt::Key_Home:
        return choose(0);
    case Qt::Key_End:
        return choose(count() - 1);
    case Qt::Key_Down:
        if (const int below = tileInNextRow(1); below != m_chosen)
            choose(below);
        else if (!event->isAutoRepeat())
            emit leftAtBottom();
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!event->isAutoRepeat())
            emit confirmed();
        return;
    default:
        event->ignore();
    }
}

std::optional<int> LevelMap::tileAt(QPoint point) const {
    for (int index = 0; index < count(); ++index)
        if (boxOf(index).contains(point))
            return index;
    return std::nullopt;
}

void LevelMap::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> index = tileAt(event->position().toPoint());
    if (!index)
        return;
    // The tile must stay under the pointer for a second click.
    const int scrolled = verticalScrollBar()->value();
    choose(*index);
    verticalScrollBar()->setValue(scrolled);
}

void LevelMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && tileAt(event->position().toPoint()) == m_chosen)
        emit confirmed();
}

void LevelMap::paintEvent(QPaintEvent* event) {
    constexpr std::chrono::milliseconds longestPaint(12);
    m_paintDeadline.setRemainingTime(longestPaint);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Heading& heading : m_headings)
        paintHeading(painter, heading);
    for (int index = 0; index < count(); ++index)
        if (boxOf(index).intersects(event->rect()))
            paintTile(painter, index);
}

void LevelMap::paintHeading(QPainter& painter, const Heading& heading) const {
    const QRect box = heading.box.translated(0, -verticalScrollBar()->value());
    paintMapText(painter, box, Qt::AlignRight, heading.remark, look::muted, 0.36);
    const int taken = painter.fontMetrics().horizontalAdvance(heading.remark) + mapGap;
    paintMapText(painter, box.adjusted(0, 0, -taken, 0), Qt::AlignLeft, heading.text, look::text, 0.58, true);
}

void LevelMap::paintTile(QPainter& painter, int index) {
    const QRect box = boxOf(index);
    const bool isChosen = index == m_chosen;
    painter.setPen(isChosen ? QPen(hasFocus() ? look::accent : look::muted, 3) : QPen(Qt::NoPen));
    painter.setBrush(isChosen ? look::frame : look::panel);
    painter.drawRoundedRect(QRectF(box).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);

    const QRect inside = box.adjusted(mapTilePadding, mapTilePadding, -mapTilePadding, -mapTilePadding);
    const QRect picture = inside.adjusted(0, 0, 0, -2 * grown(mapTileLineHeight));
    const QRect line(inside.left(), picture.bottom() + 2, inside.width(), grown(mapTileLineHeight));
    if (m_paintDeadline.hasExpired() && m_tiles[index].picture.size() != picture.size() * devicePixelRatioF()) {
        QTimer::singleShot(0, this, [this, box] { viewport()->update(box); });
        return;
    }
    MapTile& tile = readTile(index);
    paintPicture(painter, tile, picture);
    paintMapText(painter, line, Qt::AlignLeft, tile.choice.title, look::text, box.width() < 170 ? 0.64 : 0.72, true);
    paintStanding(painter, line.translated(0, grown(mapTileLineHeight) - 2), tile.choice, *tile.standing);
}

void LevelMap::paintPicture(QPainter& painter, MapTile& tile, const QRect& box) const {
    if (!tile.choice.level) {
        namedIcon("error").paint(&painter, QRect(box.center() - QPoint(16, 16), QSize(32, 32)));
        return;
    }
    if (tile.picture.size() != box.size() * devicePixelRatioF())
        tile.picture = renderLevel(*tile.choice.level, box.size(), devicePixelRatioF(), m_theme);
    painter.drawImage(box.topLeft(), tile.picture);
    if (!tile.choice.hasMazes())
        return;
    const QRect band(box.left(), box.bottom() + 1 - grown(20), box.width(), grown(20));
    painter.fillRect(band, look::plate);
    paintMapText(painter, band, Qt::AlignHCenter, tr("%1 mazes").arg(tile.choice.course->campaign().levels.size()),
                 look::accent, 0.65, true);
}

} // namespace mw
