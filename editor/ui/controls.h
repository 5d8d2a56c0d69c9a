#pragma once

#include "engine/formats/files.h"

#include <QAction>
#include <QMessageBox>

#include <functional>

class QDialogButtonBox;
class QLabel;
class QToolBar;
class QToolButton;

namespace mw {

/// `name` is its object name, and its icon's if there is one. The tooltip gives the text, the keys and the help.
QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& help, const std::function<void()>& act = {});
/// The same, at the end of the menu.
QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& help, const std::function<void()>& act = {});

/// A name or path as a menu entry, where & and a tab would otherwise have a meaning.
QString menuText(QString text);

/// A small framed button.
QToolButton* makeChip(QAction* action);

/// Plain text that wraps. `name` is its object name.
QLabel* makeParagraph(const QString& name);

/// Cancel, and an Ok button with this text. Both close the dialog.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& okText);

/// A row of small labeled buttons for a panel.
QToolBar* makeButtonRow(const QList<QAction*>& actions);

/// A message box that shows its text as typed, since that may quote the user's files.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons = Ok);
};

/// Says in a message box what did not happen, and why. Returns false, so that a command can end with it.
bool showFailure(QWidget* parent, const QString& headline, const FileError& error);

} // namespace mw
