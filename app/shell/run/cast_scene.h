#pragma once

#include "app/play/settings.h"
#include "engine/words/novelties.h"

#include <QVariantAnimation>
#include <QWidget>

namespace mw {

/// The stars of a card, in a spotlight. With a cast, they first chase it across the stage, and then it takes a bow by
/// name. Those who ask for less motion or flashing get the last picture, still.
class CastScene : public QWidget {
    Q_OBJECT

public:
    /// Half of the confetti has that color.
    CastScene(const Settings& settings, std::vector<Sprite> stars, std::optional<QColor> confetti = {},
              std::vector<Novelty> cast = {});

    void skipToTheBow();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { m_clock.stop(); }
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// `box` is where it stands. It hops in a rhythm that `place` shifts.
    void paintActor(QPainter& painter, const QRectF& box, Sprite sprite, double seconds, int place) const;
    void paintChase(QPainter& painter, double seconds) const;
    void paintBow(QPainter& painter, double seconds) const;

    Theme m_theme;
    bool m_isStill;
    std::vector<Sprite> m_stars;
    std::optional<QColor> m_confetti;
    std::vector<Novelty> m_cast;
    QVariantAnimation m_clock;
};

} // namespace mw
