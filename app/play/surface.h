#pragma once

#include <QProcessEnvironment>
#include <QRegion>
#include <QStandardPaths>

#include <functional>

class QPainter;
class QWidget;

namespace mw {

enum class Renderer : std::uint8_t { OpenGl, Software };
enum class GlSupport : std::uint8_t { Missing, Emulated, Hardware };

/// Tries a context. Showing a QOpenGLWidget where this says Missing crashes inside Qt.
GlSupport probeGl();

/// What automaticRenderer() looks at.
struct GraphicsSystem {
    QString root = "/";
    QString cacheFolder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::function<GlSupport()> probe = probeGl;
};

/// OpenGL where a graphics card provides it. A software driver is slow to load and stays in memory, so the probe is
/// skipped where there is no card, and where it has found such a driver since the computer started.
Renderer automaticRenderer(const GraphicsSystem& system);

using PaintFunction = std::function<void(QPainter& painter, const QRegion& exposed)>;

/// The widget that the game is drawn on. `paint` must cover all that is exposed.
QWidget* createSurface(Renderer renderer, PaintFunction paint, QWidget* parent);

} // namespace mw
