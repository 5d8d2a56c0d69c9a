#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"
#include "engine/render/theme.h"

class QComboBox;
class QFormLayout;
class QLabel;

namespace mw {

class ColorField;
class LineField;
class NoteLabel;
class ProseField;
class SceneryPicker;

/// The inspector of the level as a whole: its name, goal and scenery, and then what fewer levels need.
class LevelPanel : public Panel {
    Q_OBJECT

public:
    explicit LevelPanel(Document& document);

private:
    using NumberSetter = std::function<void(Level&, std::optional<int>)>;

    void addGoal();
    void addMechanisms();
    /// An empty field sets none. The range's label names the undo step and any refusal.
    LineField* makeNumber(const QString& name, const Field& range, const NumberSetter& set);
    LineField* addOption(Option option);
    void addColor(ColorRole role, const QString& label);
    void draft(const QString& label, const std::function<void(Level&)>& edit);
    void refresh();
    void showRules();

    Document& m_document;
    Theme m_theme = defaultTheme();
    QFormLayout& m_form;
    QComboBox* m_goal;
    QLabel* m_goalHelp;
    LineField* m_timeLimit = nullptr;
    LineField* m_points = nullptr;
    LineField* m_light = nullptr;
    QComboBox* m_combo;
    std::array<LineField*, allSignals.size()> m_pulses{};
    LineField* m_name;
    LineField* m_author;
    ProseField* m_notes;
    LineField* m_firstRound = nullptr;
    QComboBox* m_facing;
    std::map<ColorRole, ColorField*> m_colors;
    NoteLabel* m_note;
    SceneryPicker* m_scenery;
};

} // namespace mw
