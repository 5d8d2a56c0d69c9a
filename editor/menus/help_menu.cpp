#include "editor/menus/help_menu.h"

#include "editor/ui/controls.h"
#include "editor/ui/look.h"

#include <QCoreApplication>

namespace mw {

HelpMenu::HelpMenu(QAction* showHints, QWidget* parent) : QMenu(tr("&Help"), parent) {
    auto* manual = makeAction(this, "showManual", tr("&Manual"), {Qt::Key_F1}, tr("Opens the manual."));
    auto* about = makeAction(this, "about", tr("&About Mazewright"), {}, tr("Shows the version and the license."));
    connect(manual, &QAction::triggered, this, &HelpMenu::manualRequested);
    connect(about, &QAction::triggered, this, &HelpMenu::showAbout);
    addActions({manual, showHints});
    addSeparator();
    addAction(about);
}

void HelpMenu::showAbout() {
    const QString text = tr("Mazewright %1\nA maze-chase arcade game and its level studio.\n\n"
                            "Free software under the MIT license.\nIt uses Qt %2, SDL, yaml-cpp and zlib.");
    PlainMessage about(parentWidget(), QMessageBox::NoIcon,
                       text.arg(QCoreApplication::applicationVersion(), qVersion()));
    about.setIconPixmap(namedIcon("mazewright").pixmap(64));
    about.exec();
}

} // namespace mw
