#include "editor/document/field_text.h"
#include "editor/document/goal_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/page/features.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/file_keys.h"
#include "engine/level/message.h"
#include "engine/render/level_painter.h"
#include "engine/render/scenery.h"
#include "engine/render/theme.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

#include <utility>
#include <vector>

namespace mw {
namespace {

constexpr QSize sceneryPictureSize(63, 45);

Level scenerySample(const Scenery& scenery) {
    Level level{.maze = *mazeFromRows({"#######", "#o....#", "#.###.#", "#..P..#", "#######"})};
    level.ghosts.emplace();
    level.scenery = scenery.name.toStdString();
    return level;
}

Field labeledField(Field field, const char* label) {
    field.label = label;
    return field;
}

/// Nothing for 0, which leaves the field's placeholder to say what that means.
void showUnlessZero(LineField& line, const Field& field, int value) {
    line.showValue(value == 0 ? QString() : shownValues(field, {value}));
}

} // namespace

/// A picture of each scenery. A click gives it to the level.
class SceneryPicker : public QWidget {
    Q_OBJECT

public:
    explicit SceneryPicker(Document& document) : m_document(document) {
        constexpr int columns = 4;
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        for (int place = 0; const QString& name : sceneryNames()) {
            auto* button = makeNamed<QToolButton>("scenery_" + name);
            // The titles are too long for a narrow tab.
            button->setText(name.first(1).toUpper() + name.sliced(1));
            button->setToolTip(tr("%1. Any colors that you set below replace its own.").arg(sceneryNamed(name).title));
            button->setCheckable(true);
            button->setIconSize(sceneryPictureSize);
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_buttons.addButton(button, place);
            grid->addWidget(button, place / columns, place % columns);
            ++place;
        }
        connect(&m_buttons, &QButtonGroup::idClicked, this, &SceneryPicker::choose);
        m_drawing.onResult([this, place = 0](const QImage& picture) mutable {
            m_buttons.button(place++)->setIcon(QPixmap::fromImage(picture));
        });
        m_drawing.start([ratio = qGuiApp->devicePixelRatio()](QPromise<QImage>& promise) {
            for (const QString& name : sceneryNames())
                promise.addResult(renderLevel(scenerySample(sceneryNamed(name)), sceneryPictureSize, ratio));
        });
    }

    void refresh() {
        const QString name = QString::fromStdString(m_document.level().scenery);
        const Scenery& shown = sceneryNamed(name);
        m_buttons.button(static_cast<int>(sceneryNames().indexOf(shown.name)))->setChecked(true);
    }

private:
    void choose(int place) {
        m_document.commitDraft();
        Level level = m_document.level();
        // The plain one needs no key, and so no new format, unless it has to override a campaign's.
        const bool needsKey =
            place > 0 || (m_document.isCampaign() &&
                          m_document.parsed().map.nodeAt({std::string(fileRootStep), "scenery"}) != nullptr);
        level.scenery = needsKey ? sceneryNames().at(place).toStdString() : "";
        m_document.edit(std::move(level), tr("Change Scenery"));
        refresh();
    }

    Document& m_document;
    QButtonGroup m_buttons;
    BackgroundJob<QImage> m_drawing;
};

/// The inspector of the level as a whole: its name, goal and scenery, and then what fewer levels need.
class LevelPanel : public Panel {
    Q_OBJECT

public:
    explicit LevelPanel(Document& document) : Panel("levelPanel", tr("Level"), {400, 400}), m_document(document) {
        auto* name = addText<LineField>("levelName", tr("Name"), tr("Change Name"), &Level::name);
        name->setPlaceholderText(tr("Untitled"));
        setFocusProxy(name);
        addGoal();

        addHeading(m_form, tr("Scenery"));
        auto* scenery = new SceneryPicker(document);
        m_form.addRow(scenery);
        onRefresh([scenery](const Level&) { scenery->refresh(); });

        addHeading(m_form, tr("About"));
        addText<LineField>("levelAuthor", tr("Author"), tr("Change Author"), &Level::author);
        auto* notes = addText<ProseField>("levelNotes", tr("Notes"), tr("Change Notes"), &Level::notes);
        notes->setMaximumHeight(4 * fontMetrics().lineSpacing());

        addHeading(m_form, tr("Twists"));
        addOption(Option::Light)->setPlaceholderText(tr("None: all is lit"));
        addCombo();
        addPulses();

        addHeading(m_form, tr("Start"));
        addStart();

        addHeading(m_form, tr("Colors"));
        addColor(ColorRole::Wall, tr("Wall outline"));
        addColor(ColorRole::WallFill, tr("Wall fill"));
        addColor(ColorRole::Dot, tr("Dots"));
        addColor(ColorRole::Door, tr("Door"));
        addColor(ColorRole::Background, tr("Background"));

        column().addWidget(m_note);
        follow(document, [this] { refresh(); });
    }

private:
    template <typename TextField>
    TextField* addText(const QString& name, const QString& label, const QString& step, std::string Level::* part) {
        auto* field = new TextField(m_document, name);
        addField(m_form, label, field);
        connect(field, &TextField::typed, this, [this, step, part](const QString& text) {
            m_document.draftChange(step, [&](Level& level) { level.*part = text.toStdString(); });
        });
        onRefresh([field, part](const Level& level) { field->showValue(QString::fromStdString(level.*part)); });
        return field;
    }

    void addGoal() {
        auto* chooser = new Chooser("rule_goal");
        // In the order of GoalKind.
        for (const QIcon& icon : {tileIcon(Tile::Dot), tileIcon(Tile::Exit), tileIcon(Tile::Exit),
                                  tileIcon(Tile::Start), ghostIcon(Personality::Hunter), tileIcon(Tile::Fruit)})
            chooser->addItem(icon, goalTitle(static_cast<GoalKind>(chooser->count())));
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        chooser->setToolTip(fieldTip(fieldOf(Option::Goal)));
        chooser->onPick(m_document, [this](int place) {
            m_document.draft(withGoal(m_document.level(), static_cast<GoalKind>(place), m_document.chosenLevel()),
                             tr("Change Goal"));
        });
        addField(m_form, tr("Goal"), chooser);
        QLabel* help = makeHelpLabel();
        m_form.addRow(help);
        LineField* points = addOption(Option::GoalPoints);

        LineField* limit = makeNumber("timeLimit", fieldOf(Column::TimeLimitSeconds), [this](Level& level, auto time) {
            setTimeLimit(level, m_document.chosenLevel(), time.value_or(0));
        });
        limit->setPlaceholderText(tr("No limit"));
        limit->setToolTip(tr("In seconds. The Rounds tab can change it for later rounds."));
        addField(m_form, tr("Time limit"), limit);

        onRefresh([this, chooser, help, points, limit](const Level& level) {
            const Goal goal = goalOf(level.rules);
            chooser->setCurrentIndex(static_cast<int>(goal.kind));
            help->setText(goalHelp(goal.kind));
            m_form.setRowVisible(points, goal.needsPoints());
            showUnlessZero(*limit, fieldOf(Column::TimeLimitSeconds), timeLimitOf(level, m_document.chosenLevel()));
        });
    }

    void addCombo() {
        auto* chooser = new Chooser("rule_combo");
        chooser->addItems({tr("Off"), tr("Eating on pays more")});
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        chooser->setToolTip(fieldTip(fieldOf(Option::Combo)));
        addField(m_form, mw::tr(fieldOf(Option::Combo).label), chooser);
        chooser->onPick(m_document, [this](int isOn) {
            m_document.draftChange(tr("Change Combo"),
                                   [&](Level& level) { setOwnOption(level.rules, Option::Combo, isOn); });
        });
        onRefresh([chooser](const Level& level) { chooser->setCurrentIndex(optionValue(level.rules, Option::Combo)); });
    }

    void addPulses() {
        auto* pulses = new QGridLayout;
        for (const Signal signal : allSignals) {
            const auto setPulse = [signal](Level& level, std::optional<int> period) {
                if (period)
                    level.rules.pulse[signal] = *period;
                else
                    level.rules.pulse.erase(signal);
            };
            LineField* field =
                makeNumber("pulse_" + signalName(signal), labeledField(pulseField, translatable("Pulse")), setPulse);
            field->setAccessibleName(tr("Pulse of signal %1").arg(signalName(signal)));
            field->setToolTip(
                tr("Flips signal %1 every so many seconds, in place of a key or a switch.").arg(signalName(signal)));
            field->setPlaceholderText(tr("Off"));
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            onRefresh([field, signal](const Level& level) {
                showUnlessZero(*field, pulseField,
                               level.rules.pulse.contains(signal) ? level.rules.pulse.at(signal) : 0);
            });
            const int place = static_cast<int>(signal);
            pulses->addWidget(new QLabel(signalName(signal)), place / 2, place % 2 * 2);
            pulses->addWidget(field, place / 2, place % 2 * 2 + 1);
            pulses->setColumnStretch(place % 2 * 2 + 1, 1);
        }
        m_form.addRow(tr("Signal pulses"), pulses);
    }

    void addStart() {
        LineField* first = makeNumber("firstRound", labeledField(firstRoundField, translatable("First round")),
                                      [](Level& level, std::optional<int> round) {
                                          level.firstRound = round ? std::optional(TableRound(*round)) : std::nullopt;
                                      });
        first->setToolTip(tr("The round of the Rounds tab at which this level is first played, wherever it stands. "
                             "Left empty, its place in the campaign decides."));
        addField(m_form, tr("Starts at round"), first);

        Chooser* facing = makeFacingChooser("playerFacing");
        addField(m_form, tr("Player faces"), facing);
        facing->onPick(m_document, [this](int place) {
            m_document.draftChange(tr("Turn Player"),
                                   [&](Level& level) { level.playerFacing = static_cast<Direction>(place); });
        });

        onRefresh([this, first, facing](const Level& level) {
            first->showValue(level.firstRound ? QString::number(*level.firstRound) : QString());
            first->setPlaceholderText(QString::number(m_document.chosenLevel() + 1));
            facing->setCurrentIndex(static_cast<int>(level.playerFacing));
        });
    }

    /// An empty field sets none. The range's label names the undo step and any refusal.
    LineField* makeNumber(const QString& name, const Field& range,
                          const std::function<void(Level&, std::optional<int>)>& set) {
        auto* field = new LineField(m_document, name);
        connect(field, &LineField::refused, m_note, &NoteLabel::refuse);
        field->onNumber(range, [this, range, set](std::optional<int> number) {
            m_document.draftChange(tr("Change %1").arg(mw::tr(range.label)), [&](Level& level) { set(level, number); });
        });
        return field;
    }

    LineField* addOption(Option option) {
        Field range = fieldOf(option);
        if (option == Option::Light)
            range.least = leastLight;
        LineField* field =
            makeNumber("rule_" + QString::fromUtf8(range.key), range,
                       [option](Level& level, auto value) { setOwnOption(level.rules, option, value.value_or(0)); });
        field->setToolTip(fieldTip(range));
        addField(m_form, mw::tr(range.label), field);
        onRefresh([field, option](const Level& level) {
            showUnlessZero(*field, fieldOf(option), optionValue(level.rules, option));
        });
        return field;
    }

    void addColor(ColorRole role, const QString& label) {
        const QString name = "color_" + QString::fromUtf8(colorRoleKeys[ordinal(role)]);
        auto* field = new ColorField(m_document, name, label);
        addField(m_form, label, field);
        onRefresh([this, field, role](const Level& level) {
            field->showValue(level.colors.contains(role) ? std::optional(level.colors.at(role)) : std::nullopt,
                             m_shownTheme.colorOf(role));
        });
        connect(field, &ColorField::chosen, this, [this, role](std::optional<Rgb> color) {
            m_document.draftChange(tr("Change Color"), [&](Level& level) {
                if (color)
                    level.colors[role] = *color;
                else
                    level.colors.erase(role);
            });
        });
        connect(field, &ColorField::refused, this, [this](const QString& reason) {
            refresh();
            m_note->refuse(reason);
        });
    }

    void onRefresh(const std::function<void(const Level&)>& showLevel) { m_refreshers.push_back(showLevel); }

    void refresh() {
        m_shownTheme = m_baseTheme.withColorsOf(m_document.level());
        for (const auto& showLevel : m_refreshers)
            showLevel(m_document.level());
        m_note->explain({});
    }

    Document& m_document;
    QFormLayout& m_form = addForm(column());
    NoteLabel* m_note = new NoteLabel("levelNote");
    const Theme m_baseTheme = defaultTheme();
    Theme m_shownTheme = m_baseTheme;
    /// Each shows the level in some of the fields.
    std::vector<std::function<void(const Level&)>> m_refreshers;
};

void installLevelPanel(EditorContext& editor) {
    editor.tabs.add(new LevelPanel(editor.document));
}

} // namespace mw

#include "level_panel.moc"
