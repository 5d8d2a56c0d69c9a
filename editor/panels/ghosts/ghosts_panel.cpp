#include "editor/page/features.h"

#include "editor/document/document.h"
#include "editor/document/ghost_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/ghosts/behavior_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/render/theme.h"
#include "engine/text_edit/list_edits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <functional>

namespace mw {
namespace {

template <typename Place>
void showGhostPlace(LineField& field, const std::optional<Place>& own, const std::optional<Place>& placed) {
    field.showValue(own ? placeText(*own) : QString());
    field.setPlaceholderText(placed && !own ? mw::tr("Automatic: %1").arg(placeText(*placed)) : mw::tr("x, y"));
}

} // namespace

/// The inspector of one ghost.
class GhostForm : public QWidget {
    Q_OBJECT

public:
    GhostForm(Document& document, Toolbox& toolbox) : m_document(document) {
        for (std::size_t place = 0; place < personalityKeys.size(); ++place)
            m_personality->addItem(ghostIcon(static_cast<Personality>(place)),
                                   personalityName(static_cast<Personality>(place)));
        m_corner->setToolTip(tr("Where it heads while scattering. It may lie outside the maze."));
        m_personality->setToolTip(tr("Its personality gives it its figure, and whatever you do not set here."));
        m_facing->setToolTip(tr("The way it faces at first."));
        addRows(toolbox);

        m_personality->onPick(document, [this](int place) {
            draft(tr("Change Personality"),
                  [&](GhostSpec& ghost) { ghost.personality = static_cast<Personality>(place); });
        });
        m_facing->onPick(document, [this](int place) {
            draft(tr("Turn Ghost"), [&](GhostSpec& ghost) { ghost.facing = static_cast<Direction>(place); });
        });
        connect(m_color, &ColorField::chosen, this, [this](std::optional<Rgb> color) {
            draft(tr("Change Ghost Color"), [&](GhostSpec& ghost) { ghost.color = color; });
        });
        connect(m_color, &ColorField::refused, this, &GhostForm::refuse);
        connect(m_behavior, &BehaviorFields::refused, this, &GhostForm::refuse);
        connect(m_name, &LineField::typed, this, &GhostForm::takeName);
        for (const LineField* field : {m_start, m_corner})
            connect(field, &LineField::refused, this, &GhostForm::refuse);
        connect(m_start, &LineField::typed, this, &GhostForm::takeStart);
        connect(m_corner, &LineField::typed, this, &GhostForm::takeCorner);
    }

    /// None disables the form.
    void showGhost(std::optional<GhostIndex> ghost) {
        m_ghost = ghost;
        setEnabled(ghost.has_value());
        const GhostSpec own = ghost ? ghostSpecs(m_document.level())[*ghost] : GhostSpec();
        const GhostSpec placed = ghost ? m_document.placedGhosts()[*ghost] : GhostSpec();
        m_personality->setCurrentIndex(ghost ? static_cast<int>(own.personality) : -1);
        m_facing->setCurrentIndex(ghost ? static_cast<int>(own.facing) : -1);
        showGhostPlace(*m_start, own.start, placed.start);
        showGhostPlace(*m_corner, own.corner, placed.corner);
        m_color->showValue(own.color, ghost ? m_theme.ghostColor(own.personality, own.color) : look::frame);
        m_name->showValue(QString::fromStdString(own.name));
        m_name->setPlaceholderText(ghost ? roleOf(own) : QString());
        m_behavior->showGhost(ghost);
        m_note->explain(ghost ? QString() : tr("This level has no ghosts yet."));
    }

private:
    void addRows(Toolbox& toolbox) {
        QBoxLayout* column = makeColumn(this, {}, noMargins, 0);
        QFormLayout& form = addForm(*column);
        addField(form, tr("Name"), m_name);
        m_behavior = new BehaviorFields(m_document, toolbox, form, *column);
        addHeading(form, tr("Place"));
        addField(form, tr("Start"), m_start);
        addField(form, tr("Faces"), m_facing);
        addField(form, tr("Corner"), m_corner);
        addHeading(form, tr("Look"));
        addField(form, tr("Figure"), m_personality);
        addField(form, tr("Color"), m_color);
        column->addWidget(m_note);
    }

    void takeName(const QString& text) {
        draft(tr("Name Ghost"), [&](GhostSpec& ghost) { ghost.name = text.toStdString(); });
    }

    void takeStart(const QString& text) {
        const auto start = parseGhostStart(m_document.level().maze, text);
        if (!start && !text.trimmed().isEmpty())
            return m_start->refuse(start.error());
        draft(tr("Move Ghost"), [&](GhostSpec& ghost) { ghost.start = start ? std::optional(*start) : std::nullopt; });
    }

    void takeCorner(const QString& text) {
        const auto corner = parseGhostCorner(m_document.level().maze, text);
        if (!corner && !text.trimmed().isEmpty())
            return m_corner->refuse(corner.error());
        draft(tr("Move Corner"),
              [&](GhostSpec& ghost) { ghost.corner = corner ? std::optional(*corner) : std::nullopt; });
    }

    void draft(const QString& label, const std::function<void(GhostSpec&)>& edit) {
        if (m_ghost)
            draftGhost(m_document, *m_ghost, label, edit);
    }

    void refuse(const QString& reason) {
        showGhost(m_ghost);
        m_note->refuse(reason);
    }

    Document& m_document;
    Theme m_theme = defaultTheme();
    std::optional<GhostIndex> m_ghost;
    LineField* m_name = new LineField(m_document, "ghostName");
    Chooser* m_personality = new Chooser("ghostPersonality");
    LineField* m_start = new LineField(m_document, "ghostStart");
    Chooser* m_facing = makeFacingChooser("ghostFacing");
    LineField* m_corner = new LineField(m_document, "ghostCorner");
    ColorField* m_color = new ColorField(m_document, "ghostColor", tr("Color"));
    NoteLabel* m_note = new NoteLabel("ghostNote");
    BehaviorFields* m_behavior = nullptr;
};

namespace {

/// Ghosts side by side, in as few lines as they need, so that the form has the height.
class GhostStrip : public QListWidget {
public:
    GhostStrip() {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

protected:
    void updateGeometries() override {
        constexpr int mostLines = 2;
        QListWidget::updateGeometries();
        const QRect first = rectForIndex(model()->index(0, 0));
        const QRect last = rectForIndex(model()->index(count() - 1, 0));
        setFixedHeight(std::clamp(last.bottom() + 1, iconSize().height(),
                                  std::max(iconSize().height(), first.height() * mostLines)) +
                       2 * frameWidth());
    }
};

QString ghostRowText(const GhostSpec& ghost, const QFontMetrics& metrics) {
    const QString name = metrics.elidedText(shownGhostName(ghost), Qt::ElideRight, metrics.averageCharWidth() * 20);
    return ghost.start ? name : mw::tr("%1, with nowhere to start").arg(name);
}

} // namespace

/// Every ghost in release order, also those that have no place on the maze to be clicked at.
class GhostsPanel : public Panel {
    Q_OBJECT

public:
    explicit GhostsPanel(EditorContext& editor)
        : Panel("ghostsPanel", tr("Ghosts"), {400, 400}), m_document(editor.document),
          m_form(new GhostForm(m_document, editor.toolbox)) {
        m_list->setObjectName("ghostList");
        m_list->setAccessibleName(tr("Ghosts"));
        m_list->setIconSize({18, 18});
        addButtons();
        column().addWidget(m_list);
        column().addWidget(m_form, 1);
        setFocusProxy(m_list);

        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            m_document.commitDraft();
            m_document.choice().setGhost(std::max(row, 0));
        });
        connect(&m_document.choice(), &Choice::ghostChanged, this, &GhostsPanel::refresh);
        connect(this, &QDockWidget::visibilityChanged, &editor.canvas, [this, &editor] {
            editor.toolbox.setGhostsTabShown(isShowing());
            editor.canvas.refreshOverlays();
        });
        connect(&editor, &EditorContext::problemChosen, this, [this](const Problem& problem) {
            if (const std::optional<GhostIndex> ghost = ghostWith(problem)) {
                m_document.commitDraft();
                m_document.choice().setGhost(*ghost);
            }
        });
        follow(m_document, [this] { refresh(); });
    }

private:
    void addButtons() {
        const QString orderHelp = tr("Ghosts leave the house in this order.");
        m_add = makeAction(this, "addGhost", tr("Add ghost"), {}, tr("Adds a ghost to the house."));
        m_remove = makeAction(this, "removeGhost", tr("Remove"), {QKeySequence::Delete},
                              tr("Removes the chosen ghost."), [this] { removeCurrent(); });
        m_earlier =
            makeAction(this, "earlierGhost", tr("Earlier"), {tr("Ctrl+Up")}, orderHelp, [this] { moveCurrent(-1); });
        m_later = makeAction(this, "laterGhost", tr("Later"), {tr("Ctrl+Down")}, orderHelp, [this] { moveCurrent(1); });
        m_add->setIcon(namedIcon("add"));
        m_add->setMenu(new QMenu(this));
        for (std::size_t place = 0; place < personalityKeys.size(); ++place)
            offer(static_cast<Personality>(place));
        m_remove->setIcon(namedIcon("remove"));
        m_earlier->setIcon(namedIcon("moveUp"));
        m_later->setIcon(namedIcon("moveDown"));
        // Icons alone, or a narrow panel would hide them.
        m_earlier->setPriority(QAction::LowPriority);
        m_later->setPriority(QAction::LowPriority);
        addLocalActions(*m_list, {m_remove, m_earlier, m_later});
        QToolBar* buttons = makeButtonRow({m_add, m_remove, m_earlier, m_later});
        static_cast<QToolButton*>(buttons->widgetForAction(m_add))->setPopupMode(QToolButton::InstantPopup);
        column().addWidget(buttons);
    }

    void offer(Personality personality) {
        m_add->menu()->addAction(ghostIcon(personality), personalityName(personality), this, [this, personality] {
            Level level = m_document.level();
            addGhost(level, personality);
            m_document.edit(std::move(level), tr("Add Ghost"));
            m_document.choice().setGhost(m_list->count() - 1);
        });
    }

    void removeCurrent() {
        const int row = m_list->currentRow();
        m_document.rewrite([row](const LevelText& text) { return withGhostRemoved(text, row); }, tr("Remove Ghost"));
    }

    void moveCurrent(int places) {
        const int row = m_list->currentRow();
        m_document.rewrite([=](const LevelText& text) { return withGhostsSwapped(text, row, row + places); },
                           tr("Reorder Ghosts"));
        m_document.choice().setGhost(row + places);
    }

    void refresh() {
        const QSignalBlocker blocker(m_list);
        if (m_listed != m_document.placedGhosts()) {
            m_listed = m_document.placedGhosts();
            // Rows are reused, since a click on one may be what ended the typing that led here.
            while (m_list->count() > std::ssize(m_listed))
                delete m_list->takeItem(m_list->count() - 1);
            for (int row = 0; const GhostSpec& ghost : m_listed) {
                if (row == m_list->count())
                    m_list->addItem(QString());
                m_list->item(row)->setIcon(ghostIcon(ghost.personality, ghost.color));
                m_list->item(row++)->setText(ghostRowText(ghost, m_list->fontMetrics()));
            }
        }
        m_list->setCurrentRow(std::min(static_cast<int>(m_document.choice().ghost()), m_list->count() - 1));
        showCurrent();
    }

    void showCurrent() {
        const int row = m_list->currentRow();
        const bool isGhost = row >= 0 && row < std::ssize(m_document.placedGhosts());
        m_add->setEnabled(m_list->count() < maxGhosts);
        m_remove->setEnabled(isGhost);
        m_earlier->setEnabled(row > 0);
        m_later->setEnabled(isGhost && row + 1 < m_list->count());
        m_form->showGhost(isGhost ? std::optional<GhostIndex>(row) : std::nullopt);
    }

    Document& m_document;
    QListWidget* m_list = new GhostStrip;
    GhostForm* m_form;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    std::vector<GhostSpec> m_listed;
};

void installGhostsPanel(EditorContext& editor) {
    editor.tabs.add(new GhostsPanel(editor));
}

} // namespace mw

#include "ghosts_panel.moc"
