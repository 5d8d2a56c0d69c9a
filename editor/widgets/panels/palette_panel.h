#pragma once

#include "editor/widgets/panels/panel.h"

namespace mw {

/// What can be put in a maze, each with its picture and its key.
class PalettePanel : public Panel {
    Q_OBJECT

public:
    PalettePanel();

    void addGroup(const QList<QAction*>& choices);
    /// Takes just the width that its choices need: with their names and keys, or as icons alone.
    void setCompact(bool isCompact);

private:
    QVBoxLayout* m_choices;
};

} // namespace mw
