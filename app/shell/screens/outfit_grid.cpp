#include "app/shell/screens/outfit_grid.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/boxes.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"

#include <QLabel>
#include <QPushButton>

namespace mw {
namespace {

QString outfitName(std::size_t outfit) {
    return std::array{tr("Lantern fish"), tr("Party hat"), tr("Clownfish"), tr("Pirate"),
                      tr("Koi"),          tr("Top hat"),   tr("Crown")}[outfit];
}

QPushButton* outfitButton(Profile& profile, Outfit outfit) {
    const int needed = medalsForOutfits[ordinal(outfit)];
    const bool isEarned = profile.medalCount() >= needed;
    auto* button = new QPushButton;
    button->setObjectName(QString("outfit%1").arg(ordinal(outfit)));
    button->setProperty("role", "run");
    button->setFixedSize(116, 160);
    button->setAutoDefault(true);
    auto* picture = new QLabel;
    picture->setFixedSize(QSize(1, 1) * (isEarned ? 100 : 72));
    // Larger than it shows, since the screen may grow.
    picture->setScaledContents(true);
    Theme theme = defaultTheme();
    theme.outfit = outfit;
    picture->setPixmap(QPixmap::fromImage(spriteImage(PlayerSprite{.mouth = 2}, theme, 300)));
    QLabel* name = centeredLabel(outfitName(ordinal(outfit)), isEarned ? "term" : "muted");
    QLabel* status = centeredLabel({}, "muted");
    makeColumn(button, {{picture, 1}, name, status}, {4, 4, 4, 8}, 2)->setAlignment(picture, Qt::AlignCenter);
    const auto showStatus = [=, &profile] {
        const QString offer = isEarned ? tr("Wear it") : tr("At %1 medals").arg(needed);
        status->setText(profile.settings().outfit == outfit ? tr("✓ Worn") : offer);
        button->setAccessibleName(name->text() + ", " + status->text());
    };
    showStatus();
    QObject::connect(&profile, &Profile::settingsChanged, button, showStatus);
    if (isEarned)
        QObject::connect(button, &QPushButton::clicked, &profile,
                         [&profile, outfit] { profile.setSetting(&Settings::outfit, outfit); });
    return button;
}

} // namespace

QWidget* makeOutfitGrid(Profile& profile) {
    auto* grid = new QWidget;
    QLabel* count =
        centeredLabel(tr("Medals earn looks for your fish. You have %1.").arg(profile.medalCount()), "rules");
    const std::array rows{makeRow(nullptr, {}, noMargins, 4), makeRow(nullptr, {}, noMargins, 4)};
    makeColumn(grid, {count, rows[0], rows[1]}, {0, 0, 0, 8}, 6);
    for (std::size_t outfit = 0; outfit < medalsForOutfits.size(); ++outfit) {
        QPushButton* button = outfitButton(profile, static_cast<Outfit>(outfit));
        rows[outfit / 4]->addWidget(button);
        rows[outfit / 4]->setAlignment(Qt::AlignCenter);
        if (static_cast<Outfit>(outfit) == profile.settings().outfit)
            grid->setFocusProxy(button);
    }
    return grid;
}

QString outfitNews(const Profile& profile, Medals won) {
    const int medals = profile.medalCount();
    for (std::size_t outfit = 1; outfit < medalsForOutfits.size(); ++outfit)
        if (medalsForOutfits[outfit] <= medals && medalsForOutfits[outfit] > medals - won.count())
            return tr("A new look: %1! Wear it from Settings, under Your fish.").arg(outfitName(outfit));
    return {};
}

} // namespace mw
