#pragma once

#include "editor/ui/background_job.h"
#include "engine/bots/people.h"
#include "engine/formats/files.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace mw {

class EditorContext;
class TrailOverlay;

/// Takes in friends' replays, marks them on the maze, and says under it what they hold for the chosen level.
///
/// Object names: label `peopleNews`; actions `addReplays`, `showPeople` and `forgetReplays`.
class PeopleBar : public QFrame {
    Q_OBJECT

public:
    explicit PeopleBar(EditorContext& editor);

    /// Asks for files to read.
    QAction* chooser() const { return m_choose; }
    const PeopleResults& results() const { return m_results; }

signals:
    void resultsChanged();
    void readingEnded();

protected:
    /// Takes the clicks on a death's mark away from the tools.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using ReadFile = Result<PlayedGames, FileError>;

    /// Files, and folders of them.
    void read(const QStringList& paths);
    void take(const ReadFile& file);
    void forget();
    void refresh();
    QStringList news(const Campaign& campaign) const;

    EditorContext& m_editor;
    TrailOverlay& m_marks;
    QLabel* m_news;
    QProgressBar* m_progress;
    QAction* m_show = nullptr;
    QAction* m_choose = nullptr;
    People m_people;
    PeopleResults m_results;
    /// Empty unless they are being read.
    QStringList m_paths;
    /// Of the latest reading.
    QStringList m_faults;
    /// Clicks take the deaths of one tile in turn.
    std::size_t m_clicks = 0;
    QTimer m_pause;
    BackgroundJob<ReadFile> m_reader;
};

} // namespace mw
