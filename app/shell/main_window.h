#pragma once

#include "app/play/surface.h"
#include "app/shell/launch.h"
#include "app/shell/store/profile.h"
#include "engine/level/level.h"

#include <QStackedWidget>

namespace mw {

class ArcadePage;
class EditorPage;

/// The one window. It shows either the arcade or the editor, and carries playtests between them.
class MainWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit MainWindow(Renderer renderer);
    ~MainWindow() override;

    void open(const Launch& launch);
    /// For an end in which the user is not asked: keeps the run, and a recovery copy of unsaved work.
    void keepEverything();

    ArcadePage& arcade() { return *m_arcade; }
    /// Built on first use, which keeps it out of the start-up time.
    EditorPage& editor();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Keeps an unfinished run, or enters a finished one's score, and saves the profile. Returns the failures.
    QStringList keepRun();
    /// As keepRun(), but asks what to do about a failure. False if the window is to stay open.
    bool keepRunOrAsk();
    void showNoticesInEditor();
    void showEditor(const QString& path);
    void showTitle();
    void showManual();
    void playtest(const Campaign& campaign, Round round);
    void updateTitle();
    void offerLostWork();
    void takeUsualSize();
    void applyFullScreen();

    Profile m_profile;
    ArcadePage* m_arcade;
    EditorPage* m_editor = nullptr;
    QWidget* m_manual = nullptr;
    /// The setting as it was last applied. The desktop may have changed the window since.
    bool m_wantsFullScreen = false;
};

} // namespace mw
