#pragma once

#include "editor/analysis/survey_runner.h"
#include "engine/level/level.h"

#include <QListWidget>

namespace mw {

/// A campaign's levels with their pictures. It only asks for changes: present() is what makes them.
class CampaignList : public QListWidget {
    Q_OBJECT

public:
    CampaignList();

    /// Draws and checks only the levels that differ from last time.
    void present(const std::vector<Level>& levels, Slot chosen);
    /// One survey for each level. One that is of an older version of its level is not shown.
    void showRates(const BotSurveys& surveys);

signals:
    /// The current level was dragged to that row.
    void dragged(int row);

private:
    void describe(int row, const Level& level);

    std::vector<Level> m_listed;
    BotSurveys m_surveys;
};

} // namespace mw
