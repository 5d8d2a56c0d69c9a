#pragma once

#include "editor/canvas/canvas_camera.h"
#include "editor/canvas/overlay.h"
#include "engine/render/backdrop.h"
#include "engine/render/level_painter.h"

#include <QWidget>

#include <map>
#include <memory>

namespace mw {

/// Shows the document's maze as it will look in play, under any overlays. CanvasInput drives it.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(const Document& document, QWidget* parent = nullptr);

    /// Over those that have this depth already.
    template <typename Kind, typename... Arguments>
    Kind& addOverlay(OverlayDepth depth, Arguments&&... arguments) {
        const auto added = m_overlays.emplace(depth, std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
        return static_cast<Kind&>(*added->second);
    }

    const Viewport& viewport() const { return m_camera.viewport(); }
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    void setPointer(const std::optional<Pointer>& pointer);

    /// Repaints whatever the overlays say has changed.
    void refreshOverlays();
    /// The maze is drawn as it is while these are on.
    SignalSet signalsOn() const { return m_signalsOn; }
    void showSignals(SignalSet on);

    void fit();
    /// Around the middle of the view, unless an anchor is given.
    void zoom(int steps, std::optional<QPointF> anchor = {});
    void pan(QPointF by);
    void reveal(Cell cell);

signals:
    void pointerChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followDocument();
    void frameMaze();
    void paintPart(QPainter& painter, const QRect& part);
    /// Where the document's level looks different from the one last shown.
    QRegion levelDamage() const;

    const Document& m_document;
    const Theme m_baseTheme = defaultTheme();
    Backdrop m_backdrop;
    LevelPainter m_levelPainter{m_baseTheme, LevelPainter::Marks::ShownOverBackdrop};
    CanvasCamera m_camera;
    std::multimap<OverlayDepth, std::unique_ptr<Overlay>> m_overlays;
    std::optional<Pointer> m_pointer;
    Level m_shown;
    std::vector<GhostSpec> m_shownGhosts;
    SignalSet m_signalsOn;
};

} // namespace mw
