#include "editor/ui/look.h"

#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/render/level_painter.h"
#include "engine/words/ghost_gallery.h"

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

QIcon tileIcon(std::optional<Tile> tile) {
    return iconForEveryScreen([tile, theme = defaultTheme()](qreal pixelRatio) {
        return tile ? tileSwatch(*tile, theme, swatchSide, pixelRatio) : noUpSwatch(theme, swatchSide, pixelRatio);
    });
}

QIcon ghostIcon(Personality personality, std::optional<Rgb> color) {
    return iconForEveryScreen([&, theme = defaultTheme()](qreal pixelRatio) {
        return spriteImage(GhostSprite{.personality = personality, .color = color}, theme, swatchSide, pixelRatio);
    });
}

QString personalityName(Personality personality) {
    return tr(infoOf(static_cast<Behavior>(personality)).title);
}

QString personalityHelp(Personality personality) {
    return tr(infoOf(static_cast<Behavior>(personality)).sentence);
}

QString editorStyleSheet() {
    return QString::fromUtf8(*readFile(":/editor.qss"));
}

} // namespace mw
