#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace mw {

class Fold;
class LineField;

/// One rule option: its name, its value, a button that goes back to the preset, and the sentence that explains it.
/// The value's control is named `rule_` and the option's key, and the button `reset_` and the key.
class OptionField : public QWidget {
    Q_OBJECT

public:
    OptionField(Document& document, Option option);

    void showValue(const RuleSettings& rules);

signals:
    /// The listener drafts the change. None goes back to the preset.
    void chosen(std::optional<int> value);

private:
    QWidget* makeChooser();
    QWidget* makeNumber();
    void takeTyped(const QString& text);
    QString valueText(int value) const;

    Document& m_document;
    Option m_option;
    QLabel* m_name;
    QLabel* m_help;
    QToolButton* m_reset;
    /// Just one of these two exists.
    QComboBox* m_chooser = nullptr;
    LineField* m_number = nullptr;
};

/// The level's preset, and the options that override it. Object names: `preset`, `presetHelp`, `resetRules`.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    void addPresets();
    void addOption(QFormLayout& form, Option option);
    void draft(const QString& label, const std::function<void(RuleSettings&)>& edit);
    void refresh();

    Document& m_document;
    QComboBox* m_preset;
    QLabel* m_presetHelp;
    Fold* m_fold;
    QAction* m_resetAll;
    std::map<Option, OptionField*> m_options;
    std::vector<Option> m_folded;
};

} // namespace mw
