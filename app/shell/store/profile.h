#pragma once

#include "app/play/settings.h"
#include "app/shell/store/json_file.h"
#include "app/shell/store/score_board.h"

#include <QObject>
#include <QStringList>

#include <map>

namespace mw {

class Timeline;

/// All that is kept from one start of the program to the next: settings, scores and progress. Every change is saved at
/// once.
class Profile : public QObject, public Records {
    Q_OBJECT

public:
    /// In the platform's usual folders.
    Profile();
    Profile(const QString& settingsFolder, const QString& dataFolder);

    /// Where unfinished runs are kept.
    const QString& runFolder() const { return m_runFolder; }

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);
    template <typename Value>
    void setSetting(Value Settings::* setting, Value value) {
        Settings changed = m_settings;
        changed.*setting = value;
        setSettings(changed);
    }

    /// The boards that hold a score, by title.
    std::vector<ScoreBoard> boards() const;
    /// Best first.
    std::vector<ScoreEntry> scores(const QString& key) const;
    /// 0 for an empty board.
    Score best(const QString& key) const;
    bool qualifies(const QString& key, Score score) const;
    /// Its index in scores(), or -1 if it is not in the top ten. `game` is kept for as long as the score is.
    int addScore(const ScoreBoard& board, ScoreEntry entry, const Timeline* game = nullptr);
    /// The run's entry on that board, if it has one.
    std::optional<ScoreEntry> scoreOfRun(const QString& key, QUuid run) const;
    /// Tries again to store any score or replay that could not be. Whether all are now on the disk.
    bool saveScores() { return storeScores().isEmpty(); }
    /// The path of its replay; empty if there is none.
    QString replayOf(const ScoreEntry& entry) const;
    QString lastName() const;

    /// The furthest round cleared, and no more than the campaign has mazes.
    int roundsCleared(const Campaign& campaign) const;
    /// Ties what releases 1 and 2 kept under the campaign's name to its mazes.
    void migrateProgress(const Campaign& campaign);
    /// Medals follow a maze to any place in any campaign. Its best time is for this round's speeds, so only a
    /// campaign's first lap is timed.
    MazeRecord recordOf(const Campaign& campaign, Round round) const override;
    std::optional<RecordedClear> bestClear(const Campaign& campaign, Round round) const override;
    void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) override;
    /// Of all mazes.
    int medalCount() const;
    /// The most points made within that one maze; 0 if none.
    Score levelBest(const Level& level) const;
    void noteLevelBest(const Level& level, Score score);

    /// What the user has yet to be told about files set aside and failed saves. Ask once after construction too.
    QStringList takeNotices();
    void addNotice(const QString& notice);
    /// For trouble that would otherwise be reported each time it is checked for.
    void addNoticeOnce(const QString& notice);
    /// Tries again to store all that could not be. Returns the failures.
    QStringList saveAll();

signals:
    void settingsChanged();
    void noticeAdded();

private:
    JsonFile::Notify notifier();
    QString replayPath(QUuid id) const;
    /// Returns the failures.
    QStringList storeScores();

    QStringList m_notices;
    QStringList m_noticedOnce;
    JsonFile m_settingsFile;
    JsonFile m_scores;
    JsonFile m_progress;
    Settings m_settings;
    QString m_replayFolder;
    QString m_runFolder;
    std::map<QUuid, QByteArray> m_unsavedReplays;
    /// The replays of scores that have dropped off a board. They are deleted once the new scores are stored.
    std::vector<QUuid> m_droppedReplays;
};

} // namespace mw
