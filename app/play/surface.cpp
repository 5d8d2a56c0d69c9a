#include "app/play/surface.h"

#include "editor/platform/system.h"
#include "engine/formats/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPaintEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QSysInfo>

namespace mw {
namespace {

class GlSurface : public QOpenGLWidget {
public:
    GlSurface(PaintFunction paint, QWidget* parent) : QOpenGLWidget(parent), m_paint(std::move(paint)) {}

protected:
    void paintGL() override {
        QPainter painter(this);
        m_paint(painter, rect());
    }

private:
    PaintFunction m_paint;
};

class PlainSurface : public QWidget {
public:
    PlainSurface(PaintFunction paint, QWidget* parent) : QWidget(parent), m_paint(std::move(paint)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        // Inside one rectangle Qt copies pictures row by row. A region takes a slower way, which wakes other threads.
        for (const QRect& part : event->region()) {
            painter.setClipRect(part);
            m_paint(painter, part);
        }
    }

private:
    PaintFunction m_paint;
};

/// Changes with whatever may lead to another driver: a restart, another login or display, or a driver's variables.
QByteArray driverFingerprint(const QProcessEnvironment& environment) {
    const QRegularExpression relevant("DISPLAY|^(XDG_SESSION|LIBGL|MESA|GALLIUM|DRI|EGL|VGL|__|LD|QT)_?");
    QStringList variables = environment.toStringList().filter(relevant);
    variables.sort();
    return QCryptographicHash::hash(QSysInfo::bootUniqueId() + variables.join('\n').toUtf8(),
                                    QCryptographicHash::Sha256);
}

} // namespace

GlSupport probeGl() {
    // These platforms may give a context, but cannot show it.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return GlSupport::Missing;
    QOffscreenSurface surface;
    QOpenGLContext context;
    // Windows without a driver offers OpenGL 1.1, on which Qt cannot paint.
    if (!context.create() || context.format().majorVersion() < 2)
        return GlSupport::Missing;
    surface.create();
    if (!context.makeCurrent(&surface))
        return GlSupport::Missing;
    const auto name = QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    const QRegularExpression emulators("llvmpipe|softpipe|swrast|software|swiftshader|basic render",
                                       QRegularExpression::CaseInsensitiveOption);
    return name.contains(emulators) ? GlSupport::Emulated : GlSupport::Hardware;
}

Renderer automaticRenderer(const GraphicsSystem& system) {
    if (!platform::mayHaveGraphicsCard(system.root))
        return Renderer::Software;
    const QString note = system.cacheFolder + "/software-opengl";
    const QByteArray fingerprint = driverFingerprint(system.environment);
    if (const auto noted = readFile(note); noted && *noted == fingerprint)
        return Renderer::Software;
    const GlSupport support = system.probe();
    // If the note cannot be saved, the next start only probes again. Without a boot's id, a note would never lapse.
    if (support == GlSupport::Emulated && !QSysInfo::bootUniqueId().isEmpty() && QDir().mkpath(system.cacheFolder))
        static_cast<void>(saveFile(note, fingerprint));
    return support == GlSupport::Hardware ? Renderer::OpenGl : Renderer::Software;
}

QWidget* createSurface(Renderer renderer, PaintFunction paint, QWidget* parent) {
    if (renderer == Renderer::OpenGl)
        return new GlSurface(std::move(paint), parent);
    return new PlainSurface(std::move(paint), parent);
}

} // namespace mw
