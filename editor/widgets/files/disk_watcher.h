#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace mw {

class Document;

/// Follows the document's file as other programs change it: reloads if that loses nothing, and otherwise asks.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// `page` owns it. Questions wait until the page is shown.
    DiskWatcher(Document& document, QWidget* page);

signals:
    void reported(const QString& news);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followDocument();
    void watch();
    void check();
    bool mayReload();
    void keepOurs(const QString& news);

    Document& m_document;
    QWidget* m_page;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QString m_path;
    /// What the file held when it was last dealt with. None if it was missing.
    std::optional<QByteArray> m_onDisk;
    /// The document's text when it last had no unsaved work.
    std::optional<QByteArray> m_saved;
};

} // namespace mw
