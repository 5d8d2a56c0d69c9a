#include "app/shell/screens/settings_screen.h"

#include "app/shell/screens/key_grid.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/boxes.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"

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

QLabel* settingsHint() {
    QLabel* hint = centeredLabel({}, "muted");
    hint->setFixedHeight(48);
    return hint;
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

} // namespace

QString outfitNews(const Profile& profile, Medals won) {
    const int medals = profile.medalCount();
    for (std::size_t outfit = 1; outfit < medalsForOutfits.size(); ++outfit)
        if (medalsForOutfits[outfit] <= medals && medalsForOutfits[outfit] > medals - won.count())
            return tr("A new look: %1! Wear it from Settings, under Your fish.").arg(outfitName(outfit));
    return {};
}

OptionRow* makeSettingRow(Profile& profile, const char* id, const QString& name, const QStringList& choices,
                          const std::function<int(const Settings&)>& chosen,
                          const std::function<void(Settings&, int)>& store) {
    auto* row = new OptionRow(name, choices, chosen(profile.settings()));
    row->setObjectName(id);
    QObject::connect(row, &OptionRow::chosen, &profile, [&profile, store](int index) {
        Settings settings = profile.settings();
        store(settings, index);
        profile.setSettings(settings);
    });
    QObject::connect(&profile, &Profile::settingsChanged, row, [&profile, row, chosen] {
        const QSignalBlocker silence(row);
        row->choose(chosen(profile.settings()));
    });
    return row;
}

SettingsScreen::SettingsScreen(Profile& profile)
    : m_profile(profile), m_optionsPage(new QWidget), m_keysPage(new QWidget), m_fishPage(new QWidget),
      m_options(makeColumn(m_optionsPage, {}, noMargins, 2)), m_hint(settingsHint()) {
    setObjectName("settingsScreen");
    setAccessibleName(tr("Settings"));
    QBoxLayout* side = layOutBesideGame(540);
    side->addWidget(plainLabel(accessibleName(), "heading"));
    side->addStretch(1);
    for (QWidget* page : {m_optionsPage, m_keysPage, m_fishPage})
        side->addWidget(page);
    side->addStretch(1);
    buildOptions();
    buildKeys();
    buildFish();
    m_keysPage->hide();
    m_fishPage->hide();
}

void SettingsScreen::buildOptions() {
    addRow(makeGauge("volume", tr("Volume"), &Settings::volumePercent, 0, 100),
           tr("Left and Right change a setting. Changes apply at once."));
    addRow(makeGauge("music", tr("Music"), &Settings::musicPercent, 0, 100),
           tr("How loud the music is beside the other sounds."));
    addRow(makeSwitch("mute", tr("Mute"), &Settings::muted), tr("Silences the game and keeps your volume for later."));
    const QStringList themes{"midnight", "colorblind", "contrast"};
    addRow(makeSettingRow(
               m_profile, "theme", tr("Theme"), {tr("Midnight"), tr("Color-blind safe"), tr("High contrast")},
               [themes](const Settings& settings) { return static_cast<int>(themes.indexOf(settings.theme)); },
               [themes](Settings& settings, int index) { settings.theme = themes[index]; }),
           tr("The colors of the maze and of everything in it."));
    addRow(makeSwitch("noFlash", tr("No flashing"), &Settings::noFlash),
           tr("Nothing blinks. A ring counts down the time that ghosts stay frightened."));
    addRow(makeSwitch("reduceMotion", tr("Reduce motion"), &Settings::reduceMotion),
           tr("Nothing bursts, pulses or slides that is not part of the game."));
    addRow(makeGauge("speed", tr("Game speed"), &Settings::speedPercent, slowestGamePercent, fastestGamePercent),
           tr("Scores made at any speed but 100% are marked in the tables."));
    addRow(makeSwitch("fullScreen", tr("Full screen"), &Settings::fullScreen), tr("Fills the display with the game."));
    addRow(makeSettingRow(m_profile, "touchControls", tr("On-screen controls"),
                          {tr("Off"), tr("Direction pad"), tr("Joystick")}, &Settings::touchControls),
           tr("For touch or mouse. Swiping over the maze always steers."));
    m_options->addWidget(m_hint);
    QBoxLayout* pages = makeRow(nullptr, {});
    m_options->addLayout(pages);
    const auto addPage = [&](const char* id, const QString& name, const QString& hint, QWidget* page) {
        QPushButton* button = addMenuButton(*this, *pages, id, name, [this, id, page] {
            m_opener = findChild<QPushButton*>(id);
            showPage(page);
        });
        button->setAccessibleDescription(hint);
        button->installEventFilter(this);
    };
    addPage("keys", tr("Keys and buttons…"), tr("Choose the keys and gamepad buttons that steer, pause and mute."),
            m_keysPage);
    addPage("fish", tr("Your fish…"), tr("Choose among the looks that your medals have earned."), m_fishPage);
    addMenuButton(*this, *m_options, "back", tr("Back"), [this] { goBack(); })->installEventFilter(this);
}

void SettingsScreen::buildKeys() {
    m_keyGrid = new KeyGrid(m_profile.settings().keys, m_profile.settings().padButtons);
    QLabel* hint = settingsHint();
    const auto showHint = [hint](const QString& text) {
        hint->setText(
            text.isEmpty() ? tr("Each action can have two keys and a gamepad button. Choose one to change it.") : text);
    };
    showHint({});
    connect(m_keyGrid, &KeyGrid::hintChanged, hint, showHint);
    connect(m_keyGrid, &KeyGrid::changed, this, [this](const KeyBindings& keys, const PadBindings& buttons) {
        m_profile.setSetting(&Settings::keys, keys);
        m_profile.setSetting(&Settings::padButtons, buttons);
    });
    QBoxLayout* column = makeColumn(m_keysPage, {m_keyGrid, hint}, noMargins, 2);
    addMenuButton(*this, *column, "resetKeys", tr("Reset to defaults"), [this] { m_keyGrid->reset(); });
    addMenuButton(*this, *column, "keysBack", tr("Back"), [this] { showPage(m_optionsPage); });
}

void SettingsScreen::buildFish() {
    QWidget* grid = makeOutfitGrid(m_profile);
    m_fishPage->setFocusProxy(grid);
    QBoxLayout* column = makeColumn(m_fishPage, {grid}, noMargins, 2);
    addMenuButton(*this, *column, "fishBack", tr("Back"), [this] { showPage(m_optionsPage); });
}

void SettingsScreen::showPage(QWidget* page) {
    for (QWidget* each : {m_optionsPage, m_keysPage, m_fishPage})
        each->hide();
    page->show();
    if (page == m_keysPage)
        m_keyGrid->focusFirstSlot();
    else
        (page == m_fishPage ? page : m_opener.data())->setFocus();
}

void SettingsScreen::addRow(OptionRow* row, const QString& hint) {
    row->setAccessibleDescription(hint);
    m_options->addWidget(row);
    row->installEventFilter(this);
    if (focusProxy() == nullptr)
        setFocusProxy(row);
}

OptionRow* SettingsScreen::makeSwitch(const char* id, const QString& name, bool Settings::* setting) {
    return makeSettingRow(m_profile, id, name, {tr("Off"), tr("On")}, setting);
}

OptionRow* SettingsScreen::makeGauge(const char* id, const QString& name, int Settings::* percent, int least,
                                     int most) {
    constexpr int step = 5;
    QStringList choices;
    for (int value = least; value <= most; value += step)
        choices << tr("%1%").arg(value);
    OptionRow* row = makeSettingRow(
        m_profile, id, name, choices,
        [=](const Settings& settings) { return (settings.*percent - least + step / 2) / step; },
        [=](Settings& settings, int index) { settings.*percent = least + index * step; });
    row->showAsGauge();
    return row;
}

bool SettingsScreen::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        m_hint->setText(static_cast<QWidget*>(watched)->accessibleDescription());
    return false;
}

void SettingsScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && m_optionsPage->isHidden())
        showPage(m_optionsPage);
    else
        Screen::keyPressEvent(event);
}

} // namespace mw
