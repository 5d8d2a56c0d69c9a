#include "editor/ui/controls.h"

#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/render/text.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>

namespace mw {
namespace {

QBoxLayout* filledBox(QBoxLayout* box, BoxParts parts, QMargins margins, int spacing) {
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const BoxPart& part : parts) {
        if (part.widget != nullptr)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout != nullptr)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& help, const std::function<void()>& act) {
    auto* action = makeNamed<QAction>(name, namedIcon(name), text, owner);
    action->setShortcuts(keys);
    followKeyboard(action, [action, help] {
        const QString key = keyName(action->shortcut());
        action->setToolTip(action->iconText() + (key.isEmpty() ? QString() : " (" + key + ')') + '\n' + help);
    });
    if (act)
        QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& help, const std::function<void()>& act) {
    QAction* action = makeAction(&menu, name, text, keys, help, act);
    menu.addAction(action);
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

QToolButton* makeLabeledButton(const QString& name, QAction* action) {
    auto* button = makeNamed<QToolButton>(name);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& label, const QString& tip) {
    auto* button = makeNamed<QToolButton>(name);
    button->setIcon(namedIcon(icon));
    button->setAccessibleName(label);
    button->setToolTip(tip);
    return button;
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QLabel* makeParagraph(const QString& name) {
    auto* label = makeNamed<QLabel>(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& okText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(okText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QToolBar* makeButtonRow(const QList<QAction*>& actions) {
    auto* row = makeNamed<QToolBar>("buttonRow");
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

QBoxLayout* makeRow(QWidget* owner, BoxParts parts, QMargins margins, int spacing) {
    return filledBox(new QHBoxLayout(owner), parts, margins, spacing);
}

QBoxLayout* makeColumn(QWidget* owner, BoxParts parts, QMargins margins, int spacing) {
    return filledBox(new QVBoxLayout(owner), parts, margins, spacing);
}

} // namespace mw
