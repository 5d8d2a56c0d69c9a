#pragma once

#include "app/shell/screens/level_choice.h"
#include "engine/render/theme.h"

#include <QAbstractScrollArea>
#include <QDeadlineTimer>
#include <QImage>

namespace mw {

/// Mazes as tiles under headings, each with its picture, medals and best time. A file is read when its tile is first
/// painted or chosen.
class LevelMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Section {
        QString heading;
        /// Stands at the other end of the heading's line.
        QString remark;
        std::vector<LevelChoice> choices;
    };

    /// The profile must outlive it.
    explicit LevelMap(const Profile& profile);

    /// Chooses `wanted`, or else the tile that is now where the chosen one was. There must be at least one choice.
    void setSections(std::vector<Section> sections, const LevelChoice& wanted);
    int count() const { return static_cast<int>(m_tiles.size()); }
    /// The choice may still be unread.
    const LevelChoice& choiceAt(int index) const { return m_tiles[index].choice; }
    /// In the viewport.
    QRect boxOf(int index) const;
    int chosenIndex() const { return m_chosen; }
    const LevelChoice& chosen() const { return choiceAt(m_chosen); }
    const Standing& chosenStanding() const { return *m_tiles[m_chosen].standing; }
    void choose(int index);

signals:
    void chosenChanged();
    void confirmed();
    /// Down was pressed in the last row.
    void leftAtBottom();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct MapTile {
        LevelChoice choice;
        std::optional<Standing> standing{};
        QImage picture{};
        QRect box{};
    };

    struct Heading {
        QString text;
        QString remark;
        /// Its tiles are those from `first` up to `end`.
        int first = 0;
        int end = 0;
        QRect box{};
    };

    int grown(int pixels) const;
    void layOut();
    void revealChosen();
    MapTile& readTile(int index);
    std::optional<int> tileAt(QPoint point) const;
    /// These take -1 for up and 1 for down, and give the chosen tile if there is no other.
    int tileInNextRow(int step) const;
    int firstOfNextSection(int step) const;
    void paintHeading(QPainter& painter, const Heading& heading) const;
    void paintTile(QPainter& painter, int index);
    void paintPicture(QPainter& painter, MapTile& tile, const QRect& box) const;

    const Profile& m_profile;
    Theme m_theme;
    std::vector<MapTile> m_tiles;
    std::vector<Heading> m_headings;
    int m_chosen = 0;
    /// Until when the present paint may read files and draw mazes. The rest is left for the next.
    QDeadlineTimer m_paintDeadline;
};

} // namespace mw
