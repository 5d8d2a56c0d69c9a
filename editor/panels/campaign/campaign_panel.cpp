#include "editor/page/features.h"

#include "editor/analysis/bot_charts.h"
#include "editor/panels/campaign/campaign_list.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/text_edit/campaign_edits.h"

#include <QApplication>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace mw {

/// The campaign at a glance. It lies over the canvas and the panels, and gives way when one of them takes the focus.
class CampaignOverview : public QFrame {
    Q_OBJECT

public:
    CampaignOverview(EditorContext& editor, CampaignList& tiles, QToolBar* buttons)
        : QFrame(&editor.window), m_editor(editor),
          m_name(
              makeField<LineField>("campaignName", &Campaign::name, tr("Name of the campaign"), tr("Name Campaign"))) {
        setObjectName("campaignOverview");
        hide();
        // The page would take these for a drag of the panels' edges underneath.
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        setFocusProxy(&tiles);
        auto* author = makeField<LineField>("campaignAuthor", &Campaign::author, tr("Author"), tr("Change Author"));
        auto* notes =
            makeField<ProseField>("campaignNotes", &Campaign::notes, tr("Notes for players"), tr("Change Notes"));
        notes->setFixedHeight(fontMetrics().lineSpacing() * 2 + 18);
        auto* play = new QPushButton(namedIcon("playCampaign"), tr("Play all"));
        auto* publish = makeNamed<QPushButton>("publishCampaign", tr("Publish…"));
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
        connect(m_plot, &RoundChart::roundPicked, this,
                [&editor](int at) { editor.document.chooseLevel(Slot(at - 1)); });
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

    void present() {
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

    void dismiss() {
        if (isHidden())
            return;
        m_editor.window.setFocusProxy(&m_editor.canvas);
        const bool hadFocus = isAncestorOf(m_editor.window.focusWidget());
        hide();
        if (hadFocus)
            m_editor.canvas.setFocus();
        emit switched();
    }

    /// With its text selected, to be typed over.
    void focusName() {
        m_name->setFocus();
        m_name->selectAll();
    }

signals:
    /// The overview was presented or dismissed.
    void switched();

protected:
    // Queued, because Qt brings a tab forward only if its panel is then the page's topmost child.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (!isHidden() && (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::ZOrderChange))
            QMetaObject::invokeMethod(this, &CampaignOverview::cover, Qt::QueuedConnection);
        return false;
    }

    // Tab stays among the controls that can be seen.
    bool focusNextPrevChild(bool isNext) override {
        QWidget* from = focusWidget() != nullptr ? focusWidget() : this;
        QWidget* next = from;
        do
            next = isNext ? next->nextInFocusChain() : next->previousInFocusChain();
        while (next != from && !(isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
                                 next->focusProxy() == nullptr && (next->focusPolicy() & Qt::TabFocus) != 0));
        next->setFocus(isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            dismiss();
        else
            QFrame::keyPressEvent(event);
    }

    // After a playtest, Qt shows the canvas's hint again. Clearing the message brings showHint().
    void showEvent(QShowEvent* /*event*/) override {
        QTimer::singleShot(0, this, [this] {
            if (QStatusBar& bar = *m_editor.window.statusBar(); bar.currentMessage() == m_hint)
                bar.clearMessage();
        });
    }

private:
    template <typename Field>
    Field* makeField(const char* name, std::string Campaign::* part, const QString& prompt, const QString& step) {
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

    void cover() {
        const QMainWindow& page = m_editor.window;
        const int top = std::max(m_editor.toolBar.geometry().bottom(), m_editor.playBar.geometry().bottom()) + 1;
        setGeometry(0, top, page.width(), page.statusBar()->y() - top);
        raise();
    }

    // As a message, which covers the canvas's own hint and gives way to news.
    void showHint() {
        QStatusBar& bar = *m_editor.window.statusBar();
        if (bar.currentMessage() == (isHidden() ? m_hint : QString()))
            bar.showMessage(isHidden() ? QString() : m_hint);
    }

    void showRating() {
        if (isHidden())
            return;
        const Analyst& analyst = m_editor.analyst;
        const BotSurvey* whole = analyst.whole();
        m_plot->showLevels(analyst, m_editor.document.chosenLevel());
        m_whole->setText(whole != nullptr ? whole->wholeText(std::array{Skill::Regular})
                                          : tr("Add a level, or paste or drop one here. Then drag them into order."));
        m_whole->setEnabled(whole != nullptr && whole->isDone() && analyst.state() != Analyst::State::Outdated);
    }

    EditorContext& m_editor;
    const QString m_hint = tr("Click: edit a level  ·  Drag: reorder");
    LineField* m_name;
    DifficultyPlot* m_plot = makeNamed<DifficultyPlot>("campaignPlot");
    QLabel* m_whole = makeParagraph("campaignWhole");
};

/// Makes a campaign of the open level, and chooses, adds, copies, moves and removes its levels: in a tab, and in the
/// overview.
class CampaignPanel : public Panel {
    Q_OBJECT

public:
    explicit CampaignPanel(EditorContext& editor)
        : Panel("campaignPanel", tr("Campaign"), {400, 400}), m_editor(editor) {
        addOverview();
        auto* make = makeCommand("makeCampaign", "add", tr("Make a campaign"), {}, tr("Begins one with this level."),
                                 [this] { switchOverview(); });
        m_makeRow = makeButtonRow({make});
        m_buttons = makeButtons(m_switch);
        addLocalActions(*m_list, {m_duplicate, m_remove, m_earlier, m_later});
        column().addWidget(m_note);
        column().addWidget(m_makeRow);
        column().addWidget(m_buttons);
        column().addWidget(m_list, 1);
        column().addStretch();

        connect(m_levels, &CampaignModel::refreshed, this, &CampaignPanel::refreshLevelActions);
        connect(&editor.file, &DocumentFile::changed, this, &CampaignPanel::refreshTab);
        connect(&editor.files, &FileController::opened, this, [this] {
            if (!m_document.isCampaign() || m_document.parseError())
                return;
            bringForward();
            m_overview->present();
        });
        follow(m_document, [this] {
            refreshTab();
            if (m_document.isCampaign() && m_overview->isHidden())
                m_levels->refresh();
        });
    }

private:
    QToolBar* makeButtons(QAction* first) {
        QToolBar* row = makeButtonRow({first, m_duplicate, m_remove, m_earlier, m_later});
        for (QAction* action : {m_duplicate, m_earlier, m_later})
            static_cast<QToolButton*>(row->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
        return row;
    }

    void addOverview() {
        auto* add = makeCommand("addLevel", "add", tr("Add"), {}, tr("Adds a new level, a file or a built-in maze."),
                                [this] { m_addMenu->popup(QCursor::pos()); });
        auto* paste =
            makeAction(this, "pasteLevel", tr("Paste Level"), {QKeySequence::Paste},
                       tr("Adds a copied share code, level or maze."), [this] { m_editor.files.openClipboard(); });
        m_addMenu->addAction(paste);
        auto* tiles = new CampaignList(*m_levels, *m_addMenu, CampaignList::Shape::Tiles);
        addLocalActions(*tiles, {paste, m_duplicate, m_remove, m_earlier, m_later});
        m_overview = std::make_unique<CampaignOverview>(m_editor, *tiles, makeButtons(add));

        m_switch =
            makeAction(this, "showOverview", tr("Campaign at a Glance"), {tr("F3")},
                       tr("Switches between one level and all levels of a campaign."), [this] { switchOverview(); });
        m_editor.menus.view.addAction(m_switch);
        // In the menu bar, which has room even where the tool bar has none.
        m_editor.window.menuBar()->setCornerWidget(makeLabeledButton("overviewButton", m_switch));

        const auto refresh = [this] {
            refreshSwitch();
            if (m_document.isCampaign() && !m_overview->isHidden())
                m_levels->refresh();
        };
        connect(&m_document, &Document::changed, this, refresh);
        connect(m_overview.get(), &CampaignOverview::switched, this, refresh);
        refresh();
    }

    void switchOverview() {
        if (!m_overview->isHidden())
            return m_overview->dismiss();
        const bool isNew = !m_document.isCampaign();
        if (isNew)
            m_document.rewrite(
                [](const LevelText& level) { return campaignOf(level, tr("My campaign").toStdString()); },
                tr("Make Campaign"));
        if (!m_document.isCampaign())
            return;
        m_overview->present();
        if (isNew)
            m_overview->focusName();
    }

    void duplicateChosen() {
        m_document.rewrite(
            [](const LevelText& campaign) {
                const QString name = QString::fromStdString(campaign.level().name);
                return withChosenRepeated(campaign, name.isEmpty() ? "" : tr("%1 copy").arg(name).toStdString());
            },
            tr("Duplicate Level"));
    }

    void refreshLevelActions() {
        m_duplicate->setEnabled(m_levels->levelCount() < maxCampaignLevels);
        m_remove->setEnabled(m_levels->levelCount() > 1);
        m_earlier->setEnabled(m_levels->chosenRow() > 0);
        m_later->setEnabled(m_levels->chosenRow() + 1 < m_levels->levelCount());
    }

    void refreshSwitch() {
        const QString toLevels = m_overview->isHidden() ? tr("Level %1 · See all") : tr("Edit level %1");
        const QString text = m_document.isCampaign() ? toLevels.arg(m_levels->chosenRow() + 1) : tr("Make a campaign");
        if (text == m_switch->iconText())
            return;
        m_switch->setIconText(text);
        // The menu bar lays out its corner only when that is set.
        QMenuBar& bar = *m_editor.window.menuBar();
        bar.setCornerWidget(bar.cornerWidget());
    }

    void refreshTab() {
        const bool isCampaign = m_document.isCampaign();
        m_makeRow->setVisible(!isCampaign);
        m_buttons->setVisible(isCampaign);
        m_list->setVisible(isCampaign);
        setFocusProxy(isCampaign ? m_list : m_makeRow->widgetForAction(m_makeRow->actions().first()));
        m_note->setVisible(!isCampaign || m_editor.file.namesLevelFiles());
        m_note->setText(isCampaign
                            ? tr("This campaign names level files. They have been copied in, so a change saves it "
                                 "as one file with every level. The level files are left as they are.")
                            : tr("A campaign is a list of levels, played one after another and saved as a single "
                                 "file that you can share. This level would be its first."));
    }

    EditorContext& m_editor;
    Document& m_document = m_editor.document;
    CampaignModel* m_levels = new CampaignModel(m_editor, this);
    CampaignAddMenu* m_addMenu = new CampaignAddMenu(m_editor.file, m_editor.files, this);
    CampaignList* m_list = new CampaignList(*m_levels, *m_addMenu, CampaignList::Shape::Rows);
    QLabel* m_note = makeParagraph("campaignNote");
    /// Shown for a single level, in place of `m_buttons` and the list.
    QToolBar* m_makeRow = nullptr;
    QToolBar* m_buttons = nullptr;
    /// A child of the page, but it must go before the model does.
    std::unique_ptr<CampaignOverview> m_overview;
    QAction* m_switch = nullptr;
    QAction* m_duplicate = makeCommand("duplicateLevel", "duplicate", tr("Duplicate Level"), {},
                                       tr("Adds a copy after the chosen level."), [this] { duplicateChosen(); });
    QAction* m_remove =
        makeCommand("removeLevel", "remove", tr("Remove"), {QKeySequence::Delete}, tr("Removes the chosen level."),
                    [this] { m_document.rewrite(withChosenRemoved, tr("Remove Level")); });
    const QString m_moveHelp = tr("It stays as hard as it is. Dragging moves it too.");
    QAction* m_earlier = makeAction(this, "moveUp", tr("Move Earlier"), {tr("Alt+Up"), tr("Alt+Left")}, m_moveHelp,
                                    [this] { m_levels->moveChosenTo(m_levels->chosenRow() - 1); });
    QAction* m_later = makeAction(this, "moveDown", tr("Move Later"), {tr("Alt+Down"), tr("Alt+Right")}, m_moveHelp,
                                  [this] { m_levels->moveChosenTo(m_levels->chosenRow() + 1); });
};

void installCampaign(EditorContext& editor) {
    editor.tabs.add(new CampaignPanel(editor));
}

} // namespace mw

#include "campaign_panel.moc"
