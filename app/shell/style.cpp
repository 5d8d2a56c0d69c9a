#include "app/shell/style.h"

#include "editor/ui/look.h"
#include "engine/formats/files.h"
#include "engine/render/typeface.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace mw {

void applyAppStyle(QApplication& application) {
    QPalette palette(QColor(0x22, 0x29, 0x45), look::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, look::text);
        palette.setColor(QPalette::Disabled, role, look::muted.darker(140));
    }
    palette.setColor(QPalette::Base, look::desk);
    palette.setColor(QPalette::AlternateBase, look::panel);
    palette.setColor(QPalette::ToolTipBase, look::panel);
    palette.setColor(QPalette::PlaceholderText, look::muted);
    palette.setColor(QPalette::Highlight, QColor(0x35, 0x44, 0x85));
    palette.setColor(QPalette::Link, look::accent);

    QApplication::setApplicationDisplayName("Mazewright");
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/mazewright.svg"));
    application.setStyleSheet(
        QString::fromUtf8(*readFile(":/style.qss")).replace("$display", '"' + displayFont(1).family() + '"'));
}

} // namespace mw
