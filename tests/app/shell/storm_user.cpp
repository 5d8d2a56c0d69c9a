#include "tests/app/shell/storm_user.h"

#include "app/play/game_loop.h"
#include "app/shell/arcade_page.h"
#include "editor/page/editor_page.h"
#include "editor/tools/toolbox.h"
#include "engine/formats/files.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QShortcut>
#include <QTabBar>

#include <array>

namespace mw::test {
namespace {

constexpr std::array stormArrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right,
                                 Qt::Key_W,  Qt::Key_A,    Qt::Key_S,    Qt::Key_D};
constexpr std::array stormKeys{Qt::Key_Up,     Qt::Key_Left,   Qt::Key_Down,      Qt::Key_Right,  Qt::Key_Tab,
                               Qt::Key_Return, Qt::Key_Space,  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home,
                               Qt::Key_End,    Qt::Key_PageUp, Qt::Key_PageDown,  Qt::Key_Escape, Qt::Key_F2};
constexpr std::array stormWords{"0",  "1",  "7",     "-1", "2.5", "99",    "1e99", "nan", "3, 4", "#f80", "<b>&",
                                ": ", "- ", "[*]%1", "\"", "\n",  "# a\n", "é👻",  "##",  "..",   "*a",   "4294967296"};

bool isInReach(const QWidget& widget) {
    return widget.isVisible() && widget.isEnabled() && !widget.visibleRegion().isEmpty();
}

QString stormNameOf(const QObject& object) {
    return object.metaObject()->className() + (' ' + object.objectName());
}

/// The middle of each button, tab and menu entry, by a name that is the same next time.
QMap<QString, QPoint> controlsIn(QWidget& window) {
    QMap<QString, QPoint> controls;
    for (QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        if (widget->window() != &window || !isInReach(*widget))
            continue;
        const auto add = [&](const QString& text, QRect place) {
            controls[stormNameOf(*widget) + ' ' + text] = widget->mapToGlobal(place.center());
        };
        if (const auto* button = qobject_cast<QAbstractButton*>(widget))
            add(button->text(), button->rect());
        if (const auto* tabs = qobject_cast<QTabBar*>(widget))
            for (int tab = 0; tab < tabs->count(); ++tab)
                add(tabs->tabText(tab), tabs->tabRect(tab));
        if (const auto* menu = qobject_cast<QMenu*>(widget))
            for (QAction* action : menu->actions())
                if (action->isEnabled() && !action->isSeparator())
                    add(action->text(), menu->actionGeometry(action));
        if (const auto* bar = qobject_cast<QMenuBar*>(widget))
            for (QAction* title : bar->actions())
                for (const QAction* entry : title->menu()->actions())
                    add(title->text() + entry->text(), bar->actionGeometry(title));
    }
    return controls;
}

} // namespace

std::vector<StormUser::Habit> StormUser::habits() const {
    using Me = StormUser;
    if (QApplication::activePopupWidget() != nullptr)
        return {
            {12, &Me::pressControl}, {3, &Me::click}, {3, &Me::pressKey}, {1, &Me::turnWheel}, {1, &Me::closeWindow}};
    const bool isInDialog = &m_hands.front() != &m_window;
    const bool isInEditor = !isInDialog && !m_window.arcade().isVisible();
    const bool isInGame = !isInDialog && !isInEditor && !m_window.arcade().hasScreen();
    const auto* lobby = m_window.findChild<QWidget*>("joinScreen");
    // Versus starts only when two have joined.
    if (!isInDialog && lobby != nullptr && lobby->isVisible())
        return {{3, &Me::steer}, {3, &Me::joinAndStart}, {3, &Me::pressControl}, {2, &Me::pressKey}, {1, &Me::click}};
    return {{30, &Me::pressControl},
            {isInEditor || isInGame ? 25 : 4, &Me::pressShortcut},
            {16, &Me::pressKey},
            {isInEditor || isInDialog ? 10 : 1, &Me::fillIn},
            {12, &Me::click},
            {isInEditor ? 14 : 4, &Me::drag},
            {isInEditor ? 10 : 0, &Me::useTool},
            {4, &Me::turnWheel},
            {isInGame ? 20 : 2, &Me::steer},
            {isInGame ? 15 : 1, &Me::passTime},
            {isInDialog ? 6 : 0, &Me::closeWindow},
            {3, &Me::disturb}};
}

void StormUser::queueGesture() {
    if (auto* dialog = qobject_cast<QFileDialog*>(&m_hands.front()))
        return answer(*dialog);
    std::vector<void (StormUser::*)()> lots;
    for (const Habit& habit : habits())
        lots.insert(lots.end(), habit.weight, habit.gesture);
    (this->*anyOf(lots))();
}

template <typename Value>
std::optional<Value> StormUser::seldomTried(const QMap<QString, Value>& choices) {
    const QStringList names = choices.keys();
    if (names.isEmpty())
        return std::nullopt;
    QString chosen = anyOf(names);
    for (int rivals = oneIn(3) ? 0 : 8; rivals > 0; --rivals)
        if (const QString rival = anyOf(names); m_memory.tries.value(rival) < m_memory.tries.value(chosen))
            chosen = rival;
    ++m_memory.tries[chosen];
    qDebug() << chosen;
    return choices[chosen];
}

QString StormUser::anyFile() {
    return m_memory.folder.filePath(anyOf(m_memory.folder.entryList(QDir::Files)));
}

QPoint StormUser::anyPointIn(const QWidget& widget) {
    const QRect seen = widget.visibleRegion().boundingRect();
    return widget.mapToGlobal(seen.topLeft() + QPoint{below(seen.width()), below(seen.height())});
}

QPoint StormUser::anyPoint() {
    // By area, which favors the maze, or else by widget, which favors what is small.
    QWidget& window = m_hands.top();
    QList<QWidget*> widgets{&window};
    if (oneIn(2))
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QAbstractButton") && isInReach(*widget))
                widgets << widget;
    return anyPointIn(*anyOf(widgets));
}

Qt::KeyboardModifiers StormUser::anyModifiers() {
    Qt::KeyboardModifiers held;
    held.setFlag(Qt::ShiftModifier, oneIn(6));
    held.setFlag(Qt::ControlModifier, oneIn(6));
    held.setFlag(Qt::AltModifier, oneIn(16));
    return held;
}

void StormUser::pressControl() {
    m_hands.click(seldomTried(controlsIn(m_hands.top())).value_or(anyPoint()));
}

void StormUser::pressShortcut() {
    const QWidget* page = m_window.currentWidget();
    QList<QKeySequence> all{QKeySequence::SelectAll, QKeySequence::Copy, QKeySequence::Paste};
    for (const QAction* action : page->findChildren<QAction*>())
        if (action->isEnabled())
            all << action->shortcuts();
    for (const QShortcut* shortcut : m_window.findChildren<QShortcut*>())
        all << shortcut->keys();
    QMap<QString, QKeyCombination> byName;
    for (const QKeySequence& keys : std::as_const(all))
        if (!keys.isEmpty())
            byName[stormNameOf(*page) + ' ' + keys.toString()] = keys[0];
    m_hands.tap(*seldomTried(byName));
}

void StormUser::pressKey() {
    const Qt::KeyboardModifiers with = anyModifiers();
    const QChar letter(Qt::Key_Space + below(Qt::Key_BracketRight - Qt::Key_Space + 1));
    if (oneIn(3))
        m_hands.tap(with | static_cast<Qt::Key>(letter.unicode()), letter.toLower());
    else
        m_hands.tap(with | anyOf(stormKeys));
}

void StormUser::fillIn() {
    QMap<QString, QWidget*> fields;
    for (QWidget* widget : m_hands.top().findChildren<QWidget*>())
        if ((widget->testAttribute(Qt::WA_InputMethodEnabled) || widget->inherits("QAbstractItemView") ||
             widget->inherits("QComboBox")) &&
            isInReach(*widget))
            fields[stormNameOf(*widget) + widget->accessibleName()] = widget;
    if (const std::optional<QWidget*> field = seldomTried(fields)) {
        const QPoint at = anyPointIn(**field);
        oneIn(2) ? m_hands.click(at) : m_hands.doubleClick(at);
    }
    m_hands.type(QString::fromUtf8(anyOf(stormWords)));
    if (oneIn(2))
        m_hands.tap(Qt::Key_Return);
    // Or else broken YAML would soon bar every other edit.
    if (oneIn(2))
        m_hands.tap(Qt::CTRL | Qt::Key_Z);
}

void StormUser::click() {
    const QPoint at = anyPoint();
    const Qt::MouseButton button = oneIn(4) ? Qt::RightButton : Qt::LeftButton;
    oneIn(4) ? m_hands.doubleClick(at) : m_hands.click(at, button, anyModifiers());
}

void StormUser::drag() {
    const Qt::MouseButton button = oneIn(4) ? anyOf(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
    const Qt::KeyboardModifiers with = anyModifiers();
    const int stride = oneIn(4) ? 400 : 60;
    QPoint at = anyPoint();
    m_hands.mouse(QTest::MouseMove, at);
    m_hands.mouse(QTest::MousePress, at, button, with);
    for (int moves = 1 + below(5); moves > 0; --moves) {
        at += QPoint{below(2 * stride) - stride, below(2 * stride) - stride};
        m_hands.mouse(QTest::MouseMove, at, Qt::NoButton, with);
        // What happens in the middle of a gesture is what nobody thought of.
        if (oneIn(8))
            (this->*anyOf(std::array{&StormUser::pressShortcut, &StormUser::pressShortcut, &StormUser::pressKey,
                                     &StormUser::turnWheel, &StormUser::click}))();
    }
    m_hands.mouse(QTest::MouseRelease, at, button, with);
}

void StormUser::useTool() {
    QMap<QString, QKeyCombination> keys{{"portal tool", Qt::Key_O}};
    for (const ToolInfo& tool : allTools())
        keys[QString(tool.key) + " tool"] = QKeySequence(tool.shortcut)[0];
    EditorPage& editor = m_window.editor();
    auto* canvas = editor.findChild<QWidget*>("canvas");
    m_hands.then([canvas] { canvas->setFocus(); });
    const QKeyCombination keyed = *seldomTried(keys);
    if (keyed.key() == Qt::Key_O)
        m_hands.tap(Qt::Key_B);
    m_hands.tap(keyed);
    const auto& maze = editor.context().document.level().maze;
    for (int clicks = 0; clicks < 3; ++clicks)
        m_hands.click(canvas->mapToGlobal(
            editor.context().canvas.viewport().centerOf(Cell{below(maze.width()), below(maze.height())}).toPoint()));
}

void StormUser::turnWheel() {
    const QPoint at = anyPoint();
    const QPoint angle(0, anyOf(std::array{-1200, -120, -7, 7, 120, 1200}));
    const Qt::KeyboardModifiers with = anyModifiers();
    for (int turns = 1 + below(4); turns > 0; --turns)
        m_hands.wheel(at, oneIn(8) ? angle.transposed() : angle, with);
}

void StormUser::steer() {
    const Qt::Key arrow = anyOf(stormArrows);
    m_hands.key(QTest::Press, arrow);
    passTime();
    m_hands.key(QTest::Release, arrow);
}

void StormUser::joinAndStart() {
    for (const Qt::Key key : {Qt::Key_W, Qt::Key_I, Qt::Key_Return})
        m_hands.tap(key);
}

void StormUser::passTime() {
    m_hands.then([&loop = m_window.arcade().loop(), frames = oneIn(20) ? 300 : below(12)] {
        for (int frame = 0; frame < frames && loop.isRunning(); ++frame)
            loop.advance(std::chrono::milliseconds(100));
    });
}

void StormUser::closeWindow() {
    m_hands.then([this] { m_hands.top().close(); });
}

/// What other programs and the window manager do.
void StormUser::disturb() {
    const QString file = anyFile();
    const auto bytes = readFile(anyFile());
    const QSize size{720 + below(600), 560 + below(300)};
    const QPoint at = anyPoint();
    const std::array<std::function<void()>, 6> disturbances{
        [bytes] { QGuiApplication::clipboard()->setText(bytes ? QString::fromUtf8(*bytes) : QString()); },
        [file] {
            // An exported GIF may be too large to read.
            if (const auto held = readFile(file))
                QVERIFY(!saveFile(file, *held + (file.endsWith(".yaml") ? "\n# More.\n" : "")));
        },
        [this, size] { m_window.resize(size); },
        [this] { dropFile(); },
        [at] {
            if (QWidget* widget = QApplication::widgetAt(at)) {
                QHelpEvent event(QEvent::ToolTip, widget->mapFromGlobal(at), at);
                QApplication::sendEvent(widget, &event);
            }
        },
        [this] {
            if (oneIn(4))
                closeWindow();
        }};
    m_hands.then(anyOf(disturbances));
}

void StormUser::dropFile() {
    if (&m_hands.top() != &m_window)
        return;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(anyFile())});
    const QPoint at = m_window.mapFromGlobal(anyPoint());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragLeaveEvent leave;
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QApplication::sendEvent(m_window.windowHandle(), enter.isAccepted() ? static_cast<QEvent*>(&drop) : &leave);
}

void StormUser::answer(QFileDialog& dialog) {
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    dialog.findChild<QLineEdit*>("fileNameEdit")
        ->setText(saves ? m_memory.folder.filePath(QString("saved-%1").arg(below(3))) : anyFile());
    const QStringList chosen = dialog.selectedFiles();
    const bool isInside = chosen.size() == 1 && QFileInfo(chosen.first()).dir() == m_memory.folder;
    QDialog& answered = dialog;
    isInside && !oneIn(5) ? answered.accept() : answered.reject();
}

} // namespace mw::test
