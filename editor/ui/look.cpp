#include "editor/ui/look.h"

#include "engine/formats/translate.h"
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
    return std::array{tr("Hunter"), tr("Ambusher"), tr("Flanker"), tr("Wanderer")}[ordinal(personality)];
}

QString personalityHelp(Personality personality) {
    return std::array{tr("Heads straight for the player."), tr("Aims ahead of the player."),
                      tr("Closes in from the side opposite the hunter."),
                      tr("Chases from afar, and turns away when near.")}[ordinal(personality)];
}

QString editorStyleSheet() {
    QFile file(":/editor.qss");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace mw
