#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"

#include <QApplication>
#include <QKeyEvent>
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
    auto* button = makeNamed<QPushButton>(QString("outfit%1").arg(ordinal(outfit)));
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

/// A button for each look of the fish, with the medals that it needs. One that is earned is worn when it is pressed.
/// The one that is worn is the focus proxy.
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

OptionRow* makeGauge(Profile& profile, const char* id, const QString& name, int Settings::* percent, int least,
                     int most) {
    constexpr int step = 5;
    QStringList choices;
    for (int value = least; value <= most; value += step)
        choices << tr("%1%").arg(value);
    OptionRow* row = makeSettingRow(
        profile, id, name, choices,
        [=](const Settings& settings) { return (settings.*percent - least + step / 2) / step; },
        [=](Settings& settings, int index) { settings.*percent = least + index * step; });
    row->showAsGauge();
    return row;
}

/// Each row's hint is its accessible description.
void addOptionRows(QBoxLayout& column, Profile& profile) {
    const auto add = [&](OptionRow* row, const QString& hint) {
        row->setAccessibleDescription(hint);
        column.addWidget(row);
    };
    const QStringList offOn{tr("Off"), tr("On")};
    const QStringList themes{"midnight", "colorblind", "contrast"};
    add(makeGauge(profile, "volume", tr("Volume"), &Settings::volumePercent, 0, 100),
        tr("Left and Right change a setting. Changes apply at once."));
    add(makeGauge(profile, "music", tr("Music"), &Settings::musicPercent, 0, 100),
        tr("How loud the music is beside the other sounds."));
    add(makeSettingRow(profile, "mute", tr("Mute"), offOn, &Settings::muted),
        tr("Silences the game and keeps your volume for later."));
    add(makeSettingRow(
            profile, "theme", tr("Theme"), {tr("Midnight"), tr("Color-blind safe"), tr("High contrast")},
            [themes](const Settings& settings) { return static_cast<int>(themes.indexOf(settings.theme)); },
            [themes](Settings& settings, int index) { settings.theme = themes[index]; }),
        tr("The colors of the maze and of everything in it."));
    add(makeSettingRow(profile, "noFlash", tr("No flashing"), offOn, &Settings::noFlash),
        tr("Nothing blinks. A ring counts down the time that ghosts stay frightened."));
    add(makeSettingRow(profile, "reduceMotion", tr("Reduce motion"), offOn, &Settings::reduceMotion),
        tr("Nothing bursts, pulses or slides that is not part of the game."));
    add(makeGauge(profile, "speed", tr("Game speed"), &Settings::speedPercent, slowestGamePercent, fastestGamePercent),
        tr("Scores made at any speed but 100% are marked in the tables."));
    add(makeSettingRow(profile, "fullScreen", tr("Full screen"), offOn, &Settings::fullScreen),
        tr("Fills the display with the game."));
    add(makeSettingRow(profile, "touchControls", tr("On-screen controls"),
                       {tr("Off"), tr("Direction pad"), tr("Joystick")}, &Settings::touchControls),
        tr("For touch or mouse. Swiping over the maze always steers."));
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Profile& profile) : Screen("settingsScreen", mw::tr("Settings")) {
        QBoxLayout* side = layOutBesideGame(540);
        side->addWidget(plainLabel(accessibleName(), "heading"));
        side->addStretch(1);
        side->addWidget(m_options);
        QBoxLayout* options = makeColumn(m_options, {}, noMargins, 2);
        addOptionRows(*options, profile);
        setFocusProxy(options->itemAt(0)->widget());
        QLabel* hint = centeredLabel({}, "muted");
        hint->setFixedHeight(48);
        options->addWidget(hint);
        connect(qApp, &QApplication::focusChanged, hint, [hint](QWidget*, const QWidget* focused) {
            if (hint->parentWidget()->isAncestorOf(focused))
                hint->setText(focused->accessibleDescription());
        });
        QBoxLayout* openers = makeRow(nullptr, {});
        options->addLayout(openers);

        // A page opens in place of the options, with the keyboard in its `grid`.
        const auto addPage = [&](const QByteArray& id, const QString& name, const QString& help, QWidget* grid) {
            auto* page = new QWidget;
            side->addWidget(page);
            page->hide();
            QPushButton* opener = addMenuButton(*this, *openers, id, name, [] {});
            opener->setAccessibleDescription(help);
            connect(opener, &QPushButton::clicked, this, [=, this] {
                m_options->hide();
                m_page = page;
                m_opener = opener;
                page->show();
                grid->setFocus();
            });
            addMenuButton(*this, *makeColumn(page, {grid}, noMargins, 2), id + "Back", mw::tr("Back"),
                          [this] { closePage(); });
        };
        addPage("keys", mw::tr("Keys and buttons…"),
                mw::tr("Choose the keys and gamepad buttons that steer, pause and mute."), makeKeyGrid(*this, profile));
        addPage("fish", mw::tr("Your fish…"), mw::tr("Choose among the looks that your medals have earned."),
                makeOutfitGrid(profile));
        addMenuButton(*this, *options, "back", mw::tr("Back"), [this] { goBack(); });
        side->addStretch(1);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && m_options->isHidden())
            closePage();
        else
            Screen::keyPressEvent(event);
    }

private:
    void closePage() {
        m_page->hide();
        m_options->show();
        m_opener->setFocus();
    }

    QWidget* m_options = new QWidget;
    /// The page that last took the options' place, and the button that opened it.
    QWidget* m_page = nullptr;
    QWidget* m_opener = nullptr;
};

} // namespace

QString outfitNews(const Profile& profile, Medals won) {
    const int medals = profile.medalCount();
    for (std::size_t outfit = 1; outfit < medalsForOutfits.size(); ++outfit)
        if (medalsForOutfits[outfit] <= medals && medalsForOutfits[outfit] > medals - won.count())
            return tr("A new look: %1! Wear it from Settings, under Your fish.").arg(outfitName(outfit));
    return {};
}

Screen* settingsScreen(Profile& profile) {
    return new SettingsScreen(profile);
}

} // namespace mw
