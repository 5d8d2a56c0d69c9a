#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <vector>

namespace mw {

class Document;

/// Keeps a copy of a document's unsaved work on disk. A lock beside the copy tells other programs that it is in use.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(const Document& document, QObject* parent);
    /// An orderly end leaves nothing to recover.
    ~Journal() override;

    static QString folder();
    /// Brings the copy up to date now. False if it could not be written.
    bool flush();

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    const Document& m_document;
    QString m_file;
    QLockFile m_lock;
    QTimer m_due;
    bool m_isFailing = false;
};

/// The journal of a program that is no longer running. No other program is offered it while this value lives.
struct LostWork {
    QString journalFile;
    std::unique_ptr<QLockFile> claim;
    /// Empty if it was untitled.
    QString path;
    QString levelName;
    QByteArray text;
    QDateTime written;

    void discard() const;
};

/// Newest first.
std::vector<LostWork> findLostWork();

} // namespace mw
