#pragma once

#include "editor/widgets/panels/panel.h"

namespace mw {

/// What can be put in a maze, each with its picture and its key.
class PalettePanel : public Panel {
    Q_OBJECT

public:
    PalettePanel();

    void addGroup(const QList<QAction*>& choices);

private:
    QVBoxLayout* m_choices;
};

} // namespace mw
