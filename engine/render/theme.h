#pragma once

#include "engine/level/level.h"
#include "engine/scene/sprites.h"

#include <QColor>
#include <QList>
#include <QString>

namespace mw {

struct Scenery;

/// Every color of a maze and its actors, and its scenery.
struct Theme {
    QColor background;
    QColor wall;
    QColor wallFill;
    QColor dot;
    QColor door;
    QColor gate;
    QColor tunnel;
    QColor player;
    /// The whites of eyes, and the dark of pupils and mouths.
    QColor eye;
    QColor pupil;
    QColor frightened;
    QColor flash;
    QColor points;
    /// What only the editor shows, such as no-up marks.
    QColor mark;
    /// In the order of Personality.
    std::array<QColor, personalityKeys.size()> ghosts;
    /// False in a theme chosen for legibility, which a level must not undo.
    bool takesLevelColors = true;
    QColor arrow;
    std::array<QColor, portalNumbers> portals;
    /// Of all the pieces of a signal.
    std::array<QColor, allSignals.size()> keys;
    /// What a fish on its own wears.
    Outfit outfit = Outfit::Plain;
    /// Null for plain walls and floor.
    const Scenery* scenery = nullptr;

    QColor colorOf(ColorRole role) const;
    QColor portalColor(int number) const { return portals[number - 1]; }
    QColor keyColor(Signal letter) const { return keys[ordinal(letter)]; }
    QColor ghostColor(Personality personality, std::optional<Rgb> own = {}) const;
    bool isLight() const { return qGray(background.rgb()) > 80; }
    /// A light background stays plain, as the backdrops are all dark.
    bool hasBackdrop() const { return scenery != nullptr && !isLight(); }
    /// This theme in a scenery and its colors, if it takes them.
    Theme withScenery(const QString& name) const;
    /// The same for the level's scenery, with the level's `colors` laid over it.
    Theme withColorsOf(const Level& level) const;
    bool operator==(const Theme&) const = default;
};

/// The built-in theme :/themes/<id>.json; none if there is no such theme or it lacks a color.
std::optional<Theme> loadTheme(const QString& id);
Theme defaultTheme();
Theme themeOrDefault(const QString& id);

/// What lies over a tile for each Darkness::Shade.
QList<QColor> shadeColorsOf(const Theme& theme);

/// Of a seat in Versus, counted from 0.
QColor seatColor(int seat);

QColor toColor(Rgb rgb);
/// `from` at 0, `to` at 1.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor color, qreal alpha);

} // namespace mw
