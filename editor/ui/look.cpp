#include "editor/ui/look.h"

#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/render/level_painter.h"
#include "engine/words/ghost_gallery.h"

#include <QFile>
#include <QGuiApplication>

namespace mw {
namespace {

constexpr int swatchSide = 22;

} // namespace

QIcon namedIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(path) : QIcon();
}

QIcon tileIcon(std::optional<Tile> tile) {
    const qreal ratio = qGuiApp->devicePixelRatio();
    return QPixmap::fromImage(tile ? tileSwatch(*tile, defaultTheme(), swatchSide, ratio)
                                   : noUpSwatch(defaultTheme(), swatchSide, ratio));
}

QIcon ghostIcon(Personality personality, std::optional<Rgb> color) {
    const GhostSprite ghost{.personality = personality, .color = color};
    return QPixmap::fromImage(spriteImage(ghost, defaultTheme(), swatchSide, qGuiApp->devicePixelRatio()));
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
