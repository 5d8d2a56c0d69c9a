#pragma once

#include "editor/document/document.h"
#include "editor/document/ghost_preview.h"

#include <QFutureWatcher>
#include <QTimer>

namespace mw {

/// Keeps a GhostPreview of the document's level, worked out on another thread so that no stroke waits for it.
class GhostForecaster : public QObject {
    Q_OBJECT

public:
    GhostForecaster(const Document& document, QObject* parent);

    const GhostPreview& preview() const { return m_preview; }
    /// Whether preview() is of the level as it is now.
    bool isCurrent() const { return m_asked == m_document.level() && !m_isWorking; }

signals:
    void changed();

private:
    void schedule();
    void start();
    void finish();
    void forget();

    const Document& m_document;
    GhostPreview m_preview;
    /// The level of the latest work. Unset if that is no longer wanted.
    std::optional<Level> m_asked;
    bool m_isWorking = false;
    QTimer m_pause;
    QFutureWatcher<GhostPreview> m_work;
};

} // namespace mw
