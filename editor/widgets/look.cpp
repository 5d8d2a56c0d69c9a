#include "editor/widgets/look.h"

#include "editor/tools/ink.h"
#include "engine/render/level_painter.h"

#include <QFile>
#include <QPixmap>

namespace mw {
namespace {

constexpr int swatchSide = 22;

/// `draw` makes the picture for a pixel ratio.
template <typename Draw>
QIcon iconForEveryScreen(Draw draw) {
    QIcon icon;
    for (const qreal pixelRatio : {1, 2, 3})
        icon.addPixmap(QPixmap::fromImage(draw(pixelRatio)));
    return icon;
}

} // namespace

QIcon namedIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(path) : QIcon();
}

QIcon inkIcon(const Ink& ink) {
    return iconForEveryScreen([&ink, theme = defaultTheme()](qreal pixelRatio) {
        return ink.tile ? tileSwatch(*ink.tile, theme, swatchSide, pixelRatio)
                        : noUpSwatch(theme, swatchSide, pixelRatio);
    });
}

QIcon ghostIcon(Personality personality, std::optional<Rgb> color) {
    return iconForEveryScreen([&, theme = defaultTheme()](qreal pixelRatio) {
        return spriteImage(GhostSprite{.personality = personality, .color = color}, theme, swatchSide, pixelRatio);
    });
}

QString editorStyleSheet() {
    QFile file(":/editor.qss");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace mw
