#include "editor/files/disk_watcher.h"

#include "editor/document/document_file.h"
#include "editor/ui/controls.h"
#include "engine/render/user_text.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>

namespace mw {
DiskWatcher::DiskWatcher(DocumentFile& file, QWidget* page) : QObject(page), m_file(file), m_page(page) {
    // Long enough for another program to finish writing.
    m_checkDelay.setInterval(std::chrono::milliseconds(150));
    m_checkDelay.setSingleShot(true);
    connect(&m_checkDelay, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_checkDelay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_checkDelay.isActive())
            m_checkDelay.start();
    });
    connect(&file, &DocumentFile::changed, this, [this] {
        if (std::exchange(m_path, m_file.path()) == m_file.path())
            return;
        watch();
        m_checkDelay.start();
    });
    page->installEventFilter(this);
}

bool DiskWatcher::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        m_checkDelay.start();
    return false;
}

void DiskWatcher::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A save by renaming ends the watch on the file, and only its folder sees the new one arrive.
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
}

void DiskWatcher::check() {
    if (m_path.isEmpty() || !m_page->isVisible())
        return;
    if (QApplication::activeModalWidget() != nullptr)
        return m_checkDelay.start();
    watch();
    emit looked(m_file.followDisk([this] { return askToReload(); }));
}

bool DiskWatcher::askToReload() {
    PlainMessage question(
        m_page, QMessageBox::Warning,
        tr("Another program changed “%1”, and you have unsaved changes here. After reloading, Undo brings yours back.")
            .arg(isolated(m_file.displayName())),
        QMessageBox::NoButton);
    const QAbstractButton* reload = question.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == reload;
}

} // namespace mw
