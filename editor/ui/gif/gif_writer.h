#pragma once

#include <QByteArray>
#include <QImage>
#include <QRegion>

#include <chrono>

struct GifFileType;

namespace mw {

using Centiseconds = std::chrono::duration<int, std::centi>;

/// Makes a looping GIF in memory. A frame stores only the pixels that changed, with a palette of its own.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// `picture` is RGB32, and differs from the last one only inside `changed`.
    void add(const QImage& picture, const QRegion& changed, Centiseconds shownFor);
    /// Ends the file. Empty if giflib ran out of memory.
    QByteArray finish();

private:
    void check(int status);

    QByteArray m_bytes;
    GifFileType* m_file;
    QImage m_shown;
    bool m_isOk;
};

} // namespace mw
