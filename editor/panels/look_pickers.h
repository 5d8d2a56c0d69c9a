#pragma once

#include "editor/tools/toolbox.h"

#include <QButtonGroup>
#include <QListWidget>

namespace mw {

/// A picture of each scenery. A click gives it to the level.
class SceneryPicker : public QWidget {
    Q_OBJECT

public:
    explicit SceneryPicker(Document& document);

    void refresh();

protected:
    /// Draws the pictures when they first come into sight, so that opening the editor does not wait for them.
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(int place);

    Document& m_document;
    QButtonGroup m_buttons;
    qreal m_drawnRatio = 0;
};

/// A row of pictures under the maze while the prop tool is in hand. The scenery's own props come first.
class PropBar : public QListWidget {
    Q_OBJECT

public:
    PropBar(const Document& document, Toolbox& toolbox, QWidget* parent);

private:
    void refresh();

    const Document& m_document;
    Toolbox& m_toolbox;
    /// The one that the row is in order for.
    std::optional<std::string> m_scenery;
};

} // namespace mw
