#pragma once

#include "editor/document/document.h"
#include "editor/page/editor_page.h"
#include "engine/formats/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <functional>

namespace mw::test {

inline constexpr const char* ladderLevel = R"(name: Ladder
maze: |
  ######################
  #....................#
  #.##################.#
  #.##################.#
  #....................#
  #.########--########.#
  #.######HHHHHH######.#
  #.##################.#
  #.##################.#
  #.........P..........#
  ######################
)";

/// Hands the next modal dialog to `act`, and rejects it if that leaves it open.
inline void inNextDialog(const std::function<void(QDialog&)>& act) {
    QTimer::singleShot(0, qApp, [act] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        act(*dialog);
        if (dialog->isVisible())
            dialog->reject();
    });
}

/// A shown editor on a file of its own, worked as a user would.
class EditorRig {
public:
    explicit EditorRig(const QByteArray& text = newLevelText({}).text()) {
        page.resize(1280, 720);
        page.setWindowFlags(Qt::Window);
        page.show();
        isReady = !saveFile(path, text) && page.context().files.open(path) && activate();
        canvas->setFocus();
    }

    bool activate() {
        page.activateWindow();
        return QTest::qWaitForWindowActive(&page);
    }

    template <typename Part = QWidget>
    Part& part(const QString& name = {}) const {
        return *page.findChild<Part*>(name);
    }
    QString label(const QString& name) const { return part<QLabel>(name).text(); }
    bool can(const char* action) const { return part<QAction>(action).isEnabled(); }
    QImage picture() const { return canvas->grab().toImage(); }
    const Level& level() const { return document.level(); }
    Tile tile(Cell cell) const { return level().maze[cell]; }

    void trigger(const char* action) const { part<QAction>(action).trigger(); }
    void undoAll() const {
        while (document.history().canUndo())
            trigger("undo");
    }
    /// In place of what the field holds.
    void type(const char* field, const QString& text) const {
        part(field).setFocus();
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }
    void enter(const char* field, const QString& text) const {
        type(field, text);
        key(Qt::Key_Return);
    }
    static void key(Qt::Key key, Qt::KeyboardModifiers with = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, with);
    }

    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
        m_held |= button;
        send(QEvent::MouseButtonPress, cell, button);
    }
    void move(Cell cell) { send(QEvent::MouseMove, cell, Qt::NoButton); }
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
        m_held.setFlag(button, false);
        send(QEvent::MouseButtonRelease, cell, button);
    }
    void stroke(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) {
        press(from, button);
        move(to);
        release(to, button);
    }

    /// Clicks a button of the next message box, and keeps its text in `message`.
    void answer(QMessageBox::ButtonRole role) {
        QTimer::singleShot(0, &page, [this, role] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(box);
            message = box->text();
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == role)
                    return button->click();
            box->reject();
        });
    }

    /// The middle of a tile on the canvas.
    QPoint positionOf(Cell cell) { return page.context().canvas.viewport().centerOf(cell).toPoint(); }

    QTemporaryDir folder;
    QString path = folder.filePath("level.yaml");
    EditorPage page;
    Document& document = page.context().document;
    DocumentFile& file = page.context().file;
    QWidget* canvas = page.findChild<QWidget*>("canvas");
    QString message;
    bool isReady = false;

private:
    void send(QEvent::Type type, Cell cell, Qt::MouseButton button) {
        const QPoint at = positionOf(cell);
        QMouseEvent event(type, at, canvas->mapToGlobal(at), button, m_held, {});
        QApplication::sendEvent(canvas, &event);
    }

    Qt::MouseButtons m_held;
};

} // namespace mw::test
