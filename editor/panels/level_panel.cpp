#include "editor/panels/level_panel.h"

#include "editor/document/field_text.h"
#include "editor/document/goal_edits.h"
#include "editor/document/piece_edits.h"
#include "editor/panels/color_field.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/look_pickers.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/file_keys.h"
#include "engine/level/message.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>

namespace mw {

namespace {

Field labeledField(Field field, const char* label) {
    field.label = label;
    return field;
}

/// Nothing for 0, which leaves the field's placeholder to say what that means.
void showUnlessZero(LineField& line, const Field& field, int value) {
    line.showValue(value == 0 ? QString() : shownValues(field, {value}));
}

} // namespace

LevelPanel::LevelPanel(Document& document)
    : Panel("levelPanel", tr("Level"), {400, 400}), m_document(document), m_form(addForm(column())),
      m_goal(new Chooser), m_goalHelp(makeHelpLabel()), m_combo(new Chooser),
      m_name(new LineField(document, "levelName")), m_author(new LineField(document, "levelAuthor")),
      m_notes(new ProseField(document, "levelNotes")), m_facing(makeFacingChooser("playerFacing")),
      m_note(new NoteLabel("levelNote")), m_scenery(new SceneryPicker(document)) {
    addField(m_form, tr("Name"), m_name);
    m_name->setPlaceholderText(tr("Untitled"));
    addGoal();
    addHeading(m_form, tr("Scenery"));
    m_form.addRow(m_scenery);
    addHeading(m_form, tr("About"));
    addField(m_form, tr("Author"), m_author);
    m_notes->setMaximumHeight(4 * fontMetrics().lineSpacing());
    addField(m_form, tr("Notes"), m_notes);
    addHeading(m_form, tr("Twists"));
    addMechanisms();
    addHeading(m_form, tr("Start"));
    m_firstRound = makeNumber("firstRound", labeledField(firstRoundField, translatable("First round")),
                              [](Level& level, std::optional<int> round) {
                                  level.firstRound = round ? std::optional(TableRound(*round)) : std::nullopt;
                              });
    addField(m_form, tr("Starts at round"), m_firstRound);
    m_firstRound->setToolTip(tr("The round of the Rounds tab at which this level is first played, wherever it stands. "
                                "Left empty, its place in the campaign decides."));
    addField(m_form, tr("Player faces"), m_facing);
    addHeading(m_form, tr("Colors"));
    addColor(ColorRole::Wall, tr("Wall outline"));
    addColor(ColorRole::WallFill, tr("Wall fill"));
    addColor(ColorRole::Dot, tr("Dots"));
    addColor(ColorRole::Door, tr("Door"));
    addColor(ColorRole::Background, tr("Background"));
    column().addWidget(m_note);
    setFocusProxy(m_name);

    connect(m_name, &LineField::typed, this, [this](const QString& text) {
        draft(tr("Change Name"), [&](Level& level) { level.name = text.toStdString(); });
    });
    connect(m_author, &LineField::typed, this, [this](const QString& text) {
        draft(tr("Change Author"), [&](Level& level) { level.author = text.toStdString(); });
    });
    connect(m_notes, &ProseField::typed, this, [this](const QString& text) {
        draft(tr("Change Notes"), [&](Level& level) { level.notes = text.toStdString(); });
    });
    connect(m_facing, &QComboBox::activated, this, [this](int place) {
        m_document.inOneStep([&] {
            draft(tr("Turn Player"), [&](Level& level) { level.playerFacing = static_cast<Direction>(place); });
        });
    });
    follow(document, [this] { refresh(); });
}

void LevelPanel::addGoal() {
    m_goal->setObjectName("rule_goal");
    // In the order of GoalKind.
    for (const QIcon& icon : {tileIcon(Tile::Dot), tileIcon(Tile::Exit), tileIcon(Tile::Exit), tileIcon(Tile::Start),
                              ghostIcon(Personality::Hunter), tileIcon(Tile::Fruit)})
        m_goal->addItem(icon, goalTitle(static_cast<GoalKind>(m_goal->count())));
    m_goal->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_goal->setToolTip(fieldTip(fieldOf(Option::Goal)));
    addField(m_form, tr("Goal"), m_goal);
    m_form.addRow(m_goalHelp);
    connect(m_goal, &QComboBox::activated, this, [this](int place) {
        m_document.commitDraft();
        m_document.edit(withGoal(m_document.level(), static_cast<GoalKind>(place), m_document.chosenLevel()),
                        tr("Change Goal"));
    });
    m_points = addOption(Option::GoalPoints);
    m_timeLimit = makeNumber("timeLimit", fieldOf(Column::TimeLimitSeconds), [this](Level& level, auto limit) {
        setTimeLimit(level, m_document.chosenLevel(), limit.value_or(0));
    });
    m_timeLimit->setPlaceholderText(tr("No limit"));
    m_timeLimit->setToolTip(tr("In seconds. The Rounds tab can change it for later rounds."));
    addField(m_form, tr("Time limit"), m_timeLimit);
}

void LevelPanel::addMechanisms() {
    m_light = addOption(Option::Light);
    m_light->setPlaceholderText(tr("None: all is lit"));
    m_combo->setObjectName("rule_combo");
    m_combo->addItems({tr("Off"), tr("Eating on pays more")});
    m_combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_combo->setToolTip(fieldTip(fieldOf(Option::Combo)));
    addField(m_form, mw::tr(fieldOf(Option::Combo).label), m_combo);
    connect(m_combo, &QComboBox::activated, this, [this](int isOn) {
        m_document.inOneStep(
            [&] { draft(tr("Change Combo"), [&](Level& level) { setOwnOption(level.rules, Option::Combo, isOn); }); });
    });

    auto* pulses = new QGridLayout;
    for (const Signal signal : allSignals) {
        const auto setPulse = [signal](Level& level, std::optional<int> period) {
            if (period)
                level.rules.pulse[signal] = *period;
            else
                level.rules.pulse.erase(signal);
        };
        LineField* field = m_pulses[ordinal(signal)] =
            makeNumber("pulse_" + signalName(signal), labeledField(pulseField, translatable("Pulse")), setPulse);
        field->setAccessibleName(tr("Pulse of signal %1").arg(signalName(signal)));
        field->setToolTip(
            tr("Flips signal %1 every so many seconds, in place of a key or a switch.").arg(signalName(signal)));
        field->setPlaceholderText(tr("Off"));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int place = static_cast<int>(signal);
        pulses->addWidget(new QLabel(signalName(signal)), place / 2, place % 2 * 2);
        pulses->addWidget(field, place / 2, place % 2 * 2 + 1);
        pulses->setColumnStretch(place % 2 * 2 + 1, 1);
    }
    m_form.addRow(tr("Signal pulses"), pulses);
}

LineField* LevelPanel::makeNumber(const QString& name, const Field& range, const NumberSetter& set) {
    auto* field = new LineField(m_document, name);
    connect(field, &LineField::refused, m_note, &NoteLabel::refuse);
    connect(field, &LineField::typed, this, [this, field, range, set](const QString& text) {
        const auto values = parseValues(range, text);
        if (!values && !text.trimmed().isEmpty())
            return field->refuse(values.error());
        draft(tr("Change %1").arg(mw::tr(range.label)),
              [&](Level& level) { set(level, values ? std::optional(values->front()) : std::nullopt); });
    });
    return field;
}

LineField* LevelPanel::addOption(Option option) {
    Field range = fieldOf(option);
    if (option == Option::Light)
        range.least = leastLight;
    LineField* field = makeNumber("rule_" + QString::fromUtf8(range.key), range, [option](Level& level, auto value) {
        setOwnOption(level.rules, option, value.value_or(0));
    });
    field->setToolTip(fieldTip(range));
    addField(m_form, mw::tr(range.label), field);
    return field;
}

void LevelPanel::addColor(ColorRole role, const QString& label) {
    const QString name = "color_" + QString::fromUtf8(colorRoleKeys[ordinal(role)]);
    auto* field = m_colors[role] = new ColorField(m_document, name, label);
    addField(m_form, label, field);
    connect(field, &ColorField::chosen, this, [this, role](std::optional<Rgb> color) {
        draft(tr("Change Color"), [&](Level& level) {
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

void LevelPanel::draft(const QString& label, const std::function<void(Level&)>& edit) {
    Level level = m_document.level();
    edit(level);
    m_document.draft(std::move(level), label);
}

void LevelPanel::showRules() {
    const RuleSettings& rules = m_document.level().rules;
    const Goal goal = goalOf(rules);
    m_goal->setCurrentIndex(static_cast<int>(goal.kind));
    m_goalHelp->setText(goalHelp(goal.kind));
    m_form.setRowVisible(m_points, goal.needsPoints());
    showUnlessZero(*m_points, fieldOf(Option::GoalPoints), goal.points);
    showUnlessZero(*m_timeLimit, fieldOf(Column::TimeLimitSeconds),
                   timeLimitOf(m_document.level(), m_document.chosenLevel()));
    showUnlessZero(*m_light, fieldOf(Option::Light), optionValue(rules, Option::Light));
    m_combo->setCurrentIndex(optionValue(rules, Option::Combo));
    for (const Signal signal : allSignals)
        showUnlessZero(*m_pulses[ordinal(signal)], pulseField,
                       rules.pulse.contains(signal) ? rules.pulse.at(signal) : 0);
}

void LevelPanel::refresh() {
    const Level& level = m_document.level();
    showRules();
    m_scenery->refresh();
    m_name->showValue(QString::fromStdString(level.name));
    m_author->showValue(QString::fromStdString(level.author));
    m_notes->showValue(QString::fromStdString(level.notes));
    m_firstRound->showValue(level.firstRound ? QString::number(*level.firstRound) : QString());
    m_firstRound->setPlaceholderText(QString::number(m_document.chosenLevel() + 1));
    m_facing->setCurrentIndex(static_cast<int>(level.playerFacing));
    const Theme theme = m_theme.withColorsOf(level);
    for (const auto& [role, field] : m_colors)
        field->showValue(level.colors.contains(role) ? std::optional(level.colors.at(role)) : std::nullopt,
                         theme.colorOf(role));
    m_note->explain({});
}

} // namespace mw
