#include "editor/panels/campaign/campaign_overview.h"

#include "editor/analysis/difficulty_plot.h"
#include "editor/page/editor_context.h"
#include "editor/panels/campaign/campaign_list.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/text_edit/campaign_edits.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

#include <algorithm>
#include <array>

namespace mw {

template <typename Field>
Field* CampaignOverview::makeField(const char* name, std::string Campaign::* part, const QString& prompt,
                                   const QString& step) {
    Document& document = m_editor.document;
    auto* field = new Field(document, name);
    field->setAccessibleName(prompt);
    field->setPlaceholderText(prompt);
    connect(field, &Field::typed, this, [&document, part, step](const QString& text) {
        const auto change = [part, typed = text.toStdString()](const LevelText& campaign) {
            Campaign head = campaign.campaign();
            head.*part = typed;
            return withCampaignHead(campaign, head);
        };
        document.draftRewrite(change, step);
    });
    const auto refresh = [this, &document, field, part] {
        if (!isHidden())
            field->showValue(QString::fromStdString(document.campaign().*part));
    };
    connect(&document, &Document::changed, this, refresh);
    connect(this, &CampaignOverview::switched, this, refresh);
    return field;
}

CampaignOverview::CampaignOverview(EditorContext& editor, CampaignList& tiles, QToolBar* buttons)
    : QFrame(&editor.window), m_editor(editor),
      m_name(makeField<LineField>("campaignName", &Campaign::name, tr("Name of the campaign"), tr("Name Campaign"))),
      m_plot(new DifficultyPlot), m_whole(makeParagraph("campaignWhole")) {
    setObjectName("campaignOverview");
    hide();
    // The page would take these for a drag of the panels' edges underneath.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setFocusProxy(&tiles);
    auto* author = makeField<LineField>("campaignAuthor", &Campaign::author, tr("Author"), tr("Change Author"));
    auto* notes = makeField<ProseField>("campaignNotes", &Campaign::notes, tr("Notes for players"), tr("Change Notes"));
    notes->setFixedHeight(fontMetrics().lineSpacing() * 2 + 18);
    auto* play = new QPushButton(namedIcon("playCampaign"), tr("Play all"));
    auto* publish = new QPushButton(tr("Publish…"));
    publish->setObjectName("publishCampaign");
    m_plot->setObjectName("campaignPlot");
    m_plot->setFixedHeight(110);
    makeColumn(this,
               {makeRow(nullptr, {{m_name, 3}, {author, 1}, play, publish}, {6, 0, 10, 0}),
                makeRow(nullptr, {{notes, 1}, buttons}, {6, 0, 10, 0}),
                {&tiles, 1},
                makeRow(nullptr, {{m_plot, 2}, {m_whole, 1}}, {6, 0, 10, 0}, 0)},
               {6, 8, 2, 8}, 6);

    connect(play, &QPushButton::clicked, &editor, &EditorContext::campaignPlayWanted);
    connect(publish, &QPushButton::clicked, &editor, &EditorContext::publishWanted);
    connect(&tiles, &CampaignList::opened, this, &CampaignOverview::dismiss);
    connect(m_plot, &RoundChart::roundPicked, this, [&editor](int at) { editor.document.chooseLevel(Slot(at - 1)); });
    connect(&editor.analyst, &Analyst::changed, this, &CampaignOverview::showRating);
    connect(&editor, &EditorContext::problemChosen, this, &CampaignOverview::dismiss);
    connect(&editor.document, &Document::changed, this, [this] {
        if (!m_editor.document.isCampaign() || m_editor.document.parseError())
            dismiss();
    });
    connect(this, &CampaignOverview::switched, this, &CampaignOverview::showHint);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        const QWidget& page = m_editor.window;
        if (now != nullptr && page.isAncestorOf(now) && !isAncestorOf(now) &&
            now->mapTo(&page, now->rect().center()).y() >= y())
            dismiss();
    });
}

void CampaignOverview::present() {
    m_editor.document.commitDraft();
    // Not before now, since the status bar and some panels are installed after the overview.
    connect(m_editor.window.statusBar(), &QStatusBar::messageChanged, this, &CampaignOverview::showHint,
            Qt::UniqueConnection);
    m_editor.window.installEventFilter(this);
    for (QDockWidget* panel : m_editor.window.findChildren<QDockWidget*>())
        panel->installEventFilter(this);
    show();
    cover();
    // So that a playtest comes back here.
    m_editor.window.setFocusProxy(this);
    showRating();
    emit switched();
    setFocus();
}

void CampaignOverview::dismiss() {
    if (isHidden())
        return;
    m_editor.window.setFocusProxy(&m_editor.canvas);
    const bool hadFocus = isAncestorOf(m_editor.window.focusWidget());
    hide();
    if (hadFocus)
        m_editor.canvas.setFocus();
    emit switched();
}

void CampaignOverview::focusName() {
    m_name->setFocus();
    m_name->selectAll();
}

void CampaignOverview::cover() {
    const QMainWindow& page = m_editor.window;
    const int top = std::max(m_editor.toolBar.geometry().bottom(), m_editor.playBar.geometry().bottom()) + 1;
    setGeometry(0, top, page.width(), page.statusBar()->y() - top);
    raise();
}

// Queued, because Qt brings a tab forward only if its panel is then the page's topmost child.
bool CampaignOverview::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!isHidden() && (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::ZOrderChange))
        QMetaObject::invokeMethod(this, &CampaignOverview::cover, Qt::QueuedConnection);
    return false;
}

// Tab stays among the controls that can be seen.
bool CampaignOverview::focusNextPrevChild(bool isNext) {
    QWidget* from = focusWidget() != nullptr ? focusWidget() : this;
    QWidget* next = from;
    do
        next = isNext ? next->nextInFocusChain() : next->previousInFocusChain();
    while (next != from && !(isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
                             next->focusProxy() == nullptr && (next->focusPolicy() & Qt::TabFocus) != 0));
    next->setFocus(isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void CampaignOverview::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

// As a message, which covers the canvas's own hint and gives way to news.
void CampaignOverview::showHint() {
    QStatusBar& bar = *m_editor.window.statusBar();
    if (bar.currentMessage() == (isHidden() ? m_hint : QString()))
        bar.showMessage(isHidden() ? QString() : m_hint);
}

// After a playtest, Qt shows the canvas's hint again. Clearing the message brings showHint().
void CampaignOverview::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(0, this, [this] {
        if (QStatusBar& bar = *m_editor.window.statusBar(); bar.currentMessage() == m_hint)
            bar.clearMessage();
    });
}

void CampaignOverview::showRating() {
    if (isHidden())
        return;
    const Analyst& analyst = m_editor.analyst;
    const BotSurvey* whole = analyst.whole();
    m_plot->showLevels(analyst, m_editor.document.chosenLevel());
    m_whole->setText(whole != nullptr ? whole->wholeText(std::array{Skill::Regular})
                                      : tr("Add a level, or paste or drop one here. Then drag them into order."));
    m_whole->setEnabled(whole != nullptr && whole->isDone() && analyst.state() != Analyst::State::Outdated);
}

} // namespace mw
