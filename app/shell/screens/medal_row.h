#pragma once

#include "engine/run/records.h"

#include <QWidget>

#include <array>

namespace mw {

enum class Medal : std::uint8_t { Cleared, NoLifeLost, Fast };
inline constexpr std::array allMedals{Medal::Cleared, Medal::NoLifeLost, Medal::Fast};

bool hasMedal(Medals medals, Medal medal);
QString medalName(Medal medal);
/// The names of those that are held, for screen readers.
QString medalsInWords(Medals medals);
/// A disc with a tick, a shield with a heart, or a star with a bolt. One that is not held is an outline.
void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool isHeld);

/// A maze's medals side by side, each over its name unless they are small.
class MedalRow : public QWidget {
    Q_OBJECT

public:
    /// `side` is one medal's, in pixels.
    explicit MedalRow(int side);

    /// Those in `justWon` are marked as new.
    void setMedals(Medals held, Medals justWon = {});
    /// The third medal names the mark. Without one it is left out, unless it is held.
    void setMarkToBeat(std::optional<Mark> mark);
    /// Those just won then drop in, one after another.
    void playArrival();
    Medals medals() const { return m_held; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString captionOf(Medal medal) const;

    int m_side;
    Medals m_held;
    Medals m_justWon;
    /// In medals, with the one on its way as a fraction.
    double m_arrived = allMedals.size();
    std::optional<Mark> m_markToBeat;
};

} // namespace mw
