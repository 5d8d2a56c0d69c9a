#include "editor/ui/controls.h"

#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/render/user_text.h"

#include <QGuiApplication>
#include <QToolBar>
#include <QToolButton>

namespace mw {

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& help) {
    auto* action = new QAction(namedIcon(name), text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    followKeyboard(action, [action, help] {
        const QString key = keyName(action->shortcut());
        action->setToolTip(action->iconText() + (key.isEmpty() ? QString() : " (" + key + ')') + '\n' + help);
    });
    return action;
}

QString menuText(QString text) {
    return isolated(text.replace('&', "&&").replace('\t', ' ').replace('\n', ' '));
}

QToolButton* makeChip(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setProperty("role", "chip");
    return button;
}

QToolBar* makeButtonRow(const QList<QAction*>& actions) {
    auto* row = new QToolBar;
    row->setObjectName("buttonRow");
    row->setIconSize({14, 14});
    row->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addActions(actions);
    for (QAction* action : actions)
        row->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return row;
}

PlainMessage::PlainMessage(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), legible(text), buttons, parent) {
    setTextFormat(Qt::PlainText);
}

bool showFailure(QWidget* parent, const QString& headline, const FileError& error) {
    PlainMessage(parent, QMessageBox::Critical, headline + "\n\n" + error.text()).exec();
    return false;
}

} // namespace mw
