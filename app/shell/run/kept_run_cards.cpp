#include "app/shell/run/play_screen.h"
#include "app/shell/run/run_cards.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr int keptRunHeight = 56;
constexpr int endRunWidth = 72;
constexpr int runCaptionWidth = 320;

/// The kept runs, one to a row. Up and Down go between rows, and Left and Right between a run and its End button.
class RunList : public CardScreen {
public:
    /// `runs` must not be empty. The keyboard starts on the `chosen` row, or else on the last.
    RunList(const Arcade& arcade, const std::vector<RunSummary>& runs, int chosen)
        : CardScreen("runList", mw::tr("Continue"), 600), m_arcade(arcade), m_scroll(new QScrollArea) {
        auto* content = new QWidget;
        QBoxLayout* column = makeColumn(content, {}, noMargins);
        for (const RunSummary& run : runs)
            addRow(*column, run);
        addScrollArea(m_scroll, content);
        setFocusProxy(m_rows[std::min(static_cast<std::size_t>(chosen), m_rows.size() - 1)][0]);
        QPushButton* back = addButton("back", mw::tr("Back"), [this] { goBack(); });
        back->installEventFilter(this);
        m_rows.push_back({back, back});
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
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

private:
    using Row = std::array<QPushButton*, 2>;

    void addRow(QBoxLayout& column, const RunSummary& run) {
        auto* line = new QHBoxLayout;
        column.addLayout(line);
        const int row = static_cast<int>(m_rows.size());
        QPushButton* resume = addMenuButton(*this, *line, "continueRun", {}, [this, run] {
            m_arcade.screens.close(*this, continuedScreen(m_arcade, run.id));
        });
        QPushButton* end =
            addMenuButton(*this, *line, "endRun", mw::tr("End…"), [this, run, row] { askToEnd(run, row); });
        resume->setAccessibleName(lineAbout(run));
        end->setAccessibleName(mw::tr("End %1").arg(lineAbout(run)));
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
        QLabel* progress = oneLineLabel(mw::tr("Round %1 · %2")
                                            .arg(run.entry.round.value())
                                            .arg(QLocale().toString(run.entry.date, mw::tr("d MMM yyyy"))),
                                        "muted");
        // A long name must not widen the card.
        for (QLabel* label : {caption, progress})
            label->setMinimumWidth(1);
        QLabel* score = oneLineLabel(numberText(run.entry.score), "term");
        makeRow(resume, {{makeColumn(nullptr, {caption, progress}, noMargins, 0), 1}, score}, {14, 7, 14, 7});
    }

    void askToEnd(const RunSummary& run, int row) {
        CardScreen* card = endRunQuestion(mw::tr("End this run?"), run, m_arcade.profile);
        card->addBackButton(mw::tr("Keep it"));
        card->addButton("endKept", mw::tr("End it"), [this, run, row] {
            endKeptRun(run, m_arcade.profile);
            const std::vector<RunSummary> left = keptRuns(m_arcade.profile);
            m_arcade.screens.close(*this, left.empty() ? nullptr : new RunList(m_arcade, left, row));
        });
        m_arcade.screens.push(card);
    }

    const Arcade& m_arcade;
    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
};

} // namespace

QString lineAbout(const RunSummary& run) {
    return tr("%1 · round %2 · %3").arg(run.caption, QString::number(run.entry.round), numberText(run.entry.score));
}

CardScreen* endRunQuestion(const QString& heading, const RunSummary& run, const Profile& profile) {
    auto* card = new CardScreen("endRunQuestion", heading, 520);
    card->addText(lineAbout(run), "term");
    card->addText(
        earnsPlace(run, profile)
            ? tr("If the run ends, its score enters the top ten as %1.").arg(isolated(nameForScore(profile.lastName())))
            : tr("If the run ends, it sets no score. Your medals stay."),
        "rules");
    return card;
}

Screen* continueScreen(const Arcade& arcade) {
    const std::vector<RunSummary> runs = keptRuns(arcade.profile);
    if (runs.empty())
        return messageCard(tr("That run is no longer here"), tr("Another window has taken it over."));
    return runs.size() == 1 ? continuedScreen(arcade, runs.front().id) : new RunList(arcade, runs, 0);
}

} // namespace mw
