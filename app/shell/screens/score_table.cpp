#include "app/shell/screens/score_table.h"

#include "app/shell/screens/scaling.h"
#include "editor/ui/look.h"
#include "engine/render/user_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLocale>

#include <algorithm>

namespace mw {
namespace {

enum ScoreColumn : std::uint8_t {
    PlaceColumn,
    NameColumn,
    PointsColumn,
    RoundColumn,
    SpeedColumn,
    DateColumn,
    ReplayColumn
};

void alignScoreRow(QTreeWidgetItem& row) {
    for (int column = 0; column < row.columnCount(); ++column)
        row.setTextAlignment(column, Qt::AlignCenter);
    row.setTextAlignment(NameColumn, Qt::AlignVCenter | Qt::AlignLeft);
    row.setTextAlignment(PointsColumn, Qt::AlignVCenter | Qt::AlignRight);
}

} // namespace

ScoreTable::ScoreTable(const Profile& profile, Detail detail) : m_profile(profile), m_detail(detail) {
    setObjectName(detail == Detail::Full ? "scoreTable" : "briefScores");
    setAccessibleName(tr("Top ten"));
    setHeaderLabels({{}, tr("Name"), tr("Score"), tr("Round"), tr("Speed"), tr("Date"), tr("Replay")});
    alignScoreRow(*headerItem());
    setHeaderHidden(detail == Detail::Brief);
    setRootIsDecorated(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::clicked, this, &ScoreTable::watchCurrent);
}

void ScoreTable::showBoard(const ScoreBoard& board, int highlightedPlace) {
    clear();
    for (int column = RoundColumn; column <= ReplayColumn; ++column)
        hideColumn(column);
    for (const ScoreEntry& entry : m_profile.scores(board.key))
        addRow(entry, topLevelItemCount() == highlightedPlace);
    setFocusPolicy(isColumnHidden(ReplayColumn) ? Qt::NoFocus : Qt::TabFocus);
    setSelectionMode(isColumnHidden(ReplayColumn) ? NoSelection : SingleSelection);
    setCurrentItem(topLevelItem(std::max(highlightedPlace, 0)), 0, QItemSelectionModel::NoUpdate);
}

void ScoreTable::addRow(const ScoreEntry& entry, bool isHighlighted) {
    const QLocale locale;
    const QString replay = m_detail == Detail::Full ? m_profile.replayOf(entry) : QString();
    const QString speed = entry.speedPercent == Settings{}.speedPercent ? "" : tr("%1%").arg(entry.speedPercent);
    auto* row =
        new QTreeWidgetItem(this, {locale.toString(topLevelItemCount() + 1), isolated(entry.name),
                                   locale.toString(qlonglong{entry.score}), locale.toString(entry.round), speed,
                                   locale.toString(entry.date, tr("d MMM yyyy")), replay.isEmpty() ? "" : tr("Watch")});
    alignScoreRow(*row);
    row->setData(ReplayColumn, Qt::UserRole, replay);
    row->setSizeHint(NameColumn, {0, rowHeight()});
    constexpr std::array podium{look::accent, QColor(0xc9, 0xd6, 0xf2), QColor(0xf0, 0x9a, 0x5c), look::muted};
    const QColor place = podium[std::min(topLevelItemCount() - 1, 3)];
    const std::array colors{place, look::text, look::text, look::muted, look::warning, look::muted, look::accent};
    for (int column = 0; column < row->columnCount(); ++column) {
        row->setForeground(column, isHighlighted ? look::accent : colors[column]);
        if (!row->text(column).isEmpty() && (m_detail == Detail::Full || column == SpeedColumn))
            showColumn(column);
    }
}

void ScoreTable::watchCurrent() {
    if (const QString path = currentIndex().siblingAtColumn(ReplayColumn).data(Qt::UserRole).toString();
        !path.isEmpty())
        emit watchRequested(path);
}

void ScoreTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        watchCurrent();
    else
        QTreeWidget::keyPressEvent(event);
}

void ScoreTable::focusInEvent(QFocusEvent*) {
    setCurrentItem(currentItem());
}

void ScoreTable::focusOutEvent(QFocusEvent*) {
    clearSelection();
}

void ScoreTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    for (int place = 0; place < topLevelItemCount(); ++place)
        topLevelItem(place)->setSizeHint(NameColumn, {0, rowHeight()});
}

void ScoreTable::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal scale = scaleOf(*this);
        for (int place = 0; place < scoreBoardPlaces; ++place) {
            const QRectF row(0, place * rowHeight() + 1, viewport()->width(), rowHeight() - 2);
            painter.setPen(Qt::NoPen);
            painter.setBrush(place < topLevelItemCount() ? look::frame : look::panel.lighter(115));
            painter.drawRoundedRect(row, 6 * scale, 6 * scale);
            painter.setPen(look::muted);
            if (place == topLevelItemCount())
                painter.drawText(row, Qt::AlignCenter, tr("This place is free"));
        }
    }
    QTreeWidget::paintEvent(event);
}

} // namespace mw
