#pragma once

#include "editor/document/document_file.h"
#include "editor/ui/slow_work.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace mw {

/// Keeps a copy of a document's unsaved work on disk. A lock beside the copy tells other programs that it is in use.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(const DocumentFile& file, QObject* parent);
    /// Removes the copy, unless keep() was called.
    ~Journal() override;

    static QString folder();
    /// Brings the copy up to date now. False if it could not be written.
    bool flush();
    /// For an end in which the user is not asked: flushes, and leaves the copy for the next start.
    void keep();

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    const DocumentFile& m_work;
    QString m_file;
    QLockFile m_lock;
    Delay m_pause{this, 200, [this] { flush(); }};
    /// Editing without a pause must not put the copy off for ever.
    Delay m_deadline{this, 1000, [this] { flush(); }};
    bool m_isKept = false;
    bool m_isFailing = false;
};

/// The journal of a program that is no longer running. No other program is offered it while this value lives.
struct LostWork {
    QString journalFile;
    std::unique_ptr<QLockFile> claim;
    /// What the work is a change to. It has no path if it was untitled.
    KnownFile file;
    QString levelName;
    QByteArray text;
    QDateTime written;

    void discard() const;
};

/// Newest first.
std::vector<LostWork> findLostWork();

} // namespace mw
