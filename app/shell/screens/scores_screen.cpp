#include "app/shell/screens/scores_screen.h"

#include "editor/ui/boxes.h"
#include "editor/ui/look.h"
#include "engine/render/user_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace mw {
namespace {

constexpr int scoreRowHeight = 22;
constexpr int scoreTableHeight = scoreRowHeight * (scoreBoardPlaces + 1) + 4;
constexpr int scoreNameColumn = 1;
constexpr int scoreSpeedColumn = 4;
constexpr int scoreReplayColumn = 6;
constexpr int scoreTitleWidth = 400;

bool isAtOtherSpeed(const ScoreEntry& entry) {
    return entry.speedPercent != Settings{}.speedPercent;
}

void alignScoreRow(QTreeWidgetItem& row) {
    for (int column = 0; column < row.columnCount(); ++column)
        row.setTextAlignment(column, Qt::AlignVCenter | (column == scoreNameColumn ? Qt::AlignLeft : Qt::AlignRight));
}

QTreeWidget* makeScoreTable() {
    auto* table = new QTreeWidget;
    table->setObjectName("scoreTable");
    table->setAccessibleName(ScoresScreen::tr("Top ten"));
    table->setHeaderLabels({{},
                            ScoresScreen::tr("Name"),
                            ScoresScreen::tr("Score"),
                            ScoresScreen::tr("Round"),
                            ScoresScreen::tr("Speed"),
                            ScoresScreen::tr("Date"),
                            ScoresScreen::tr("Replay")});
    alignScoreRow(*table->headerItem());
    table->setRootIsDecorated(false);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setFixedHeight(scoreTableHeight);
    table->header()->setFixedHeight(scoreRowHeight);
    table->header()->setSectionsMovable(false);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(scoreNameColumn, QHeaderView::Stretch);
    return table;
}

void addScoreRow(QTreeWidget& table, const ScoreEntry& entry, bool highlighted, bool hasReplay) {
    const QLocale locale;
    auto* row = new QTreeWidgetItem(
        {locale.toString(table.topLevelItemCount() + 1), isolated(entry.name), locale.toString(qlonglong{entry.score}),
         locale.toString(entry.round), isAtOtherSpeed(entry) ? ScoresScreen::tr("%1%").arg(entry.speedPercent) : "",
         locale.toString(entry.date, ScoresScreen::tr("d MMM yyyy")), hasReplay ? ScoresScreen::tr("Watch") : ""});
    alignScoreRow(*row);
    QFont bold = table.font();
    bold.setBold(true);
    const std::array colors{look::muted, look::text, look::text, look::muted, look::warning, look::muted, look::accent};
    for (int column = 0; column < row->columnCount(); ++column) {
        row->setForeground(column, highlighted ? look::accent : colors[column]);
        if (highlighted)
            row->setFont(column, bold);
    }
    table.addTopLevelItem(row);
}

} // namespace

ScoresScreen::ScoresScreen(const Profile& profile, const ScoreBoard& first, int highlightedPlace)
    : CardScreen(tr("High scores"), 600), m_profile(profile), m_pages{{first, profile.scores(first.key)}},
      m_highlightedPlace(highlightedPlace), m_title(plainLabel({}, "subheading")),
      m_empty(plainLabel(tr("No scores here yet.\nThe first game takes first place."), "muted")),
      m_table(makeScoreTable()), m_note(plainLabel({}, "muted")), m_buttons(makeColumn(nullptr, {}, noMargins, 0)) {
    setObjectName("scoresScreen");
    for (const ScoreBoard& board : profile.boards())
        if (board.key != first.key)
            m_pages.push_back({board, profile.scores(board.key)});

    m_title->setObjectName("boardTitle");
    m_title->setWordWrap(false);
    m_empty->setObjectName("noScores");
    m_empty->setFixedHeight(scoreTableHeight);
    for (QLabel* label : {m_title, m_empty, m_note})
        label->setAlignment(Qt::AlignCenter);
    QPushButton* previous = makeArrow("previousBoard", "‹", tr("Previous board"), -1);
    QPushButton* next = makeArrow("nextBoard", "›", tr("Next board"), 1);
    body().setContentsMargins(28, 10, 28, 10);
    body().setSpacing(3);
    body().addLayout(makeRow(nullptr, {previous, {m_title, 1}, next}));
    body().addWidget(m_table);
    body().addWidget(m_empty);
    body().addWidget(m_note);
    body().addLayout(m_buttons);
    m_backButton = addMenuButton(*this, *m_buttons, "back", tr("Back"), [this] { goBack(); });
    m_backButton->installEventFilter(this);
    m_table->installEventFilter(this);
    connect(m_table, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { watch(index.row()); });
    turn(0);
}

QPushButton* ScoresScreen::makeArrow(const char* name, const QString& text, const QString& spoken, int step) {
    auto* arrow = new QPushButton(text, this);
    arrow->setObjectName(name);
    arrow->setAccessibleName(spoken);
    arrow->setProperty("role", "arrow");
    arrow->setFocusPolicy(Qt::NoFocus);
    arrow->setEnabled(m_pages.size() > 1);
    connect(arrow, &QPushButton::clicked, this, [this, step] { turn(step); });
    return arrow;
}

QPushButton* ScoresScreen::addButton(const char* name, const QString& text, const std::function<void()>& action) {
    m_buttons->removeWidget(m_backButton);
    QPushButton* button = addMenuButton(*this, *m_buttons, name, text, action);
    m_buttons->addWidget(m_backButton);
    setTabOrder(button, m_backButton);
    if (focusProxy() == m_backButton)
        setFocusProxy(button);
    button->installEventFilter(this);
    return button;
}

void ScoresScreen::turn(int step) {
    const int count = static_cast<int>(m_pages.size());
    m_page = (m_page + step + count) % count;
    const Page& page = m_pages[m_page];
    m_title->ensurePolished();
    m_title->setText(
        m_title->fontMetrics().elidedText(isolated(page.board.title.simplified()), Qt::ElideMiddle, scoreTitleWidth));
    m_table->clear();
    for (const ScoreEntry& entry : page.entries)
        addScoreRow(*m_table, entry, m_page == 0 && m_table->topLevelItemCount() == m_highlightedPlace,
                    !m_profile.replayOf(entry).isEmpty());
    const bool hasReplays = std::ranges::any_of(
        page.entries, [this](const ScoreEntry& entry) { return !m_profile.replayOf(entry).isEmpty(); });
    if (m_table->hasFocus())
        hasReplays ? focusPlace(0) : setFocus();
    m_table->setFocusPolicy(hasReplays ? Qt::TabFocus : Qt::NoFocus);
    m_table->setSelectionMode(hasReplays ? QAbstractItemView::SingleSelection : QAbstractItemView::NoSelection);
    m_table->setColumnHidden(scoreReplayColumn, !hasReplays);
    m_table->setColumnHidden(scoreSpeedColumn, std::ranges::none_of(page.entries, isAtOtherSpeed));
    m_table->setVisible(!page.entries.empty());
    m_empty->setVisible(page.entries.empty());
    m_note->setText(tr("Board %1 of %2. Left and right show the others.").arg(m_page + 1).arg(count));
    m_note->setVisible(count > 1);
}

void ScoresScreen::focusPlace(int place) {
    m_table->setFocus();
    m_table->setCurrentItem(m_table->topLevelItem(place));
}

void ScoresScreen::watch(int place) {
    const Page& page = m_pages[m_page];
    if (const QString path = m_profile.replayOf(page.entries[place]); !path.isEmpty())
        emit watchRequested(path);
}

bool ScoresScreen::handleTableKey(int key) {
    const int place = m_table->currentIndex().row();
    if (place >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        watch(place);
    else if (key == Qt::Key_Down && place == m_table->topLevelItemCount() - 1)
        setFocus();
    else
        return false;
    return true;
}

bool ScoresScreen::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_table && event->type() == QEvent::FocusIn) {
        const int usual = std::max(0, m_page == 0 ? m_highlightedPlace : 0);
        m_table->setCurrentItem(m_table->currentItem() ? m_table->currentItem() : m_table->topLevelItem(usual));
    }
    if (watched == m_table && event->type() == QEvent::FocusOut)
        m_table->clearSelection();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    // The Return that entered a name may still be held.
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && press->isAutoRepeat())
        return true;
    if (watched == m_table && handleTableKey(key))
        return true;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return false;
    turn(key == Qt::Key_Right ? 1 : -1);
    return true;
}

} // namespace mw
