#pragma once

#include "editor/page/editor_context.h"
#include "editor/ui/background_job.h"

#include <QAbstractListModel>
#include <QIcon>

namespace mw {

/// What is shown of a level.
struct LevelCard {
    struct Verdict {
        QString text;
        QColor color;
    };

    QIcon picture;
    Verdict title, goal, rate, proof, problems;
    /// The share of its games that the regular bot clears.
    double clears = 0;
    bool isChosen = false;
};

/// A row for each level of the open campaign, and a last one for adding a level. A level is drawn and validated on
/// another thread, and only once its card is asked for.
class CampaignModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The longer side of a picture.
    static constexpr int pictureSide = 280;

    CampaignModel(EditorContext& editor, QObject* parent);

    /// Catches up with the document. Whoever shows the model calls it, so that edits cost nothing meanwhile.
    void refresh();
    int levelCount() const { return static_cast<int>(m_entries.size()); }
    int chosenRow() const { return static_cast<int>(m_editor.document.chosenLevel()); }
    LevelCard cardAt(int row) const;
    void choose(int row);
    void moveChosenTo(int row);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : levelCount() + 1; }
    /// The card as words, for screen readers.
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void refreshed();

private:
    struct Findings {
        QImage picture;
        std::uint64_t fingerprint = 0;
        int errors = 0;
        int warnings = 0;
    };

    struct Entry {
        Level level;
        /// Until there are findings, that of the level before its last edit.
        QIcon picture;
        std::optional<Findings> findings{};
    };

    void examine(const std::shared_ptr<Entry>& entry) const;
    void repaintCards();

    EditorContext& m_editor;
    std::vector<std::shared_ptr<Entry>> m_entries;
    mutable std::shared_ptr<Entry> m_examined;
    mutable BackgroundJob<Findings> m_examining;
};

} // namespace mw
