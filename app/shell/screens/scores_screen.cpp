#include "app/shell/screens/menus.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>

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

/// One top ten, whose places share its height. A click or Enter asks for a score's replay.
class ScoreTable : public QTreeWidget {
    Q_OBJECT

public:
    /// Without `watch` it is brief: it has only names and scores, and does not answer.
    ScoreTable(const Profile& profile, WatchReplay watch) : m_profile(profile), m_watch(std::move(watch)) {
        setObjectName(m_watch ? "scoreTable" : "briefScores");
        setAccessibleName(tr("Top ten"));
        setHeaderLabels({{}, tr("Name"), tr("Score"), tr("Round"), tr("Speed"), tr("Date"), tr("Replay")});
        alignScoreRow(*headerItem());
        setHeaderHidden(!m_watch);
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

    void showBoard(const ScoreBoard& board, int highlightedPlace = -1) {
        clear();
        for (int column = RoundColumn; column <= ReplayColumn; ++column)
            hideColumn(column);
        for (const ScoreEntry& entry : m_profile.scores(board.key))
            addRow(entry, topLevelItemCount() == highlightedPlace);
        setFocusPolicy(isColumnHidden(ReplayColumn) ? Qt::NoFocus : Qt::TabFocus);
        setSelectionMode(isColumnHidden(ReplayColumn) ? NoSelection : SingleSelection);
        setCurrentItem(topLevelItem(std::max(highlightedPlace, 0)), 0, QItemSelectionModel::NoUpdate);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnterKey(event->key()) || event->key() == Qt::Key_Space)
            watchCurrent();
        else
            QTreeWidget::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent*) override { clearSelection(); }

    void focusInEvent(QFocusEvent*) override { setCurrentItem(currentItem()); }

    void resizeEvent(QResizeEvent* event) override {
        QTreeWidget::resizeEvent(event);
        for (int place = 0; place < topLevelItemCount(); ++place)
            topLevelItem(place)->setSizeHint(NameColumn, {0, rowHeight()});
    }

    void paintEvent(QPaintEvent* event) override {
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

private:
    void addRow(const ScoreEntry& entry, bool isHighlighted) {
        const QLocale locale;
        const QString replay = m_watch ? m_profile.replayOf(entry) : QString();
        const QString speed = entry.speedPercent == Settings{}.speedPercent ? "" : tr("%1%").arg(entry.speedPercent);
        auto* row = new QTreeWidgetItem(this, {locale.toString(topLevelItemCount() + 1), isolated(entry.name),
                                               numberText(entry.score), locale.toString(entry.round), speed,
                                               locale.toString(entry.date, tr("d MMM yyyy")),
                                               replay.isEmpty() ? "" : tr("Watch")});
        alignScoreRow(*row);
        row->setData(ReplayColumn, Qt::UserRole, replay);
        row->setSizeHint(NameColumn, {0, rowHeight()});
        constexpr std::array podium{look::accent, QColor(0xc9, 0xd6, 0xf2), QColor(0xf0, 0x9a, 0x5c), look::muted};
        const QColor place = podium[std::min(topLevelItemCount() - 1, 3)];
        const std::array colors{place, look::text, look::text, look::muted, look::warning, look::muted, look::accent};
        for (int column = 0; column < row->columnCount(); ++column) {
            row->setForeground(column, isHighlighted ? look::accent : colors[column]);
            if (!row->text(column).isEmpty() && (m_watch || column == SpeedColumn))
                showColumn(column);
        }
    }

    void watchCurrent() {
        if (const QString path = currentIndex().siblingAtColumn(ReplayColumn).data(Qt::UserRole).toString();
            !path.isEmpty())
            m_watch(path);
    }

    int rowHeight() const { return viewport()->height() / scoreBoardPlaces; }

    const Profile& m_profile;
    WatchReplay m_watch;
};

} // namespace

QWidget* makeBriefScores(Screen& screen, const Profile& profile, const ScoreBoard& board) {
    auto* table = new ScoreTable(profile, {});
    QObject::connect(&screen, &Screen::cameToTop, table, [table, board] { table->showBoard(board); });
    return table;
}

Screen* scoresScreen(const Profile& profile, const WatchReplay& watch, const ScoreBoard& first, int highlightedPlace,
                     const std::vector<ScoreBoard>& offered, const std::vector<ScreenButton>& buttons) {
    std::vector<ScoreBoard> boards = profile.boards();
    for (const ScoreBoard& board : offered)
        if (profile.best(board.key) == 0)
            boards.push_back(board);
    std::erase_if(boards, [&](const ScoreBoard& board) { return board.key == first.key; });
    boards.insert(boards.begin(), first);
    auto* screen = new Screen("scoresScreen", tr("High scores"));
    auto* list = makeNamed<QListWidget>("boards");
    list->setAccessibleName(tr("Boards"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWordWrap(true);
    for (const ScoreBoard& board : boards)
        list->addItem(isolated(board.title.simplified()));

    QLabel* title = plainLabel({}, "subheading");
    title->setObjectName("boardTitle");
    title->setMinimumWidth(1);
    auto* table = new ScoreTable(profile, watch);
    QObject::connect(list, &QListWidget::currentRowChanged, screen, [=](int row) {
        title->setText(wrappable(list->item(row)->text()));
        table->showBoard(boards[row], row == 0 ? highlightedPlace : -1);
    });
    list->setCurrentRow(0);

    QBoxLayout* row = makeRow(nullptr, {});
    QBoxLayout* side = screen->layOutAsPage(270, makeColumn(nullptr, {title, {table, 1}, row}, {20, 20, 20, 12}, 10));
    side->addWidget(plainLabel(screen->accessibleName(), "heading"));
    side->addWidget(list, 1);
    for (const auto& [name, text, action] : buttons)
        addActionButton(*screen, *row, name, text, action);
    if (buttons.empty())
        screen->setFocusProxy(list);
    addActionButton(*screen, *row, "back", tr("Back"), [screen] { screen->goBack(); });
    addArrowFocus(*screen, list);
    return screen;
}

} // namespace mw

#include "scores_screen.moc"
