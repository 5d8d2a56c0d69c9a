#include "editor/panels/level_panel.h"

#include "editor/document/field_text.h"
#include "editor/panels/color_field.h"
#include "editor/panels/form_fields.h"
#include "engine/level/file_keys.h"
#include "engine/level/message.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

namespace mw {

LevelPanel::LevelPanel(Document& document)
    : Panel("levelPanel", tr("Level"), {400, 400}), m_document(document), m_name(new LineField(document, "levelName")),
      m_author(new LineField(document, "levelAuthor")), m_notes(new ProseField(document, "levelNotes")),
      m_firstRound(new LineField(document, "firstRound")), m_facing(makeFacingChooser("playerFacing")),
      m_note(new NoteLabel("levelNote")) {
    QFormLayout& form = addForm(column());
    addField(form, tr("Name"), m_name);
    addField(form, tr("Author"), m_author);
    addField(form, tr("Notes"), m_notes);
    addField(form, tr("Starts at round"), m_firstRound);
    m_firstRound->setToolTip(tr("The round of the Rounds tab at which this level is first played, wherever it stands. "
                                "Left empty, its place in the campaign decides."));
    addField(form, tr("Player faces"), m_facing);
    addColor(form, ColorRole::Wall, tr("Wall outline"));
    addColor(form, ColorRole::WallFill, tr("Wall fill"));
    addColor(form, ColorRole::Dot, tr("Dots"));
    addColor(form, ColorRole::Door, tr("Door"));
    addColor(form, ColorRole::Background, tr("Background"));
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
    connect(m_firstRound, &LineField::typed, this, &LevelPanel::draftFirstRound);
    connect(m_firstRound, &LineField::refused, m_note, &NoteLabel::refuse);
    connect(m_facing, &QComboBox::activated, this, [this](int place) {
        m_document.inOneStep([&] {
            draft(tr("Turn Player"), [&](Level& level) { level.playerFacing = static_cast<Direction>(place); });
        });
    });
    follow(document, [this] { refresh(); });
}

void LevelPanel::addColor(QFormLayout& form, ColorRole role, const QString& label) {
    const QString name = "color_" + QString::fromUtf8(colorRoleKeys[ordinal(role)]);
    auto* field = m_colors[role] = new ColorField(m_document, name, label);
    addField(form, label, field);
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

void LevelPanel::draftFirstRound(const QString& typed) {
    std::optional<TableRound> round;
    if (!typed.trimmed().isEmpty()) {
        Field field = firstRoundField;
        field.label = translatable("The first round");
        const auto values = parseValues(field, typed);
        if (!values)
            return m_firstRound->refuse(values.error());
        round = TableRound(values->front());
    }
    draft(tr("Change First Round"), [&](Level& level) { level.firstRound = round; });
}

void LevelPanel::draft(const QString& label, const std::function<void(Level&)>& edit) {
    Level level = m_document.level();
    edit(level);
    m_document.draft(std::move(level), label);
}

void LevelPanel::refresh() {
    const Level& level = m_document.level();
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
    m_note->explain(
        tr("Click a swatch, or type a code such as #3366ff. The wall's fill follows its outline until you set it."));
}

} // namespace mw
