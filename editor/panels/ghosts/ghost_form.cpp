#include "editor/panels/ghosts/ghost_form.h"

#include "editor/document/ghost_edits.h"
#include "editor/panels/color_field.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/ghosts/behavior_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

namespace mw {
namespace {

template <typename Place>
void showGhostPlace(LineField& field, const std::optional<Place>& own, const std::optional<Place>& placed) {
    field.showValue(own ? placeText(*own) : QString());
    field.setPlaceholderText(placed && !own ? GhostForm::tr("Automatic: %1").arg(placeText(*placed))
                                            : GhostForm::tr("x, y"));
}

} // namespace

GhostForm::GhostForm(Document& document, Toolbox& toolbox)
    : m_document(document), m_name(new LineField(document, "ghostName")), m_personality(new Chooser),
      m_start(new LineField(document, "ghostStart")), m_facing(makeFacingChooser("ghostFacing")),
      m_corner(new LineField(document, "ghostCorner")), m_color(new ColorField(document, "ghostColor", tr("Color"))),
      m_note(new NoteLabel("ghostNote")) {
    m_personality->setObjectName("ghostPersonality");
    for (std::size_t place = 0; place < personalityKeys.size(); ++place)
        m_personality->addItem(ghostIcon(static_cast<Personality>(place)),
                               personalityName(static_cast<Personality>(place)));
    m_corner->setToolTip(tr("Where it heads while scattering. It may lie outside the maze."));
    m_personality->setToolTip(tr("Its personality gives it its figure, and whatever you do not set here."));
    m_facing->setToolTip(tr("The way it faces at first."));
    addRows(toolbox);

    connect(m_personality, &QComboBox::activated, this, [this](int place) {
        m_document.inOneStep([&] {
            draft(tr("Change Personality"),
                  [&](GhostSpec& ghost) { ghost.personality = static_cast<Personality>(place); });
        });
    });
    connect(m_facing, &QComboBox::activated, this, [this](int place) {
        m_document.inOneStep(
            [&] { draft(tr("Turn Ghost"), [&](GhostSpec& ghost) { ghost.facing = static_cast<Direction>(place); }); });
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

void GhostForm::addRows(Toolbox& toolbox) {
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

void GhostForm::showGhost(std::optional<GhostIndex> ghost) {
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

void GhostForm::takeName(const QString& text) {
    draft(tr("Name Ghost"), [&](GhostSpec& ghost) { ghost.name = text.toStdString(); });
}

void GhostForm::takeStart(const QString& text) {
    const auto start = parseGhostStart(m_document.level().maze, text);
    if (!start && !text.trimmed().isEmpty())
        return m_start->refuse(start.error());
    draft(tr("Move Ghost"), [&](GhostSpec& ghost) { ghost.start = start ? std::optional(*start) : std::nullopt; });
}

void GhostForm::takeCorner(const QString& text) {
    const auto corner = parseGhostCorner(m_document.level().maze, text);
    if (!corner && !text.trimmed().isEmpty())
        return m_corner->refuse(corner.error());
    draft(tr("Move Corner"), [&](GhostSpec& ghost) { ghost.corner = corner ? std::optional(*corner) : std::nullopt; });
}

void GhostForm::draft(const QString& label, const std::function<void(GhostSpec&)>& edit) {
    if (m_ghost)
        draftGhost(m_document, *m_ghost, label, edit);
}

void GhostForm::refuse(const QString& reason) {
    showGhost(m_ghost);
    m_note->refuse(reason);
}

} // namespace mw
