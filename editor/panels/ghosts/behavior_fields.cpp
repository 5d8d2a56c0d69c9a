#include "editor/panels/ghosts/behavior_fields.h"

#include "editor/document/ghost_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/panels/ghosts/rule_field.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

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

} // namespace

BehaviorFields::BehaviorFields(Document& document, Toolbox& toolbox, QFormLayout& form, QBoxLayout& notes)
    : QObject(&form), m_document(document), m_toolbox(toolbox), m_form(form), m_gallery(new Chooser("ghostBehavior")),
      m_sentence(makeHelpLabel()), m_speed(new LineField(document, "ghostSpeed")),
      m_sight(new LineField(document, "ghostSight")), m_words(makeHelpLabel()), m_waypoints(new QToolButton) {
    addGallery();
    addNumbers();
    addField(m_form, mw::tr(sightNumber.label), m_sight);
    m_sight->setPlaceholderText(tr("%1 tiles").arg(usualSight));
    m_sight->setToolTip(tr("How many tiles it sees straight ahead. You can also drag the end of its beam."));
    connect(m_sight, &LineField::typed, this, &BehaviorFields::takeSight);
    connect(m_sight, &LineField::refused, this, &BehaviorFields::refused);
    m_chase = addRule("ghostChase", tr("Chase"), notes);
    m_scatter = addRule("ghostScatter", tr("Scatter"), notes);
    m_words->setText(tr("A rule can use these words: %1").arg(ruleWords().join(", ")));
    m_words->setObjectName("ruleVocabulary");
    m_form.addRow(m_words);
    addWaypoints();
    connect(m_chase, &RuleField::typed, this, [this](const QString& rule) {
        draft(tr("Change Chase Rule"), [&](GhostSpec& ghost) { setChaseRule(ghost, rule, m_document.level().rules); });
    });
    connect(m_scatter, &RuleField::typed, this, [this](const QString& rule) {
        draft(tr("Change Scatter Rule"), [&](GhostSpec& ghost) { setScatterRule(ghost, rule); });
    });
}

void BehaviorFields::addGallery() {
    m_gallery->setItemDelegate(new GalleryDelegate(m_gallery));
    m_gallery->setMaxVisibleItems(static_cast<int>(allBehaviors().size()));
    for (const BehaviorInfo& info : allBehaviors()) {
        m_gallery->addItem(mw::tr(info.title));
        m_gallery->setItemData(m_gallery->count() - 1, mw::tr(info.sentence), Qt::AccessibleDescriptionRole);
    }
    m_gallery->view()->setMinimumWidth(m_gallery->view()->sizeHintForColumn(0) + 16);
    m_sentence->setObjectName("behaviorSentence");
    addField(m_form, tr("Behavior"), m_gallery);
    m_form.addRow(m_sentence);
    connect(m_gallery, &QComboBox::activated, this, [this](int place) { choose(static_cast<Behavior>(place)); });
}

void BehaviorFields::addNumbers() {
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
        connect(field, &LineField::refused, this, &BehaviorFields::refused);
        return Number{caption, field};
    };
    addColumn(0, m_speed).caption->setText(mw::tr(speedNumber.label));
    m_speed->setAccessibleName(mw::tr(speedNumber.label));
    m_speed->setToolTip(
        tr("Percent of the speed that the round gives it, from %1 to %2.").arg(leastGhostSpeed).arg(mostGhostSpeed));
    connect(m_speed, &LineField::typed, this, &BehaviorFields::takeSpeed);
    for (std::size_t place = 0; place < m_numbers.size(); ++place) {
        auto* field = new LineField(m_document, QString("behaviorNumber%1").arg(place + 1));
        m_numbers[place] = addColumn(static_cast<int>(place) + 1, field);
        connect(field, &LineField::typed, this, [this, place](const QString& text) { takeNumber(place, text); });
    }
    m_form.addRow(grid);
}

RuleField* BehaviorFields::addRule(const QString& name, const QString& label, QBoxLayout& notes) {
    auto* fault = new NoteLabel(name + "Fault");
    auto* field = new RuleField(m_document, name, *fault);
    addField(m_form, label, field);
    notes.addWidget(fault);
    return field;
}

void BehaviorFields::addWaypoints() {
    m_waypoints->setObjectName("placeWaypoints");
    m_waypoints->setProperty("role", "framed");
    m_waypoints->setIcon(namedIcon("waypoint"));
    m_waypoints->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_waypoints->setCheckable(true);
    addField(m_form, tr("Route"), m_waypoints);
    connect(m_waypoints, &QToolButton::clicked, this, [this] { m_toolbox.chooseTool(ToolKind::Waypoint); });
    connect(&m_toolbox, &Toolbox::changed, this,
            [this] { m_waypoints->setChecked(m_toolbox.kind() == ToolKind::Waypoint); });
}

void BehaviorFields::showGhost(std::optional<GhostIndex> ghost) {
    m_ghost = ghost;
    const GhostSpec spec = ghost ? m_document.placedGhosts()[*ghost] : GhostSpec();
    const RuleSettings& rules = m_document.level().rules;
    const BehaviorSettings settings = behaviorOf(spec, rules);
    m_behavior = settings.behavior;
    m_gallery->setCurrentIndex(ghost ? static_cast<int>(m_behavior) : -1);
    m_sentence->setText(ghost ? mw::tr(infoOf(m_behavior).sentence) : QString());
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

void BehaviorFields::showNumbers(const BehaviorSettings& settings) {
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

void BehaviorFields::choose(Behavior behavior) {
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

std::optional<int> BehaviorFields::numberFrom(const QString& text, const BehaviorNumber& range, LineField& field) {
    if (const std::optional<int> number = numberOf(range, text); number >= range.least && number <= range.most)
        return number;
    field.refuse((range.isSignal ? tr("%1 takes a letter from %2 to %3, not “%4”.")
                                 : tr("%1 takes a whole number from %2 to %3, not “%4”."))
                     .arg(mw::tr(range.label), numberText(range, range.least), numberText(range, range.most), text));
    return std::nullopt;
}

void BehaviorFields::takeSpeed(const QString& text) {
    if (const auto speed = text.trimmed().isEmpty() ? plainSpeed : numberFrom(text, speedNumber, *m_speed))
        draft(tr("Change Ghost Speed"),
              [&](GhostSpec& ghost) { ghost.speed = speed == plainSpeed ? std::nullopt : speed; });
}

void BehaviorFields::takeSight(const QString& text) {
    const bool isEmpty = text.trimmed().isEmpty();
    if (const auto sight = isEmpty ? std::nullopt : numberFrom(text, sightNumber, *m_sight); sight || isEmpty)
        draft(tr("Change Sight"), [&](GhostSpec& ghost) { ghost.sight = sight; });
}

void BehaviorFields::takeNumber(std::size_t place, const QString& text) {
    const std::vector<BehaviorNumber>& ranges = infoOf(m_behavior).numbers;
    if (place >= ranges.size())
        return;
    if (const auto number = numberFrom(text, ranges[place], *m_numbers[place].field))
        draft(tr("Change Behavior"),
              [&](GhostSpec& ghost) { setBehaviorNumber(ghost, place, *number, m_document.level().rules); });
}

void BehaviorFields::draft(const QString& label, const std::function<void(GhostSpec&)>& edit) {
    if (m_ghost)
        draftGhost(m_document, *m_ghost, label, edit);
}

} // namespace mw
