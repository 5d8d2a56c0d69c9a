#include "editor/panels/campaign/campaign_list.h"

#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr int cardTextLines = 4;
/// Round a card in its cell, and again inside its frame.
constexpr int cardMargin = 6;

void paintCardText(QPainter& painter, QRect line, const LevelCard& card) {
    line.setHeight(painter.fontMetrics().height());
    QFont font = painter.font();
    font.setBold(true);
    for (const auto& [text, color] : {card.title, card.goal, card.rate, card.proof}) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(line, Qt::AlignLeft, painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
        font.setBold(false);
    }
}

void paintBadge(QPainter& painter, QPoint topRight, const LevelCard::Verdict& verdict) {
    QRect badge(QPoint(), painter.fontMetrics().size(0, verdict.text) + QSize(10, 2));
    badge.moveTopRight(topRight);
    painter.setPen(verdict.color);
    painter.drawRoundedRect(badge, 4, 4);
    painter.drawText(badge, Qt::AlignCenter, verdict.text);
}

class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(const CampaignModel& levels, QListView& view)
        : QAbstractItemDelegate(&view), m_levels(levels), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int gap = m_view.isWrapping() ? cardMargin : 2;
        const QRect frame = option.rect.adjusted(cardMargin, gap, -cardMargin, -gap);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? look::frame : look::panel);
        if (index.row() < m_levels.levelCount()) {
            const LevelCard card = m_levels.cardAt(index.row());
            painter->setPen(card.isChosen ? QPen(look::accent, hasFocus ? 2 : 1) : QPen(look::frame));
            painter->drawRoundedRect(frame, 8, 8);
            paintLevel(*painter, frame.marginsRemoved(QMargins() + cardMargin + 2), card);
        } else {
            painter->setPen(QPen(hasFocus ? look::accent : look::muted, 1, Qt::DashLine));
            painter->drawRoundedRect(frame, 8, 8);
            painter->setPen(look::text);
            painter->drawText(frame, Qt::AlignCenter, "+  " + index.data().toString());
        }
        painter->restore();
    }

private:
    void paintLevel(QPainter& painter, QRect inside, const LevelCard& card) const {
        QRect picture = inside;
        if (m_view.isWrapping()) {
            inside.setTop(inside.bottom() - cardTextLines * painter.fontMetrics().height());
            picture.setBottom(inside.top() - 2 * cardMargin);
            QRect bar(inside.left(), inside.top() - cardMargin, inside.width(), 3);
            painter.fillRect(bar, look::frame);
            bar.setWidth(qRound(bar.width() * card.clears));
            painter.fillRect(bar, card.rate.color);
        } else {
            picture.setWidth(picture.height());
            inside.setLeft(picture.right() + 2 * cardMargin);
        }
        card.picture.paint(&painter, picture);
        paintCardText(painter, inside, card);
        if (!card.problems.text.isEmpty())
            paintBadge(painter, {inside.right(), picture.top()}, card.problems);
    }

    const CampaignModel& m_levels;
    const QListView& m_view;
};

} // namespace

CampaignList::CampaignList(CampaignModel& levels, QMenu& addMenu, Shape shape) : m_levels(levels), m_addMenu(addMenu) {
    setObjectName(shape == Shape::Rows ? "campaignList" : "campaignTiles");
    setAccessibleName(tr("Levels of the campaign"));
    setModel(&levels);
    setItemDelegate(new CardDelegate(levels, *this));
    setFlow(shape == Shape::Rows ? TopToBottom : LeftToRight);
    setWrapping(shape == Shape::Tiles);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The cells follow the width, which a bar that came and went would change.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&levels, &CampaignModel::refreshed, this, [this] {
        if (m_levels.chosenRow() < m_levels.levelCount())
            setCurrentIndex(m_levels.index(m_levels.chosenRow()));
    });
}

/// Tiles are as large as lets them all be seen, within limits.
QSize CampaignList::cellSize() const {
    const QSize room = viewport()->size();
    const int text = cardTextLines * fontMetrics().height() + 4 * cardMargin;
    if (!isWrapping())
        return {room.width(), text - 2};
    const int count = m_levels.rowCount();
    const int mostColumns = std::max(1, room.width() / (24 * fontMetrics().averageCharWidth()));
    for (int columns = std::min(mostColumns, room.width() / CampaignModel::pictureSide + 1);; ++columns) {
        const int width = (room.width() - 1) / columns;
        const int height = room.height() / ((count + columns - 1) / columns);
        if (height >= text + width * 3 / 4 || columns == mostColumns)
            return {width, std::clamp(height, text + width / 2, text + width)};
    }
}

void CampaignList::updateGeometries() {
    setGridSize(cellSize());
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(fontMetrics().height() * 2);
}

void CampaignList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (previous.isValid() && current.isValid() && current.row() < m_levels.levelCount() &&
        current.row() != m_levels.chosenRow())
        m_levels.choose(current.row());
}

void CampaignList::activateCurrent() {
    if (currentIndex().row() == m_levels.levelCount())
        m_addMenu.popup(viewport()->mapToGlobal(visualRect(currentIndex()).center()));
    else
        emit opened();
}

void CampaignList::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key()))
        activateCurrent();
    else if (event->key() == Qt::Key_Escape && m_dropRow) {
        m_pressedAt.reset();
        m_dropRow.reset();
        viewport()->update();
    } else
        QListView::keyPressEvent(event);
}

// Qt's own dragging marks a place only above or below a row, and would have the model move it before the document.
void CampaignList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex pressed = indexAt(event->pos());
    if (!pressed.isValid())
        return;
    setCurrentIndex(pressed);
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
}

void CampaignList::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    if (!m_pressedAt || currentIndex().row() == m_levels.levelCount() ||
        (!m_dropRow && (m_pointer - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    const QModelIndex under = indexAt(m_pointer);
    m_dropRow =
        under.isValid() ? std::min(under.row(), m_levels.levelCount() - 1) : m_dropRow.value_or(m_levels.chosenRow());
    scrollTo(under);
    viewport()->update();
}

void CampaignList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<int> row = std::exchange(m_dropRow, std::nullopt);
    if (std::exchange(m_pressedAt, std::nullopt) && !row)
        activateCurrent();
    else if (row && *row != m_levels.chosenRow())
        m_levels.moveChosenTo(*row);
    viewport()->update();
}

void CampaignList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_dropRow || m_levels.chosenRow() >= m_levels.levelCount())
        return;
    QPainter painter(viewport());
    const QRect cell = visualRect(m_levels.index(*m_dropRow));
    const bool isAfter = *m_dropRow > m_levels.chosenRow();
    painter.fillRect(isWrapping() ? QRect(isAfter ? cell.right() - 2 : cell.left(), cell.top(), 3, cell.height())
                                  : QRect(cell.left(), isAfter ? cell.bottom() - 2 : cell.top(), cell.width(), 3),
                     look::accent);
    painter.setOpacity(0.85);
    m_levels.cardAt(m_levels.chosenRow()).picture.paint(&painter, QRect(m_pointer - QPoint(45, 45), QSize(90, 90)));
}

} // namespace mw
