#include "app/shell/screens/scores_screen.h"

#include "app/shell/screens/arrow_focus.h"
#include "app/shell/screens/score_table.h"
#include "editor/ui/boxes.h"
#include "engine/render/user_text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace mw {

ScoresScreen::ScoresScreen(const Profile& profile, const ScoreBoard& first, int highlightedPlace,
                           const std::vector<ScoreBoard>& offered)
    : m_list(new QListWidget), m_buttons(makeRow(nullptr, {})) {
    setObjectName("scoresScreen");
    setAccessibleName(tr("High scores"));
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
