#pragma once

#include "engine/level/placement.h"

#include <QObject>
#include <QRect>

namespace mw {

/// What the user has chosen to work on. Widgets show it and ask it to change. None of it is saved or undone.
class Choice : public QObject {
    Q_OBJECT

public:
    /// Its place in the campaign.
    Slot level() const { return m_level; }
    /// The round of the level's table that playtests, proofs and bots play.
    TableRound round() const { return m_round; }
    /// The round of its table at which the level starts where it stands. round() follows it when it changes.
    TableRound firstRound() const { return m_firstRound; }
    /// It may lie past the end of the level's list.
    GhostIndex ghost() const { return m_ghost; }
    /// The selected tiles.
    const QRect& area() const { return m_area; }

    void setRound(TableRound round);
    void setGhost(GhostIndex ghost);
    void setArea(const QRect& area);

signals:
    void levelChanged();
    void roundChanged(mw::TableRound round);
    void ghostChanged();
    void areaChanged();

private:
    // Only the document knows which levels there are.
    friend class Document;

    /// Another level also chooses its first round, its first ghost and no tiles.
    void setLevel(Slot level, TableRound firstRound);
    void reset(TableRound firstRound);

    Slot m_level = 0;
    TableRound m_round = 1;
    TableRound m_firstRound = 1;
    GhostIndex m_ghost = 0;
    QRect m_area;
};

} // namespace mw
