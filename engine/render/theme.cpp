#include "engine/render/theme.h"

#include "engine/render/scenery.h"
#include "engine/scene/darkness.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace mw {
namespace {

struct ThemeEntry {
    std::string_view key;
    QColor Theme::* color;
};

/// Those that a level may set come first, in the order of ColorRole.
constexpr std::array<ThemeEntry, 15> themeEntries{{
    {colorRoleKeys[0], &Theme::wall},
    {colorRoleKeys[1], &Theme::wallFill},
    {colorRoleKeys[2], &Theme::dot},
    {colorRoleKeys[3], &Theme::door},
    {colorRoleKeys[4], &Theme::background},
    {"gate", &Theme::gate},
    {"tunnel", &Theme::tunnel},
    {"player", &Theme::player},
    {"eye", &Theme::eye},
    {"pupil", &Theme::pupil},
    {"frightened", &Theme::frightened},
    {"flash", &Theme::flash},
    {"points", &Theme::points},
    {"mark", &Theme::mark},
    {"arrow", &Theme::arrow},
}};

constexpr qreal wallShareOfFill = 0.16;
constexpr qreal wallShareOfSolidFill = 0.55;
constexpr int darkestSolidFill = 50;

} // namespace

QColor Theme::colorOf(ColorRole role) const {
    return this->*themeEntries[ordinal(role)].color;
}

QColor Theme::ghostColor(Personality personality, std::optional<Rgb> own) const {
    return own && (takesLevelColors || std::ranges::count(versusColors, *own) > 0) ? toColor(*own)
                                                                                   : ghosts[ordinal(personality)];
}

Theme Theme::withScenery(const QString& name) const {
    if (!takesLevelColors)
        return *this;
    Theme theme = *this;
    theme.scenery = &sceneryNamed(name);
    for (const auto& [role, rgb] : theme.scenery->colors)
        theme.*themeEntries[ordinal(role)].color = toColor(rgb);
    return theme;
}

Theme Theme::withColorsOf(const Level& level) const {
    if (!takesLevelColors)
        return *this;
    Theme theme = withScenery(QString::fromStdString(level.scenery));
    for (const auto& [role, rgb] : level.colors)
        theme.*themeEntries[ordinal(role)].color = toColor(rgb);
    // The theme's own fill would clash with another wall color, and a solid wall must not be as dark as the floor.
    const bool isSolid = !theme.scenery->wallLayers.empty();
    if ((level.colors.contains(ColorRole::Wall) && !level.colors.contains(ColorRole::WallFill)) ||
        (isSolid && qGray(theme.wallFill.rgb()) < darkestSolidFill))
        theme.wallFill = mixed(theme.background, theme.wall, isSolid ? wallShareOfSolidFill : wallShareOfFill);
    return theme;
}

std::optional<Theme> loadTheme(const QString& id) {
    QFile file(QStringLiteral(":/themes/%1.json").arg(id));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    const QJsonObject colors = root.value(u"colors").toObject();
    bool complete = true;
    const auto read = [&](std::string_view key) {
        const QColor color(colors.value(QLatin1String(key.data(), std::ssize(key))).toString());
        complete = complete && color.isValid();
        return color;
    };
    Theme theme;
    theme.takesLevelColors = root.value(u"takes_level_colors").toBool(true);
    for (const ThemeEntry& entry : themeEntries)
        theme.*entry.color = read(entry.key);
    std::ranges::transform(personalityKeys, theme.ghosts.begin(), read);
    for (int number = 1; number <= portalNumbers; ++number)
        theme.portals[number - 1] = read("portal_" + std::to_string(number));
    for (const Signal letter : allSignals)
        theme.keys[ordinal(letter)] = read(std::string("key_") + glyphOf(keyTile(letter)));
    return complete ? std::optional(theme) : std::nullopt;
}

Theme defaultTheme() {
    static const Theme midnight = loadTheme(QStringLiteral("midnight")).value_or(Theme{});
    return midnight;
}

Theme themeOrDefault(const QString& id) {
    return loadTheme(id).value_or(defaultTheme());
}

/// The light is warm at the lamp, and turns the water's color before the deep swallows it.
QList<QColor> shadeColorsOf(const Theme& theme) {
    const QColor deep = mixed(Qt::black, theme.background, theme.isLight() ? 0.05 : 0.55);
    const QColor water = mixed(theme.wall, theme.points, 0.4);
    const std::array stops{
        withAlpha(theme.player, 0.23), withAlpha(mixed(theme.player, water, 0.35), 0.19), withAlpha(water, 0.17),
        withAlpha(water, 0.13),        withAlpha(mixed(deep, water, 0.16), 0.36),         withAlpha(deep, 0.76)};
    QList<QColor> colors;
    for (int shade = 0; shade <= Darkness::remembered; ++shade) {
        const qreal at = qreal(shade) * (stops.size() - 1) / (Darkness::remembered + 1);
        const auto stop = static_cast<std::size_t>(at);
        colors << mixed(stops[stop], stops[stop + 1], at - qreal(stop));
    }
    return colors << deep;
}

QColor seatColor(int seat) {
    return toColor(versusColors[static_cast<std::size_t>(seat)]);
}

QColor toColor(Rgb rgb) {
    return QColor::fromRgb(static_cast<QRgb>(rgb));
}

QColor mixed(const QColor& from, const QColor& to, qreal share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue()),
            between(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace mw
