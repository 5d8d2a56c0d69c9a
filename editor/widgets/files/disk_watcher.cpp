#include "editor/widgets/files/disk_watcher.h"

#include "editor/document/document.h"
#include "editor/ui/controls.h"
#include "engine/io/files.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>

namespace mw {
namespace {

std::optional<QByteArray> watchedBytes(const QString& path) {
    const auto bytes = readFile(path);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

DiskWatcher::DiskWatcher(Document& document, QWidget* page) : QObject(page), m_document(document), m_page(page) {
    // Long enough for another program to finish writing.
    m_quiet.setInterval(std::chrono::milliseconds(150));
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    });
    connect(&document, &Document::fileStateChanged, this, &DiskWatcher::followDocument);
    page->installEventFilter(this);
}

bool DiskWatcher::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        m_quiet.start();
    return false;
}

void DiskWatcher::followDocument() {
    const bool isOtherFile = std::exchange(m_path, m_document.path()) != m_document.path();
    if (isOtherFile || !m_document.isModified()) {
        m_onDisk = m_document.bytesOnDisk();
        m_saved = m_document.isModified() ? std::nullopt : std::optional(m_document.text());
    }
    if (isOtherFile)
        watch();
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
        return m_quiet.start();
    watch();
    const std::optional<QByteArray> bytes = watchedBytes(m_path);
    if (std::exchange(m_onDisk, bytes) == bytes)
        return;
    const QString name = m_document.displayName();
    if (!bytes)
        return keepOurs(tr("%1 can no longer be read from the disk. Save to write it again.").arg(name));
    if (!mayReload())
        return keepOurs(tr("Kept your version. Saving will replace the one on disk."));
    if (const auto error = m_document.open(QString(m_path)))
        return keepOurs(tr("Not reloaded: %1").arg(error->text()));
    emit reported(tr("Reloaded %1, which changed on disk.").arg(name));
}

bool DiskWatcher::mayReload() {
    m_document.settle();
    if (!m_document.isModified() || m_document.text() == m_saved || m_document.text() == m_onDisk)
        return true;
    PlainMessage question(m_page, QMessageBox::Warning,
                          tr("Another program changed “%1”, and you have unsaved changes here. Reloading drops yours.")
                              .arg(m_document.displayName()),
                          QMessageBox::NoButton);
    const QAbstractButton* reload = question.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == reload;
}

void DiskWatcher::keepOurs(const QString& news) {
    m_document.markUnsaved();
    emit reported(news);
}

} // namespace mw
