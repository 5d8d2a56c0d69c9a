#include "editor/canvas/overlays/ghost_forecaster.h"

#include <QtConcurrentRun>

namespace mw {

GhostForecaster::GhostForecaster(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    // The stroke's own pixels go first.
    constexpr int frameMilliseconds = 16;
    m_pause.setInterval(frameMilliseconds);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &GhostForecaster::start);
    connect(&m_work, &QFutureWatcherBase::finished, this, &GhostForecaster::finish);
    connect(&document, &Document::changed, this, &GhostForecaster::schedule);
    connect(&document, &Document::replaced, this, &GhostForecaster::forget);
    connect(&document.choice(), &Choice::levelChanged, this, &GhostForecaster::forget);
    schedule();
}

void GhostForecaster::schedule() {
    if (!m_pause.isActive())
        m_pause.start();
}

void GhostForecaster::start() {
    if (m_isWorking || isCurrent())
        return;
    m_asked = m_document.level();
    m_isWorking = true;
    m_work.setFuture(QtConcurrent::run(previewGhosts, m_document.level(), m_preview.ghosts));
}

void GhostForecaster::finish() {
    m_isWorking = false;
    if (m_asked) {
        m_preview = m_work.result();
        emit changed();
    }
    schedule();
}

void GhostForecaster::forget() {
    m_asked.reset();
    m_preview = {};
    emit changed();
}

} // namespace mw
