#pragma once

#include "editor/document/document.h"
#include "editor/document/ghost_edits.h"
#include "engine/render/theme.h"

#include <QWidget>

#include <functional>

class QComboBox;

namespace mw {

class BehaviorFields;
class ColorField;
class LineField;
class NoteLabel;
class Toolbox;

/// The inspector of one ghost.
class GhostForm : public QWidget {
    Q_OBJECT

public:
    GhostForm(Document& document, Toolbox& toolbox);

    /// None disables the form.
    void showGhost(std::optional<GhostIndex> ghost);

private:
    void addRows(Toolbox& toolbox);
    void takeName(const QString& text);
    void takeStart(const QString& text);
    void takeCorner(const QString& text);
    void draft(const QString& label, const std::function<void(GhostSpec&)>& edit);
    void refuse(const QString& reason);

    Document& m_document;
    Theme m_theme = defaultTheme();
    std::optional<GhostIndex> m_ghost;
    LineField* m_name;
    QComboBox* m_personality;
    LineField* m_start;
    QComboBox* m_facing;
    LineField* m_corner;
    ColorField* m_color;
    NoteLabel* m_note;
    BehaviorFields* m_behavior = nullptr;
};

} // namespace mw
