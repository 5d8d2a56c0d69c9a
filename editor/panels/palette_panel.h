#pragma once

#include "editor/panels/panel.h"

#include <map>
#include <vector>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace mw {

/// What can be put in a maze, each with its picture and its key.
class PalettePanel : public Panel {
    Q_OBJECT

public:
    PalettePanel();

    void addGroup(const QList<QAction*>& choices);
    /// A row of small buttons under the last group, which shows while `choice` is chosen.
    void addChips(QAction* choice, const QList<QAction*>& chips);
    /// Small pictures at the foot, in place of those before. An action's children are its context menu.
    void showPictures(const QList<QAction*>& choices);
    /// Takes just the width that its choices need. A low window drops their names, and a narrow one their keys too.
    void fitWindow(QSize window);

private:
    struct Group {
        QGridLayout* grid;
        std::vector<QToolButton*> buttons;

        void arrange(int columns) const;
    };

    Group makeGroup();
    /// Scrolls to the part whenever `choice` is chosen.
    void revealWith(QAction* choice, QWidget* part);

    QScrollArea* m_scroller;
    QBoxLayout* m_choices;
    std::vector<Group> m_groups;
    /// The label on each button of `m_groups` that names its key.
    std::map<QToolButton*, QLabel*> m_keys;
    Group m_pictures{};
    int m_pictureColumns = 4;
    bool m_showsNames = true;
};

} // namespace mw
