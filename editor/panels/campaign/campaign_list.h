#pragma once

#include "editor/page/editor_context.h"
#include "editor/ui/slow_work.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QListView>
#include <QMenu>

#include <cstdint>
#include <optional>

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
        /// Until there are findings, the picture from before the last edit.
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

/// A campaign's levels as cards, which are dragged into order. The current one is the document's chosen level.
class CampaignList : public QListView {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Rows, Tiles };

    CampaignList(CampaignModel& levels, QMenu& addMenu, Shape shape);

signals:
    /// The chosen level was clicked, or Enter was pressed on it.
    void opened();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QSize cellSize() const;
    void activateCurrent();

    CampaignModel& m_levels;
    QMenu& m_addMenu;
    /// Where the left button went down on a card, while it is held.
    std::optional<QPoint> m_pressedAt;
    QPoint m_pointer;
    /// The row that the chosen level would be dropped in, while it is dragged.
    std::optional<int> m_dropRow;
};

/// Every source of levels for the open campaign. Each choice is one undo step.
class CampaignAddMenu : public QMenu {
    Q_OBJECT

public:
    CampaignAddMenu(DocumentFile& file, FileController& files, QWidget* parent);

    /// Levels or campaigns, or one maze to import. If one cannot be read, it says why and adds none.
    void addFiles(const QStringList& paths);

private:
    void addBlank();
    void chooseFiles();
    void listBuiltIns(QMenu& menu);
    void addLevels(const std::vector<LevelText>& levels);

    DocumentFile& m_file;
    FileController& m_files;
};

} // namespace mw
