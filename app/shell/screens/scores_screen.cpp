#include "app/shell/screens/scores_screen.h"

#include "app/shell/screens/arrow_focus.h"
#include "editor/ui/boxes.h"
#include "editor/ui/look.h"
#include "engine/render/user_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QPushButton>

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
                                   numberText(entry.score), locale.toString(entry.round), speed,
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

ScoresScreen::ScoresScreen(const Profile& profile, const ScoreBoard& first, int highlightedPlace,
                           const std::vector<ScoreBoard>& offered)
    : Screen("scoresScreen", tr("High scores")), m_list(new QListWidget), m_buttons(makeRow(nullptr, {})) {
    std::vector<ScoreBoard> boards = profile.boards();
    for (const ScoreBoard& board : offered)
        if (profile.best(board.key) == 0)
            boards.push_back(board);
    std::erase_if(boards, [&](const ScoreBoard& board) { return board.key == first.key; });
    boards.insert(boards.begin(), first);
    m_list->setObjectName("boards");
    m_list->setAccessibleName(tr("Boards"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    for (const ScoreBoard& board : boards)
        m_list->addItem(isolated(board.title.simplified()));

    QLabel* title = plainLabel({}, "subheading");
    title->setObjectName("boardTitle");
    title->setMinimumWidth(1);
    auto* table = new ScoreTable(profile, ScoreTable::Detail::Full);
    connect(table, &ScoreTable::watchRequested, this, &ScoresScreen::watchRequested);
    connect(m_list, &QListWidget::currentRowChanged, this, [=, this](int row) {
        title->setText(wrappable(m_list->item(row)->text()));
        table->showBoard(boards[row], row == 0 ? highlightedPlace : -1);
    });
    m_list->setCurrentRow(0);

    QBoxLayout* side = layOutAsPage(270, makeColumn(nullptr, {title, {table, 1}, m_buttons}, {20, 20, 20, 12}, 10));
    side->addWidget(plainLabel(accessibleName(), "heading"));
    side->addWidget(m_list, 1);
    setFocusProxy(m_list);
    addActionButton(*this, *m_buttons, "back", tr("Back"), [this] { goBack(); });
    m_arrows = new ArrowFocus(*this, m_list);
}

QPushButton* ScoresScreen::addButton(const char* name, const QString& text, const std::function<void()>& action) {
    QLayoutItem* back = m_buttons->takeAt(m_buttons->count() - 1);
    QPushButton* button = addActionButton(*this, *m_buttons, name, text, action);
    m_buttons->addItem(back);
    setTabOrder(button, back->widget());
    if (focusProxy() == m_list)
        setFocusProxy(button);
    m_arrows->add(*button);
    button->installEventFilter(this);
    return button;
}

bool ScoresScreen::eventFilter(QObject*, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    return press != nullptr && press->isAutoRepeat() &&
           (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter);
}

} // namespace mw
