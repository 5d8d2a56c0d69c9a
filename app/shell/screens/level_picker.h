#pragma once

#include "app/shell/screens/level_picker_choices.h"
#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"
#include "engine/sim/game.h"

#include <QFileSystemWatcher>

namespace mw {

class LevelList;
class LevelPreview;

/// The built-in mazes and the user's own, with a closer look at the chosen one. Its Back button calls goBack().
class LevelPicker : public Screen {
    Q_OBJECT

public:
    /// The profile must outlive it.
    LevelPicker(const Profile& profile, std::shared_ptr<const Course> builtIn);

signals:
    /// A built-in maze.
    void playRequested(std::shared_ptr<const mw::Course> course, int round);
    /// A file to play: from the level folder, or from "Open a file".
    void fileRequested(const QString& path);
    void versusRequested(const mw::LevelChoice& maze);
    void editRequested(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeSidePanel();
    QBoxLayout* makeDetails();
    QPushButton* addPickerButton(QBoxLayout& row, const char* name, const QString& text,
                                 const std::function<void()>& action);
    void fill();
    void showChosen();
    void showStanding();
    void playChosen();
    void editChosen();
    void copyChosen();
    void chooseFile();
    void openFolder();

    const Profile& m_profile;
    std::shared_ptr<const Course> m_builtIn;
    QFileSystemWatcher m_watcher;
    LevelList* m_list;
    LevelPreview* m_preview;
    QLabel* m_title;
    QLabel* m_introduction;
    QLabel* m_standing;
    QPushButton* m_play = nullptr;
    QPushButton* m_versus = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_copy = nullptr;
};

} // namespace mw
