#pragma once

#include "app/shell/screens/level_picker_choices.h"
#include "editor/ui/background_job.h"
#include "engine/render/theme.h"

#include <QListWidget>

#include <map>

namespace mw {

/// Levels under headings, each with a thumbnail that is drawn when it first comes into view.
class LevelList : public QListWidget {
    Q_OBJECT

public:
    explicit LevelList(const Theme& theme);

    void removeAll();
    /// `whenEmpty` stands in for an empty list of choices.
    void addSection(const QString& heading, std::vector<LevelChoice> choices, const QString& whenEmpty = {});
    /// Replays the saved proofs on another thread, and gives a badge to each line whose proofs hold.
    void checkProofs();
    /// Null for a heading or a note.
    const LevelChoice* choiceAt(int row) const;
    const LevelChoice* chosen() const { return choiceAt(currentRow()); }
    /// Does nothing if no line has that round and path.
    void choose(int round, const QString& path = {});
    const QImage& thumbnailAt(int row);

signals:
    void confirmed();
    void proven(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Line {
        LevelChoice choice;
        QImage thumbnail;
    };

    void addNote(const QString& text, int height, bool isHeading);
    void markProven(int row);
    void revealNeighbors();

    Theme m_theme;
    std::map<int, Line> m_lines;
    BackgroundJob<int> m_provenRows;
};

} // namespace mw
