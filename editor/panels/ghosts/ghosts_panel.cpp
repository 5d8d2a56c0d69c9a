#include "editor/page/features.h"

#include "editor/document/ghost_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/render/theme.h"
#include "engine/text_edit/level_text.h"
#include "engine/words/ghost_gallery.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <functional>

namespace mw {
namespace {

constexpr BehaviorNumber speedNumber{translatable("Speed %"), leastGhostSpeed, mostGhostSpeed};
constexpr BehaviorNumber sightNumber{translatable("Sight"), 1, mostSight};
constexpr int plainSpeed = 100;

/// Draws a behavior's sentence under its title.
class GalleryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(sentenceAt(index)) + 2 * margin,
                option.fontMetrics.height() * 2 + margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect.adjusted(margin, margin / 2, -margin, -margin / 2);
        painter->save();
        painter->fillRect(option.rect, isChosen ? look::frame : look::desk);
        painter->setFont(option.font);
        painter->setPen(isChosen ? look::accent : look::text);
        painter->drawText(box, Qt::AlignTop, index.data().toString());
        painter->setPen(isChosen ? look::text : look::muted);
        painter->drawText(box, Qt::AlignBottom, sentenceAt(index));
        painter->restore();
    }

private:
    static constexpr int margin = 6;

    static QString sentenceAt(const QModelIndex& index) { return index.data(Qt::AccessibleDescriptionRole).toString(); }
};

Result<int, QString> parseBehaviorNumber(const BehaviorNumber& range, const QString& text) {
    if (const std::optional<int> number = numberOf(range, text); number >= range.least && number <= range.most)
        return *number;
    return (range.isSignal ? tr("%1 takes a letter from %2 to %3, not “%4”.")
                           : tr("%1 takes a whole number from %2 to %3, not “%4”."))
        .arg(tr(range.label), numberText(range, range.least), numberText(range, range.most), text);
}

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
    GhostForm(Document& document, Toolbox& toolbox) : m_document(document), m_toolbox(toolbox) {
        addField(m_form, tr("Name"), m_name);
        connect(m_name, &LineField::typed, this, [this](const QString& text) {
            draft(tr("Name Ghost"), [&](GhostSpec& ghost) { ghost.name = text.toStdString(); });
        });
        addGallery();
        addNumbers();
        addSight();
        addRules();
        addWaypoints();
        addPlace();
        addLook();
        m_column.addWidget(m_note);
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
        showBehavior(placed);
        m_note->explain(ghost ? QString() : tr("This level has no ghosts yet."));
    }

private:
    struct Number {
        QLabel* caption = nullptr;
        LineField* field = nullptr;
    };

    void addGallery() {
        m_gallery->setItemDelegate(new GalleryDelegate(m_gallery));
        m_gallery->setMaxVisibleItems(static_cast<int>(allBehaviors().size()));
        for (const BehaviorInfo& info : allBehaviors()) {
            m_gallery->addItem(mw::tr(info.title));
            m_gallery->setItemData(m_gallery->count() - 1, mw::tr(info.sentence), Qt::AccessibleDescriptionRole);
        }
        m_gallery->view()->setMinimumWidth(m_gallery->view()->sizeHintForColumn(0) + 16);
        addField(m_form, tr("Behavior"), m_gallery);
        m_form.addRow(m_sentence);
        connect(m_gallery, &QComboBox::activated, this, [this](int place) { choose(static_cast<Behavior>(place)); });
    }

    void addNumbers() {
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        grid->setHorizontalSpacing(6);
        const auto addColumn = [&](int column, LineField* field) {
            QLabel* caption = makeHelpLabel();
            caption->setWordWrap(false);
            field->setMinimumWidth(40);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(caption, 0, column);
            grid->addWidget(field, 1, column);
            grid->setColumnStretch(column, 1);
            return Number{caption, field};
        };
        addColumn(0, m_speed).caption->setText(mw::tr(speedNumber.label));
        m_speed->setAccessibleName(mw::tr(speedNumber.label));
        m_speed->setToolTip(tr("Percent of the speed that the round gives it, from %1 to %2.")
                                .arg(leastGhostSpeed)
                                .arg(mostGhostSpeed));
        m_speed->onValue<int>([](const QString& text) { return parseBehaviorNumber(speedNumber, text); },
                              [set = setter(tr("Change Ghost Speed"), &GhostSpec::speed)](std::optional<int> speed) {
                                  set(speed == plainSpeed ? std::nullopt : speed);
                              });
        for (std::size_t place = 0; place < m_numbers.size(); ++place) {
            LineField* field = makeLine(QString("behaviorNumber%1").arg(place + 1));
            m_numbers[place] = addColumn(static_cast<int>(place) + 1, field);
            connect(field, &LineField::typed, this, [this, place](const QString& text) { takeNumber(place, text); });
        }
        m_form.addRow(grid);
    }

    void addSight() {
        addField(m_form, mw::tr(sightNumber.label), m_sight);
        m_sight->setPlaceholderText(tr("%1 tiles").arg(usualSight));
        m_sight->setToolTip(tr("How many tiles it sees straight ahead. You can also drag the end of its beam."));
        m_sight->onValue<int>([](const QString& text) { return parseBehaviorNumber(sightNumber, text); },
                              setter(tr("Change Sight"), &GhostSpec::sight));
    }

    void addRules() {
        addField(m_form, tr("Chase"), m_chase);
        addField(m_form, tr("Scatter"), m_scatter);
        m_words->setText(tr("A rule can use these words: %1").arg(ruleWords().join(", ")));
        m_form.addRow(m_words);
        connect(m_chase, &RuleField::typed, this, [this](const QString& rule) {
            draft(tr("Change Chase Rule"),
                  [&](GhostSpec& ghost) { setChaseRule(ghost, rule, m_document.level().rules); });
        });
        connect(m_scatter, &RuleField::typed, this, [this](const QString& rule) {
            draft(tr("Change Scatter Rule"), [&](GhostSpec& ghost) { setScatterRule(ghost, rule); });
        });
    }

    void addWaypoints() {
        m_waypoints->setProperty("role", "framed");
        m_waypoints->setIcon(namedIcon("waypoint"));
        m_waypoints->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_waypoints->setCheckable(true);
        addField(m_form, tr("Route"), m_waypoints);
        connect(m_waypoints, &QToolButton::clicked, this, [this] { m_toolbox.chooseTool(ToolKind::Waypoint); });
        connect(&m_toolbox, &Toolbox::changed, this,
                [this] { m_waypoints->setChecked(m_toolbox.kind() == ToolKind::Waypoint); });
    }

    void addPlace() {
        addHeading(m_form, tr("Place"));
        addField(m_form, tr("Start"), m_start);
        m_start->onValue<Spot>([this](const QString& text) { return parseGhostStart(m_document.level().maze, text); },
                               setter(tr("Move Ghost"), &GhostSpec::start));
        addField(m_form, tr("Faces"), m_facing);
        m_facing->setToolTip(tr("The way it faces at first."));
        m_facing->onPick(m_document, [this](int place) {
            draft(tr("Turn Ghost"), [&](GhostSpec& ghost) { ghost.facing = static_cast<Direction>(place); });
        });
        addField(m_form, tr("Corner"), m_corner);
        m_corner->setToolTip(tr("Where it heads while scattering. It may lie outside the maze."));
        m_corner->onValue<Cell>([this](const QString& text) { return parseGhostCorner(m_document.level().maze, text); },
                                setter(tr("Move Corner"), &GhostSpec::corner));
    }

    void addLook() {
        addHeading(m_form, tr("Look"));
        for (std::size_t place = 0; place < personalityKeys.size(); ++place)
            m_personality->addItem(ghostIcon(static_cast<Personality>(place)),
                                   personalityName(static_cast<Personality>(place)));
        addField(m_form, tr("Figure"), m_personality);
        m_personality->setToolTip(tr("Its personality gives it its figure, and whatever you do not set here."));
        m_personality->onPick(m_document, [this](int place) {
            draft(tr("Change Personality"),
                  [&](GhostSpec& ghost) { ghost.personality = static_cast<Personality>(place); });
        });
        addField(m_form, tr("Color"), m_color);
        connect(m_color, &ColorField::chosen, this, setter(tr("Change Ghost Color"), &GhostSpec::color));
        connect(m_color, &ColorField::refused, this, &GhostForm::refuse);
    }

    LineField* makeLine(const QString& name) {
        auto* field = new LineField(m_document, name);
        connect(field, &LineField::refused, this, &GhostForm::refuse);
        return field;
    }

    /// A mistake in the rule is explained under the form, so that no row moves.
    RuleField* makeRule(const QString& name) {
        auto* fault = new NoteLabel(name + "Fault");
        m_column.addWidget(fault);
        return new RuleField(m_document, name, *fault);
    }

    void showBehavior(const GhostSpec& spec) {
        const RuleSettings& rules = m_document.level().rules;
        const BehaviorSettings settings = behaviorOf(spec, rules);
        m_behavior = settings.behavior;
        m_gallery->setCurrentIndex(m_ghost ? static_cast<int>(m_behavior) : -1);
        m_sentence->setText(m_ghost ? mw::tr(infoOf(m_behavior).sentence) : QString());
        m_speed->showValue(QString::number(spec.speed.value_or(plainSpeed)));
        showNumbers(settings);

        // A patrol has no use for its rules, but a faulty one is an error until it is mended.
        const auto isShown = [&](const std::optional<std::string>& rule) {
            return spec.patrol.empty() || chaseNamesPatrol(spec) || (rule && !AimRule::parse(*rule));
        };
        m_form.setRowVisible(m_chase, isShown(spec.chase) || m_chase->hasFocus());
        m_form.setRowVisible(m_scatter, isShown(spec.scatter) || m_scatter->hasFocus());
        m_form.setRowVisible(m_words, !m_chase->isHidden());
        m_form.setRowVisible(m_waypoints, !spec.patrol.empty() || chaseNamesPatrol(spec));
        m_form.setRowVisible(m_sight, spec.sight || rulesInForce(spec, rules).usesSight());
        m_sight->showValue(spec.sight ? QString::number(*spec.sight) : QString());
        m_waypoints->setText(tr("Place waypoints (%1 of %2)").arg(spec.patrol.size()).arg(mostPatrolStops));
        const GhostSpec plain{.personality = spec.personality};
        m_chase->showRule(spec.chase, chaseRuleOf(plain, rules));
        m_scatter->showRule(spec.scatter, chaseNamesPatrol(spec) ? chaseRuleOf(spec, rules) : scatterRuleOf(plain));
    }

    void showNumbers(const BehaviorSettings& settings) {
        for (std::size_t place = 0; place < m_numbers.size(); ++place) {
            const auto& [caption, field] = m_numbers[place];
            const bool isUsed = place < settings.numbers.size();
            caption->setText(isUsed ? mw::tr(infoOf(settings.behavior).numbers[place].label) : QString());
            field->setAccessibleName(caption->text());
            field->showValue(isUsed ? numberText(infoOf(settings.behavior).numbers[place], settings.numbers[place])
                                    : QString());
            field->setVisible(isUsed);
        }
    }

    void choose(Behavior behavior) {
        m_document.inOneStep([&] {
            draft(tr("Change Behavior"), [&](GhostSpec& ghost) {
                setBehavior(ghost, behavior, m_document.level(), m_document.placedGhosts()[m_ghost.value_or(0)]);
            });
        });
        showGhost(m_ghost);
        const bool patrols = m_behavior == Behavior::Patrol || m_behavior == Behavior::Sentry;
        if (m_behavior == Behavior::Alarm && signalsWithSource(m_document.level()).empty())
            m_toolbox.chooseInk(inkFor(Tile::SwitchA));
        // The next click on the maze should place a waypoint for a patrol, and for nothing else.
        else if (patrols != (m_toolbox.kind() == ToolKind::Waypoint))
            m_toolbox.chooseTool(patrols ? ToolKind::Waypoint : ToolKind::Ghost);
        m_gallery->setFocus();
        if (behavior == Behavior::OwnRule) {
            m_chase->setFocus();
            m_chase->moveCursor(QTextCursor::End);
        }
    }

    void takeNumber(std::size_t place, const QString& text) {
        const std::vector<BehaviorNumber>& ranges = infoOf(m_behavior).numbers;
        if (place >= ranges.size())
            return;
        const auto number = parseBehaviorNumber(ranges[place], text);
        if (!number)
            return m_numbers[place].field->refuse(number.error());
        draft(tr("Change Behavior"),
              [&](GhostSpec& ghost) { setBehaviorNumber(ghost, place, *number, m_document.level().rules); });
    }

    /// Makes a function that drafts this part of the ghost.
    template <typename Part>
    std::function<void(Part)> setter(const QString& label, Part GhostSpec::* part) {
        return [this, label, part](Part value) { draft(label, [&](GhostSpec& ghost) { ghost.*part = value; }); };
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
    Toolbox& m_toolbox;
    Theme m_theme = defaultTheme();
    std::optional<GhostIndex> m_ghost;
    Behavior m_behavior = Behavior::OwnRule;
    QBoxLayout& m_column = *makeColumn(this, {}, noMargins, 0);
    QFormLayout& m_form = addForm(m_column);
    LineField* m_name = makeLine("ghostName");
    Chooser* m_gallery = new Chooser("ghostBehavior");
    QLabel* m_sentence = makeHelpLabel("behaviorSentence");
    LineField* m_speed = makeLine("ghostSpeed");
    std::array<Number, mostBehaviorNumbers> m_numbers;
    LineField* m_sight = makeLine("ghostSight");
    RuleField* m_chase = makeRule("ghostChase");
    RuleField* m_scatter = makeRule("ghostScatter");
    QLabel* m_words = makeHelpLabel("ruleVocabulary");
    QToolButton* m_waypoints = makeNamed<QToolButton>("placeWaypoints");
    Chooser* m_personality = new Chooser("ghostPersonality");
    LineField* m_start = makeLine("ghostStart");
    Chooser* m_facing = makeFacingChooser("ghostFacing");
    LineField* m_corner = makeLine("ghostCorner");
    ColorField* m_color = new ColorField(m_document, "ghostColor", tr("Color"));
    NoteLabel* m_note = new NoteLabel("ghostNote");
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
        m_add->setMenu(new QMenu(this));
        for (std::size_t place = 0; place < personalityKeys.size(); ++place)
            offer(static_cast<Personality>(place));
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

        const int row = m_list->currentRow();
        const bool isGhost = row >= 0 && row < std::ssize(m_document.placedGhosts());
        m_add->setEnabled(m_list->count() < maxGhosts);
        m_remove->setEnabled(isGhost);
        m_earlier->setEnabled(row > 0);
        m_later->setEnabled(isGhost && row + 1 < m_list->count());
        m_form->showGhost(isGhost ? std::optional<GhostIndex>(row) : std::nullopt);
    }

    Document& m_document;
    QListWidget* m_list = makeNamed<GhostStrip>("ghostList");
    GhostForm* m_form;
    const QString m_orderHelp = tr("Ghosts leave the house in this order.");
    QAction* m_add = makeCommand("addGhost", "add", tr("Add ghost"), {}, tr("Adds a ghost to the house."), {});
    QAction* m_remove = makeCommand("removeGhost", "remove", tr("Remove"), {QKeySequence::Delete},
                                    tr("Removes the chosen ghost."), [this] { removeCurrent(); });
    QAction* m_earlier =
        makeCommand("earlierGhost", "moveUp", tr("Earlier"), {tr("Ctrl+Up")}, m_orderHelp, [this] { moveCurrent(-1); });
    QAction* m_later =
        makeCommand("laterGhost", "moveDown", tr("Later"), {tr("Ctrl+Down")}, m_orderHelp, [this] { moveCurrent(1); });
    std::vector<GhostSpec> m_listed;
};

void installGhostsPanel(EditorContext& editor) {
    editor.tabs.add(new GhostsPanel(editor));
}

} // namespace mw

#include "ghosts_panel.moc"
