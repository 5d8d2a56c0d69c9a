#include "editor/panels/rules/rules_panel.h"

#include "editor/panels/form_fields.h"
#include "editor/panels/rules/option_field.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/io/translate.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QToolBar>

#include <algorithm>

namespace mw {
namespace {

/// What most designers come for stands first.
std::vector<Option> optionsInFormOrder() {
    std::vector<Option> order{Option::Lives, Option::ExtraLifeAt};
    for (std::size_t place = 0; place < optionFields().size(); ++place)
        if (const auto option = static_cast<Option>(place); std::ranges::count(order, option) == 0)
            order.push_back(option);
    return order;
}

} // namespace

RulesPanel::RulesPanel(Document& document)
    : Panel("rulesPanel", tr("Rules"), {400, 400}), m_document(document), m_preset(new Chooser),
      m_presetHelp(makeHelpLabel()),
      m_resetAll(makeAction(this, "resetRules", tr("Reset all"), {}, tr("Takes every option from the preset."))) {
    addPresets();
    QFormLayout& form = addForm(column());
    for (const Option option : optionsInFormOrder()) {
        OptionField* field = m_options.emplace_back(new OptionField(document, option));
        form.addRow(field);
        connect(field, &OptionField::chosen, this,
                [this, option](std::optional<int> value) { setOption(option, value); });
    }
    m_resetAll->setIcon(namedIcon("reset"));
    connect(m_resetAll, &QAction::triggered, this, [this] {
        m_document.inOneStep([&] { draft(tr("Reset Rules"), [](RuleSettings& rules) { rules.overrides.clear(); }); });
    });
    setFocusProxy(m_preset);
    follow(document, [this] { refresh(); });
}

void RulesPanel::addPresets() {
    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(tr("Preset"));
    m_presetHelp->setObjectName("presetHelp");
    for (const PresetInfo& preset : presetInfos()) {
        m_preset->addItem(mw::tr(preset.label));
        m_preset->setItemData(m_preset->count() - 1, mw::tr(preset.help), Qt::ToolTipRole);
    }
    connect(m_preset, &QComboBox::activated, this, [this](int place) {
        m_document.inOneStep([&] {
            draft(tr("Change Preset"), [&](RuleSettings& rules) { rules.preset = static_cast<Preset>(place); });
        });
    });

    auto* head = new QWidget;
    head->setObjectName("presetRow");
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

void RulesPanel::setOption(Option option, std::optional<int> value) {
    draft(tr("Change %1").arg(mw::tr(fieldOf(option).label)), [&](RuleSettings& rules) {
        if (value)
            rules.overrides[option] = *value;
        else
            rules.overrides.erase(option);
    });
}

void RulesPanel::draft(const QString& label, const std::function<void(RuleSettings&)>& edit) {
    Level level = m_document.level();
    edit(level.rules);
    m_document.draft(std::move(level), label);
    // An edit that is refused, or changes nothing, sends no signal.
    refresh();
}

void RulesPanel::refresh() {
    const RuleSettings& rules = m_document.level().rules;
    m_preset->setCurrentIndex(static_cast<int>(rules.preset));
    m_presetHelp->setText(mw::tr(presetInfos()[ordinal(rules.preset)].help));
    m_resetAll->setEnabled(!rules.overrides.empty());
    for (OptionField* field : m_options)
        field->showValue(rules);
}

} // namespace mw
