#pragma once

#include "editor/canvas/overlay.h"
#include "engine/render/backdrop.h"
#include "engine/render/level_painter.h"
#include "engine/render/viewport.h"

#include <QWidget>

#include <map>
#include <memory>

namespace mw {

/// Shows the document's maze as it will look in play, under any overlays. CanvasInput drives it.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(const Document& document, QWidget* parent);

    /// Over those that have this depth already.
    template <typename Kind, typename... Arguments>
    Kind& addOverlay(OverlayDepth depth, Arguments&&... arguments) {
        const auto added = m_overlays.emplace(depth, std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
        return static_cast<Kind&>(*added->second);
    }

    const Viewport& viewport() const { return m_viewport; }
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    void setPointer(const std::optional<Pointer>& pointer);

    /// Repaints whatever the overlays say has changed.
    void refreshOverlays();
    /// The same, for a change that no overlay can place.
    void refreshAll();
    /// The maze is drawn as it is while these are on.
    SignalSet signalsOn() const { return m_signalsOn; }
    void showSignals(SignalSet on);

    /// Keeps the whole maze in view, until the next zoom or pan.
    void fit();
    /// Positive steps zoom in, around the given point or else the middle of the view.
    void zoom(int steps, std::optional<QPointF> around = {});
    void pan(QPointF by);
    /// Pans only if the cell is out of sight.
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
    Viewport m_viewport;
    /// The maze's size and the widget's, as the viewport was last framed for them.
    QSize m_tiles{1, 1};
    QRectF m_area;
    /// The tiles that the maze and its scatter corners span. Panning reaches them all; fitting shows those nearby.
    QRect m_extent;
    bool m_isFitted = true;
    std::multimap<OverlayDepth, std::unique_ptr<Overlay>> m_overlays;
    std::optional<Pointer> m_pointer;
    Level m_shown;
    std::vector<GhostSpec> m_shownGhosts;
    SignalSet m_signalsOn;
};

} // namespace mw
