#include "app/shell/run/kept_run_cards.h"

#include "editor/ui/boxes.h"
#include "engine/render/user_text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace mw {
namespace {

constexpr int keptRunHeight = 56;
constexpr int endRunWidth = 72;
constexpr int runCaptionWidth = 320;

QLabel* oneLineLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(false);
    // A long name must not widen the card.
    label->setMinimumWidth(1);
    return label;
}

} // namespace

RunList::RunList(const std::vector<RunSummary>& runs, int chosen)
    : CardScreen(tr("Continue"), 600), m_scroll(new QScrollArea) {
    setObjectName("runList");
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, {}, noMargins);
    for (const RunSummary& run : runs)
        addRow(*column, run);
    addScrollArea(m_scroll, content);
    setFocusProxy(m_rows[std::min(static_cast<std::size_t>(chosen), m_rows.size() - 1)][0]);
    QPushButton* back = addButton("back", tr("Back"), [this] { goBack(); });
    back->installEventFilter(this);
    m_rows.push_back({back, back});
}

void RunList::addRow(QBoxLayout& column, const RunSummary& run) {
    const QLocale locale;
    auto* line = new QHBoxLayout;
    column.addLayout(line);
    const int row = static_cast<int>(m_rows.size());
    QPushButton* resume = addMenuButton(*this, *line, "continueRun", {}, [this, row] { emit continueRequested(row); });
    QPushButton* end = addMenuButton(*this, *line, "endRun", tr("End…"), [this, row] { emit endRequested(row); });
    resume->setAccessibleName(lineAbout(run));
    end->setAccessibleName(tr("End %1").arg(lineAbout(run)));
    end->setFixedWidth(endRunWidth);
    for (QPushButton* button : m_rows.emplace_back(Row{resume, end})) {
        button->setProperty("role", "run");
        button->setFixedHeight(keptRunHeight);
        button->installEventFilter(this);
    }

    QLabel* caption = oneLineLabel({}, "option");
    caption->ensurePolished();
    // In the middle, since the end names the difficulty.
    caption->setText(caption->fontMetrics().elidedText(legible(run.caption), Qt::ElideMiddle, runCaptionWidth));
    QLabel* progress = oneLineLabel(
        tr("Round %1 · %2").arg(run.entry.round).arg(locale.toString(run.entry.date, tr("d MMM yyyy"))), "muted");
    QLabel* score = plainLabel(locale.toString(qlonglong{run.entry.score}), "term");
    score->setWordWrap(false);
    makeRow(resume, {{makeColumn(nullptr, {caption, progress}, noMargins, 0), 1}, score}, {14, 7, 14, 7});
}

bool RunList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Show)
        // Queued, since a card that has just opened is not laid out yet.
        QTimer::singleShot(0, this, [this] { m_scroll->ensureWidgetVisible(focusWidget(), 0, keptRunHeight / 2); });
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto row =
        std::ranges::find_if(m_rows, [&](const Row& each) { return std::ranges::count(each, watched) > 0; });
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto count = std::ssize(m_rows);
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        (*row)[key == Qt::Key_Left ? 0 : 1]->setFocus();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_rows[(row - m_rows.begin() + (key == Qt::Key_Up ? count - 1 : 1)) % count][0]->setFocus();
    else
        return false;
    return true;
}

QString lineAbout(const RunSummary& run) {
    return RunList::tr("%1 · round %2 · %3")
        .arg(run.caption, QString::number(run.entry.round), QLocale().toString(qlonglong{run.entry.score}));
}

CardScreen* endRunQuestion(const QString& heading, const RunSummary& run, const Profile& profile) {
    auto* card = new CardScreen(heading, 520);
    card->setObjectName("endRunQuestion");
    card->addText(lineAbout(run), "term");
    card->addText(earnsPlace(run, profile) ? RunList::tr("If the run ends, its score enters the top ten as %1.")
                                                 .arg(isolated(nameForScore(profile.lastName())))
                                           : RunList::tr("If the run ends, it sets no score. Your medals stay."),
                  "rules");
    return card;
}

} // namespace mw
