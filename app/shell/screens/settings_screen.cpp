#include "app/shell/screens/settings_screen.h"

#include "app/shell/screens/key_grid.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/store/profile.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace mw {
namespace {

QBoxLayout* settingsColumn(QWidget* page) {
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    return column;
}

QLabel* settingsHint() {
    QLabel* hint = plainLabel({}, "muted");
    hint->setAlignment(Qt::AlignCenter);
    hint->setFixedHeight(48);
    return hint;
}

} // namespace

SettingsScreen::SettingsScreen(const Settings& settings)
    : CardScreen(tr("Settings"), 540), m_settings(settings), m_optionsPage(new QWidget), m_keysPage(new QWidget),
      m_options(settingsColumn(m_optionsPage)), m_hint(settingsHint()) {
    setObjectName("settingsScreen");
    body().setContentsMargins(28, 12, 28, 12);
    body().addWidget(m_optionsPage);
    body().addWidget(m_keysPage);
    buildOptions();
    buildKeys();
    m_keysPage->hide();
}

void SettingsScreen::follow(const Settings& settings) {
    m_settings = settings;
    for (const auto& [row, chosen] : m_rows) {
        const QSignalBlocker silence(row);
        row->choose(chosen());
    }
}

void SettingsScreen::buildOptions() {
    addPercent({"volume", tr("Volume"), tr("Left and Right change a setting. Changes apply at once.")},
               m_settings.volumePercent, 0, 100);
    addPercent({"music", tr("Music"), tr("How loud the music is beside the other sounds.")}, m_settings.musicPercent, 0,
               100);
    addSwitch({"mute", tr("Mute"), tr("Silences the game and keeps your volume for later.")}, m_settings.muted);
    const QStringList themes{"midnight", "colorblind", "contrast"};
    addRow(
        {"theme", tr("Theme"), tr("The colors of the maze and of everything in it.")},
        {tr("Midnight"), tr("Color-blind safe"), tr("High contrast")},
        [this, themes] { return static_cast<int>(themes.indexOf(m_settings.theme)); },
        [this, themes](int index) { m_settings.theme = themes[index]; });
    addSwitch(
        {"noFlash", tr("No flashing"), tr("Nothing blinks. A ring counts down the time that ghosts stay frightened.")},
        m_settings.noFlash);
    addSwitch(
        {"reduceMotion", tr("Reduce motion"), tr("Nothing bursts, pulses or slides that is not part of the game.")},
        m_settings.reduceMotion);
    addPercent({"speed", tr("Game speed"), tr("Scores made at any speed but 100% are marked in the tables.")},
               m_settings.speedPercent, slowestGamePercent, fastestGamePercent);
    addSwitch({"fullScreen", tr("Full screen"), tr("Fills the display with the game.")}, m_settings.fullScreen);
    addRow(
        {"touchControls", tr("On-screen controls"), tr("For touch or mouse. Swiping over the maze always steers.")},
        {tr("Off"), tr("Direction pad"), tr("Joystick")}, [this] { return static_cast<int>(m_settings.touchControls); },
        [this](int index) { m_settings.touchControls = static_cast<TouchControls>(index); });
    m_options->addWidget(m_hint);
    m_keysButton = addMenuButton(*this, *m_options, "keys", tr("Change keys and buttons…"), [this] { showKeys(true); });
    m_keysButton->setAccessibleDescription(tr("Choose the keys and gamepad buttons that steer, pause and mute."));
    m_keysButton->installEventFilter(this);
    addMenuButton(*this, *m_options, "back", tr("Back"), [this] { goBack(); })->installEventFilter(this);
}

void SettingsScreen::buildKeys() {
    QBoxLayout* column = settingsColumn(m_keysPage);
    m_keyGrid = new KeyGrid(m_settings.keys, m_settings.padButtons);
    QLabel* hint = settingsHint();
    const auto showHint = [hint](const QString& text) {
        hint->setText(
            text.isEmpty() ? tr("Each action can have two keys and a gamepad button. Choose one to change it.") : text);
    };
    showHint({});
    connect(m_keyGrid, &KeyGrid::hintChanged, hint, showHint);
    connect(m_keyGrid, &KeyGrid::changed, this, [this](const KeyBindings& keys, const PadBindings& buttons) {
        m_settings.keys = keys;
        m_settings.padButtons = buttons;
        emit changed(m_settings);
    });
    column->addWidget(m_keyGrid);
    column->addWidget(hint);
    addMenuButton(*this, *column, "resetKeys", tr("Reset to defaults"), [this] { m_keyGrid->reset(); });
    addMenuButton(*this, *column, "keysBack", tr("Back"), [this] { showKeys(false); });
}

void SettingsScreen::showKeys(bool shown) {
    m_optionsPage->setVisible(!shown);
    m_keysPage->setVisible(shown);
    shown ? m_keyGrid->focusFirstSlot() : m_keysButton->setFocus();
}

OptionRow* SettingsScreen::addRow(const Option& option, const QStringList& choices, const std::function<int()>& chosen,
                                  const std::function<void(int)>& store) {
    auto* row = new OptionRow(option.name, choices, chosen());
    m_rows.emplace_back(row, chosen);
    row->setObjectName(option.id);
    row->setAccessibleDescription(option.hint);
    m_options->addWidget(row);
    row->installEventFilter(this);
    connect(row, &OptionRow::chosen, this, [this, store](int index) {
        store(index);
        emit changed(m_settings);
    });
    if (focusProxy() == nullptr)
        setFocusProxy(row);
    return row;
}

void SettingsScreen::addSwitch(const Option& option, bool& value) {
    addRow(
        option, {tr("Off"), tr("On")}, [&value] { return value ? 1 : 0; }, [&value](int index) { value = index == 1; });
}

void SettingsScreen::addPercent(const Option& option, int& value, int least, int most) {
    constexpr int step = 5;
    QStringList choices;
    for (int percent = least; percent <= most; percent += step)
        choices << tr("%1%").arg(percent);
    addRow(
        option, choices, [&value, least] { return (value - least + step / 2) / step; },
        [&value, least](int index) { value = least + index * step; })
        ->showAsGauge();
}

bool SettingsScreen::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        m_hint->setText(static_cast<QWidget*>(watched)->accessibleDescription());
    return false;
}

void SettingsScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && m_keysPage->isVisible())
        showKeys(false);
    else
        CardScreen::keyPressEvent(event);
}

SettingsScreen* settingsScreenFor(Profile& profile) {
    auto* screen = new SettingsScreen(profile.settings());
    QObject::connect(screen, &SettingsScreen::changed, &profile, &Profile::setSettings);
    QObject::connect(&profile, &Profile::settingsChanged, screen,
                     [&profile, screen] { screen->follow(profile.settings()); });
    return screen;
}

} // namespace mw
