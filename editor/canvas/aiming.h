#pragma once

#include "editor/canvas/canvas.h"
#include "engine/level/transform.h"

#include <functional>

namespace mw {

class PreviewOverlay;

/// An edit that needs a place on the maze.
struct AimedEdit {
    QString label;
    std::function<Transformed(const Level&, Cell)> make;
    /// The cells to outline. If unset, the result itself is shown.
    std::function<std::vector<Cell>(const Maze&, Cell)> outline;
};

/// Borrows the canvas to aim one edit: it follows the pointer until a click or Enter makes it, or Esc drops it.
class Aiming : public QObject {
    Q_OBJECT

public:
    Aiming(Canvas& canvas, Document& document, QObject* parent);

    void begin(const AimedEdit& edit);
    /// At the cursor if that is on the maze; otherwise it is aimed first.
    void makeAtCursor(const AimedEdit& edit);
    void cancel();

signals:
    /// Empty when the aiming ends.
    void prompted(const QString& prompt);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Cell target() const;
    void showPreview();
    void finish();

    Canvas& m_canvas;
    Document& m_document;
    PreviewOverlay& m_preview;
    std::optional<AimedEdit> m_edit;
};

} // namespace mw
