#pragma once

#include "app/shell/screens/card_screen.h"
#include "app/shell/store/profile.h"
#include "engine/level/random.h"

#include <QStringList>

namespace mw {

class OptionRow;

/// The choices before a run. Start has the keyboard, so Enter takes them as they stand. Rows show in the order added.
class StartScreen : public CardScreen {
    Q_OBJECT

public:
    StartScreen(const QString& heading, Profile& profile);

    void addCampaigns(const QStringList& names, int chosen);
    void addSeed(Seed offered);
    /// It sets the profile's difficulty.
    void addDifficulty();
    /// Call last.
    void addStart(const std::function<void()>& start);

    int campaign() const { return m_campaign; }
    Seed seed() const { return m_seed; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Profile& m_profile;
    QPushButton* m_start = nullptr;
    int m_campaign = 0;
    Seed m_seed = 0;
};

/// Shows and changes the profile's difficulty. The profile must outlive it.
OptionRow* makeDifficultyRow(Profile& profile);

} // namespace mw
