#pragma once

#include "app/shell/store/profile.h"
#include "engine/level/level.h"
#include "engine/render/theme.h"
#include "engine/sim/game.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace mw {

/// Something to play: one maze of a campaign, or a whole file. A file is only a name until read() is called.
struct LevelChoice {
    QString title;
    QString introduction;
    /// None for a file that cannot be read.
    std::optional<Level> level;
    /// Whether `level` is only the first of a campaign.
    bool hasMoreLevels = false;
    /// Null unless it can be played.
    std::shared_ptr<const Course> course;
    /// In its campaign; 0 for a whole file.
    Round round = 0;
    QString path;
    bool isBuiltIn = false;
    bool isRead = false;
    /// Empty where there is nothing for the editor to open.
    QString editablePath;
    /// Why it cannot be played; empty if it can.
    QString fault;

    /// Loads the file, unless that has been done.
    void read();
    bool isSameAs(const LevelChoice& other) const { return round == other.round && path == other.path; }
    Round firstRound() const { return round > 0 ? round : Round(1); }
    /// Whether it is a campaign that can be played.
    bool hasMazes() const { return hasMoreLevels && course; }
};

/// How the player stands with a choice.
struct Standing {
    /// Empty for a whole campaign.
    MazeRecord record{};
    Score best = 0;
    int medalsWon = 0;
    /// A maze with no proof offers only two.
    int medalsOffered = 0;

    QString medalCount() const;
};

Standing standingOf(const Profile& profile, const LevelChoice& choice);

/// The maze after the furthest one cleared, or the first again.
Round nextRoundOf(const Profile& profile, const Campaign& campaign);

/// Each built-in campaign as a whole. The first is already loaded.
std::vector<LevelChoice> builtInChoices(const std::shared_ptr<const Course>& first);
/// The mazes of a choice that has a course.
std::vector<LevelChoice> mazesOf(const LevelChoice& campaign);
/// Every level and campaign file in the folder, by file name, and unread.
std::vector<LevelChoice> folderChoices(const QString& folder);
/// The files that were lately played, edited or saved, newest first, but for those that are gone or are in `folder`.
std::vector<LevelChoice> recentChoices(const QString& folder);

/// A maze in its scenery, as large as there is room for. It is empty until it is given one.
class LevelPreview : public QWidget {
public:
    explicit LevelPreview(const Theme& theme, std::optional<Level> level = {});

    /// None shows an error sign.
    void setLevel(const std::optional<Level>& level);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme m_theme;
    std::optional<Level> m_level;
    bool m_showsError = false;
    QImage m_picture;
};

} // namespace mw
