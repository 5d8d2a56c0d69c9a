#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace mw {

class DocumentFile;

/// Checks the document's file soon after another program may have changed it.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// `page` owns it. Questions wait until the page is shown.
    DiskWatcher(DocumentFile& file, QWidget* page);

signals:
    /// After every look. The news is empty if nothing had changed.
    void looked(const QString& news);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch();
    void check();
    bool askToReload();

    DocumentFile& m_file;
    QWidget* m_page;
    QFileSystemWatcher m_watcher;
    QTimer m_checkDelay;
    QString m_path;
};

} // namespace mw
