#pragma once

#include "app/play/input/menu_keys.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/screen.h"

#include <QFileSystemWatcher>

namespace mw {

class LevelMap;
class LevelPreview;
class MedalRow;

/// Levels: the map of the built-in mazes and the user's own, with a closer look at the chosen one. A user's campaign
/// is one tile, which opens into a map of its mazes.
class LevelPicker : public Screen, public PadListener {
    Q_OBJECT

public:
    /// The profile must outlive it.
    LevelPicker(Profile& profile, const std::shared_ptr<const Course>& builtIn);

    /// X and Y go between the map and the buttons.
    bool takePress(PadId pad, PadButton button) override;
    QString returnText() const override { return tr("Back to Levels"); }

signals:
    /// A built-in maze.
    void playRequested(std::shared_ptr<const mw::Course> course, mw::Round round);
    /// A file to play: from the map, or from "Open a file".
    void fileRequested(const QString& path, mw::Round round);
    void seatsRequested(const mw::LevelChoice& maze, bool isVersus);
    void editRequested(const QString& path);

private:
    QBoxLayout* makeMapSide();
    void fillPanel();
    void addPanelButtons(QBoxLayout& column);
    LevelChoice nextMazeOf(const LevelChoice& campaign) const;
    void fill(const LevelChoice& wanted);
    void refresh();
    void showChosen();
    void confirmChosen();
    void openCampaign();
    void leave();
    void playChosen();
    void editChosen();
    void copyChosen();
    void exportChosen();
    void chooseFile();
    void openFolder();

    Profile& m_profile;
    std::vector<LevelChoice> m_builtIn;
    /// The user's campaign whose mazes the map shows.
    std::optional<LevelChoice> m_opened;
    QFileSystemWatcher m_watcher;
    LevelMap* m_map;
    QWidget* m_panel;
    LevelPreview* m_preview;
    QLabel* m_title;
    MedalRow* m_medals;
    QLabel* m_standing;
    QLabel* m_introduction;
    QPushButton* m_play = nullptr;
    QPushButton* m_together = nullptr;
    QPushButton* m_versus = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace mw
