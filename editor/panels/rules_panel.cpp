#include "editor/page/features.h"

#include "editor/document/field_text.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace mw {
namespace {

/// The Level tab has these. They say what the level is, and no preset has a say in them.
bool isOnLevelTab(Option option) {
    return option == Option::Goal || option == Option::GoalPoints || option == Option::Light || option == Option::Combo;
}

RuleSettings withPresetOptions(RuleSettings rules) {
    std::erase_if(rules.overrides, [](const auto& entry) { return !isOnLevelTab(entry.first); });
    return rules;
}

/// What most designers come for. The rest are folded away.
constexpr std::array basicOptions{Option::Lives, Option::ExtraLifeAt, Option::Steering, Option::Frightened,
                                  Option::Fruit};

} // namespace

/// One rule option: its name, its value, a button that goes back to the preset, and the sentence that explains it.
/// The value's control is named `rule_` and the option's key, and the button `reset_` and the key.
class OptionField : public QWidget {
    Q_OBJECT

public:
    OptionField(Document& document, Option option)
        : m_document(document), m_option(option), m_name(new QLabel(mw::tr(fieldOf(option).label))) {
        const Field& field = fieldOf(option);
        const QString key = QString::fromUtf8(field.key);
        QWidget* control = field.unit == Unit::Choice || field.unit == Unit::Switch ? makeChooser() : makeNumber();
        control->setObjectName("rule_" + key);
        control->setAccessibleName(m_name->text());
        control->setAccessibleDescription(mw::tr(field.help));
        control->setFixedWidth(fontMetrics().averageCharWidth() * 13 + 36);
        setFocusProxy(control);
        m_name->setProperty("role", "rule");
        m_name->setWordWrap(true);
        setToolTip(fieldTip(field));
        m_help->setObjectName("help_" + key);
        m_reset = makeIconButton("reset_" + key, "reset", tr("Reset %1").arg(m_name->text()), {});
        QSizePolicy keepsItsPlace = m_reset->sizePolicy();
        keepsItsPlace.setRetainSizeWhenHidden(true);
        m_reset->setSizePolicy(keepsItsPlace);
        connect(m_reset, &QToolButton::clicked, this, [this] {
            setFocus();
            m_document.inOneStep([this] { emit chosen(std::nullopt); });
        });

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 4, 0, 0);
        grid->setSpacing(2);
        grid->setColumnStretch(0, 1);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(control, 0, 1);
        grid->addWidget(m_reset, 0, 2);
        grid->addWidget(m_help, 1, 0, 1, 3);
    }

    void showValue(const RuleSettings& rules) {
        const bool isOwn = rules.overrides.contains(m_option);
        const int value = optionValue(rules, m_option);
        if (m_chooser != nullptr)
            m_chooser->setCurrentIndex(value);
        else
            m_number->showValue(valueText(value));
        setFieldState(focusProxy(), isOwn ? "own" : "inherited");
        m_reset->setVisible(isOwn);
        m_reset->setToolTip(tr("Back to the preset's value: %1").arg(valueText(presetValue(rules.preset, m_option))));
        const bool isUnused = m_option == Option::Lives && m_document.chosenLevel() > 0;
        m_help->setText(isUnused
                            ? tr("No effect unless a game starts here: the first level gives %1, and they carry over.")
                                  .arg(optionValue(m_document.firstLevel().rules, m_option))
                            : mw::tr(fieldOf(m_option).help));
        setFieldState(m_help, {});
    }

signals:
    /// The listener drafts the change. None goes back to the preset.
    void chosen(std::optional<int> value);

private:
    QWidget* makeChooser() {
        m_chooser = new Chooser({});
        for (int value = 0; value <= fieldOf(m_option).most; ++value)
            m_chooser->addItem(valueText(value));
        m_chooser->onPick(m_document, [this](int value) { emit chosen(value); });
        return m_chooser;
    }

    QWidget* makeNumber() {
        m_number = new LineField(m_document, {});
        m_number->setToolTip(tr("Type %1, or nothing for the preset's value.").arg(rangeText(fieldOf(m_option))));
        m_number->onNumber(fieldOf(m_option), [this](std::optional<int> value) { emit chosen(value); });
        connect(m_number, &LineField::refused, this, [this](const QString& reason) {
            m_help->setText(reason);
            setFieldState(m_help, "refused");
        });
        return m_number;
    }

    QString valueText(int value) const {
        const Field& field = fieldOf(m_option);
        if (field.unit == Unit::Switch)
            return value != 0 ? tr("On") : tr("Off");
        if (field.unit != Unit::Choice)
            return shownValues(field, {value});
        QString text = mw::tr(spell(field, value).c_str()).replace('_', ' ');
        text.front() = text.front().toUpper();
        return text;
    }

    Document& m_document;
    Option m_option;
    QLabel* m_name;
    QLabel* m_help = makeHelpLabel();
    QToolButton* m_reset = nullptr;
    /// Just one of these two exists.
    Chooser* m_chooser = nullptr;
    LineField* m_number = nullptr;
};

/// The level's preset, and the options that override it. Object names: `preset`, `presetHelp`, `resetRules`.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document) : Panel("rulesPanel", tr("Rules"), {400, 400}), m_document(document) {
        addPresets();
        QFormLayout& form = addForm(column());
        for (const Option option : basicOptions)
            addOption(form, option);
        form.addRow(m_fold);
        for (std::size_t place = 0; place < optionFields().size(); ++place) {
            if (const auto option = static_cast<Option>(place); !isOnLevelTab(option) && !m_options.contains(option)) {
                addOption(form, option);
                m_folded.push_back(option);
            }
        }
        const auto showFolded = [this, &form](bool isOpen) {
            for (const Option option : m_folded)
                form.setRowVisible(m_options.at(option), isOpen);
        };
        showFolded(false);
        connect(m_fold, &Fold::toggled, this, showFolded);
        setFocusProxy(m_preset);
        follow(document, [this] { refresh(); });
    }

private:
    void addPresets() {
        m_preset->setAccessibleName(tr("Preset"));
        for (const PresetInfo& preset : presetInfos()) {
            m_preset->addItem(mw::tr(preset.label));
            m_preset->setItemData(m_preset->count() - 1, mw::tr(preset.help), Qt::ToolTipRole);
        }
        m_preset->onPick(m_document, [this](int place) {
            draft(tr("Change Preset"), [&](RuleSettings& rules) { rules.preset = static_cast<Preset>(place); });
        });

        auto* head = makeNamed<QWidget>("presetRow");
        auto* grid = new QGridLayout(head);
        grid->setContentsMargins(10, 6, 6, 8);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->addWidget(new QLabel(tr("Preset")), 0, 0);
        grid->addWidget(m_preset, 0, 1);
        grid->addWidget(makeButtonRow({m_resetAll}), 0, 2);
        grid->addWidget(m_presetHelp, 1, 0, 1, 3);
        column().addWidget(head);
    }

    void addOption(QFormLayout& form, Option option) {
        OptionField* field = m_options[option] = new OptionField(m_document, option);
        form.addRow(field);
        connect(field, &OptionField::chosen, this, [this, option](std::optional<int> value) {
            draft(tr("Change %1").arg(mw::tr(fieldOf(option).label)), [&](RuleSettings& rules) {
                if (value)
                    rules.overrides[option] = *value;
                else
                    rules.overrides.erase(option);
            });
        });
    }

    void resetAll() {
        m_document.inOneStep(
            [&] { draft(tr("Reset Rules"), [](RuleSettings& rules) { rules = withPresetOptions(rules); }); });
    }

    void draft(const QString& label, const std::function<void(RuleSettings&)>& edit) {
        m_document.draftChange(label, [&](Level& level) { edit(level.rules); });
        // An edit that is refused, or changes nothing, sends no signal.
        refresh();
    }

    void refresh() {
        const RuleSettings& rules = m_document.level().rules;
        m_preset->setCurrentIndex(static_cast<int>(rules.preset));
        m_presetHelp->setText(mw::tr(presetInfos()[ordinal(rules.preset)].help));
        m_resetAll->setEnabled(rules != withPresetOptions(rules));
        for (const auto& entry : m_options)
            entry.second->showValue(rules);
        m_fold->showChanged(
            std::ranges::count_if(m_folded, [&](Option option) { return rules.overrides.contains(option); }));
    }

    Document& m_document;
    Chooser* m_preset = new Chooser("preset");
    QLabel* m_presetHelp = makeHelpLabel("presetHelp");
    Fold* m_fold = new Fold("moreRules", tr("Scores and arcade details"));
    QAction* m_resetAll = makeCommand("resetRules", "reset", tr("Reset all"), {},
                                      tr("Takes every option from the preset."), [this] { resetAll(); });
    std::map<Option, OptionField*> m_options;
    std::vector<Option> m_folded;
};

void installRulesPanel(EditorContext& editor) {
    editor.tabs.add(new RulesPanel(editor.document));
}

} // namespace mw

#include "rules_panel.moc"
