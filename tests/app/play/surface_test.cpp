#include "app/play/surface.h"
#include "engine/formats/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QOpenGLWidget>
#include <QTemporaryDir>

namespace mw {

/// A computer with one device, whose driver counts how often it is asked.
struct PretendComputer {
    explicit PretendComputer(const QString& device) {
        QVERIFY(QDir(folder.path()).mkpath("dev/dri") && !saveFile(folder.filePath("dev/" + device), {}));
    }

    Renderer start(GlSupport driver) {
        return automaticRenderer({folder.path(), folder.filePath("cache"), environment, [this, driver] {
                                      ++probes;
                                      return driver;
                                  }});
    }

    QTemporaryDir folder;
    QProcessEnvironment environment;
    int probes = 0;
};

class SurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphicsCardGetsTheOpenGlWidget() {
        for (const char* device : {"dri/renderD128", "nvidiactl", "dxg", "mali0"}) {
            PretendComputer computer(device);
            QCOMPARE(computer.start(GlSupport::Hardware), Renderer::OpenGl);
            QWidget window;
            QVERIFY(qobject_cast<QOpenGLWidget*>(createSurface(computer.start(GlSupport::Hardware), {}, &window)));
            // Showing that widget without a context would crash, so a good answer is never taken on trust.
            QCOMPARE(computer.start(GlSupport::Missing), Renderer::Software);
            QCOMPARE(computer.start(GlSupport::Hardware), Renderer::OpenGl);
        }
    }

    void withoutACardNoDriverIsLoaded() {
        for (const char* device : {"null", "dri/card0"}) {
            PretendComputer computer(device);
            QCOMPARE(computer.start(GlSupport::Emulated), Renderer::Software);
            QCOMPARE(computer.probes, 0);
        }
    }

    void aSoftwareDriverIsAskedOnceUntilSomethingChanges() {
        for (const char* variable : {"LIBGL_ALWAYS_SOFTWARE", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_ID"}) {
            PretendComputer computer("dri/renderD128");
            computer.environment.insert(variable, "1");
            QCOMPARE(computer.start(GlSupport::Emulated), Renderer::Software);
            computer.environment.insert("PWD", "/elsewhere");
            QCOMPARE(computer.start(GlSupport::Emulated), Renderer::Software);
            QCOMPARE(computer.probes, 1);
            computer.environment.remove(variable);
            QCOMPARE(computer.start(GlSupport::Hardware), Renderer::OpenGl);
        }
    }
};

MW_TEST_SUITE(SurfaceTest)

} // namespace mw

#include "surface_test.moc"
