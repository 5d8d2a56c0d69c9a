#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

class QComboBox;
class QLabel;

namespace mw {

class OptionField;

/// The level's preset, and the options that override it. Object names: `preset`, `presetHelp`, `resetRules`.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    void addPresets();
    void setOption(Option option, std::optional<int> value);
    void draft(const QString& label, const std::function<void(RuleSettings&)>& edit);
    void refresh();

    Document& m_document;
    QComboBox* m_preset;
    QLabel* m_presetHelp;
    QAction* m_resetAll;
    std::vector<OptionField*> m_options;
};

} // namespace mw
