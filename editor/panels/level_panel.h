#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"
#include "engine/render/theme.h"

class QComboBox;
class QFormLayout;

namespace mw {

class ColorField;
class LineField;
class NoteLabel;
class ProseField;

/// The inspector of the level as a whole: its name, author, notes, first round, the player's facing and the colors.
class LevelPanel : public Panel {
    Q_OBJECT

public:
    explicit LevelPanel(Document& document);

private:
    void addColor(QFormLayout& form, ColorRole role, const QString& label);
    void draftFirstRound(const QString& typed);
    void draft(const QString& label, const std::function<void(Level&)>& edit);
    void refresh();

    Document& m_document;
    Theme m_theme = defaultTheme();
    LineField* m_name;
    LineField* m_author;
    ProseField* m_notes;
    LineField* m_firstRound;
    QComboBox* m_facing;
    std::map<ColorRole, ColorField*> m_colors;
    NoteLabel* m_note;
};

} // namespace mw
