#pragma once

#include "engine/formats/files.h"

#include <QAction>
#include <QBoxLayout>
#include <QMessageBox>

#include <functional>
#include <initializer_list>
#include <utility>

class QDialogButtonBox;
class QLabel;
class QScrollArea;
class QToolBar;
class QToolButton;

namespace mw {

/// A new object with the name by which style sheets and tests find it.
template <typename Object, typename... Arguments>
Object* makeNamed(const QString& name, Arguments&&... arguments) {
    auto* object = new Object(std::forward<Arguments>(arguments)...);
    object->setObjectName(name);
    return object;
}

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
/// The action's icon, and its text beside that.
QToolButton* makeLabeledButton(const QString& name, QAction* action);
/// `label` is the accessible name.
QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& label, const QString& tip);

/// Scrolls `content` when that does not fit.
QScrollArea* makeScroller(QWidget* content);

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

/// Empty room in a row or a column.
struct Spring {
    int stretch = 0;
};

/// One thing in a row or a column. Spare room is shared out by `stretch`.
struct BoxPart {
    BoxPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    BoxPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}
    BoxPart(Spring spring) : stretch(spring.stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

using BoxParts = std::initializer_list<BoxPart>;

inline constexpr QMargins usualMargins(-1, -1, -1, -1);
inline constexpr QMargins noMargins;
inline constexpr int usualSpacing = -1;

/// Each becomes the layout of `owner`. Without an owner, it is a part for another layout.
QBoxLayout* makeRow(QWidget* owner, BoxParts parts, QMargins margins = usualMargins, int spacing = usualSpacing);
QBoxLayout* makeColumn(QWidget* owner, BoxParts parts, QMargins margins = usualMargins, int spacing = usualSpacing);

} // namespace mw
