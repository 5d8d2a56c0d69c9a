#pragma once

#include <QRegion>

#include <functional>

class QPainter;
class QWidget;

namespace mw {

enum class Renderer : std::uint8_t { OpenGl, Software };
enum class GlSupport : std::uint8_t { Missing, Emulated, Hardware };

/// Tries a context. Showing a QOpenGLWidget where this says Missing crashes inside Qt.
GlSupport probeGl();

using PaintFunction = std::function<void(QPainter& painter, const QRegion& exposed)>;

/// The widget that the game is drawn on. `paint` must cover all that is exposed.
QWidget* createSurface(Renderer renderer, PaintFunction paint, QWidget* parent);

} // namespace mw
