#include "app/play/surface.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPaintEvent>
#include <QPainter>
#include <QRegularExpression>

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
        m_paint(painter, event->region());
    }

private:
    PaintFunction m_paint;
};

} // namespace

GlSupport probeGl() {
    // These platforms may give a context, but cannot show it.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return GlSupport::Missing;
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (!context.create())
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

QWidget* createSurface(Renderer renderer, PaintFunction paint, QWidget* parent) {
    if (renderer == Renderer::OpenGl)
        return new GlSurface(std::move(paint), parent);
    return new PlainSurface(std::move(paint), parent);
}

} // namespace mw
