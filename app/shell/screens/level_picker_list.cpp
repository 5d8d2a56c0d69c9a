#include "app/shell/screens/level_picker_list.h"

#include "app/shell/screens/level_picker_proofs.h"
#include "editor/ui/look.h"
#include "engine/render/snapshot.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mw {
namespace {

constexpr int pickerThumbnailSide = 52;
constexpr int pickerLineHeight = 64;

void paintClearedMark(QPainter& painter, const QPointF& center, const QColor& color) {
    painter.setPen(QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{center + QPointF(-7, 0), center + QPointF(-2, 5), center + QPointF(7, -5)}});
}

class LevelLineDelegate : public QStyledItemDelegate {
public:
    explicit LevelLineDelegate(LevelList& list) : QStyledItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (m_list.choiceAt(index.row()) != nullptr) {
            paintChoice(*painter, option.rect.adjusted(0, 1, -4, -1), index.row());
        } else {
            painter->setFont(index.data(Qt::FontRole).value<QFont>());
            painter->setPen(look::muted);
            painter->drawText(option.rect.adjusted(6, 0, -6, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                              index.data().toString());
        }
        painter->restore();
    }

private:
    void paintChoice(QPainter& painter, const QRect& box, int row) const {
        const LevelChoice& choice = *m_list.choiceAt(row);
        const bool current = row == m_list.currentRow();
        const bool lit = current && m_list.hasFocus();
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? look::accent : look::frame);
        if (current)
            painter.drawRoundedRect(box, 9, 9);
        const QRect picture(box.topLeft() + QPoint(6, 5), QSize(pickerThumbnailSide, pickerThumbnailSide));
        painter.fillRect(picture, look::desk);
        if (choice.level)
            painter.drawImage(picture, m_list.thumbnailAt(row));
        else
            namedIcon("error").paint(&painter, picture.adjusted(14, 14, -14, -14));
        if (choice.cleared)
            paintClearedMark(painter, QPointF(box.right() - 18, box.top() + 19), lit ? look::desk : look::accent);

        const QRect words = box.adjusted(pickerThumbnailSide + 18, 9, -32, -10);
        const QColor standing = choice.fault.isEmpty() ? look::muted : look::error;
        paintLine(painter, words, Qt::AlignTop, choice.title, lit ? look::desk : look::text);
        const int badge = choice.proven ? paintBadge(painter, words, lit ? look::desk : look::success) : 0;
        paintLine(painter, words.adjusted(badge, 0, 28, 0), Qt::AlignBottom, choice.standing(),
                  lit ? look::desk : standing);
    }

    /// In the bottom left corner of `box`. Returns the width that it takes up.
    int paintBadge(QPainter& painter, const QRect& box, const QColor& color) const {
        QFont font = m_list.font();
        font.setPixelSize(10);
        font.setBold(true);
        const QString text = LevelList::tr("Proven");
        const QRectF badge(box.left() + 0.5, box.bottom() - 14.5, QFontMetrics(font).horizontalAdvance(text) + 10, 15);
        painter.setFont(font);
        painter.setPen(color);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(badge, 4, 4);
        painter.drawText(badge, Qt::AlignCenter, text);
        return qRound(badge.width()) + 6;
    }

    void paintLine(QPainter& painter, const QRect& box, Qt::AlignmentFlag edge, const QString& text,
                   const QColor& color) const {
        QFont font = m_list.font();
        font.setPixelSize(edge == Qt::AlignTop ? 16 : 13);
        font.setBold(edge == Qt::AlignTop);
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(box, edge, painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    }

    LevelList& m_list;
};

} // namespace

LevelList::LevelList(const Theme& theme) : m_theme(theme) {
    setObjectName("levelList");
    setAccessibleName(tr("Levels"));
    setItemDelegate(new LevelLineDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemDoubleClicked, this, &LevelList::confirmed);
    connect(&m_provenRows, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { markProven(m_provenRows.resultAt(index)); });
}

void LevelList::removeAll() {
    m_provenRows.drop();
    m_lines.clear();
    clear();
}

void LevelList::addNote(const QString& text, int height, bool isHeading) {
    auto* note = new QListWidgetItem(text, this);
    note->setFlags(Qt::NoItemFlags);
    note->setSizeHint({0, height});
    QFont noteFont = font();
    noteFont.setPixelSize(13);
    noteFont.setBold(isHeading);
    note->setFont(noteFont);
}

void LevelList::addSection(const QString& heading, std::vector<LevelChoice> choices, const QString& whenEmpty) {
    addNote(heading, 32, true);
    if (choices.empty())
        addNote(whenEmpty, pickerLineHeight, false);
    for (LevelChoice& choice : choices) {
        auto* line = new QListWidgetItem(choice.title);
        line->setData(Qt::AccessibleDescriptionRole, choice.standing());
        line->setSizeHint({0, pickerLineHeight});
        m_lines[count()].choice = std::move(choice);
        addItem(line);
    }
}

void LevelList::checkProofs() {
    std::map<int, LevelChoice> choices;
    for (const auto& [row, line] : m_lines)
        choices.emplace(row, line.choice);
    m_provenRows.start([choices = std::move(choices)](QPromise<int>& rows) { findProvenRows(rows, choices); });
}

void LevelList::markProven(int row) {
    LevelChoice& choice = m_lines.at(row).choice;
    choice.proven = true;
    item(row)->setData(Qt::AccessibleDescriptionRole, tr("%1 · Proven").arg(choice.standing()));
    emit proven(row);
}

const LevelChoice* LevelList::choiceAt(int row) const {
    const auto line = m_lines.find(row);
    return line == m_lines.end() ? nullptr : &line->second.choice;
}

void LevelList::choose(int round, const QString& path) {
    for (const auto& [row, line] : m_lines)
        if (line.choice.round == round && line.choice.path == path)
            setCurrentRow(row);
}

const QImage& LevelList::thumbnailAt(int row) {
    Line& line = m_lines.at(row);
    if (line.thumbnail.isNull() && line.choice.level)
        line.thumbnail =
            renderLevel(*line.choice.level, {pickerThumbnailSide, pickerThumbnailSide}, devicePixelRatioF(), m_theme);
    return line.thumbnail;
}

// Headings and notes take no focus, so the keys alone would never bring the first or the last of them into view.
void LevelList::revealNeighbors() {
    scrollToItem(item(std::min(currentRow() + 2, count() - 1)));
    scrollToItem(item(currentRow() - 1));
}

void LevelList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    revealNeighbors();
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        focusNextPrevChild(key == Qt::Key_Right);
    } else if ((key == Qt::Key_Home || key == Qt::Key_End) && !m_lines.empty()) {
        // Qt would aim at a heading or a note, and then stay where it is.
        setCurrentRow(key == Qt::Key_Home ? m_lines.begin()->first : m_lines.rbegin()->first);
        revealNeighbors();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QListWidget::keyPressEvent(event);
        revealNeighbors();
    } else if (!event->isAutoRepeat()) {
        emit confirmed();
    }
}

} // namespace mw
