#pragma once

#include "editor/widgets/editor_page.h"
#include "engine/io/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QMessageBox>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace mw::test {

/// A shown editor on a file of its own, worked as a user would.
class EditorRig {
public:
    explicit EditorRig(const QByteArray& text) {
        page.resize(1280, 720);
        page.setWindowFlags(Qt::Window);
        page.show();
        isReady = !saveFile(path, text) && page.openFile(path) && activate();
        canvas->setFocus();
    }

    bool activate() {
        page.activateWindow();
        return QTest::qWaitForWindowActive(&page);
    }

    Tile tile(Cell cell) { return document.level().maze[cell]; }
    void trigger(const char* action) const { page.findChild<QAction*>(action)->trigger(); }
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

    QTemporaryDir folder;
    QString path = folder.filePath("level.yaml");
    EditorPage page;
    Document& document = page.document();
    QWidget* canvas = page.findChild<QWidget*>("canvas");
    QString message;
    bool isReady = false;

private:
    void send(QEvent::Type type, Cell cell, Qt::MouseButton button) {
        const QPoint at = page.positionOf(cell);
        QMouseEvent event(type, at, canvas->mapToGlobal(at), button, m_held, {});
        QApplication::sendEvent(canvas, &event);
    }

    Qt::MouseButtons m_held;
};

} // namespace mw::test
