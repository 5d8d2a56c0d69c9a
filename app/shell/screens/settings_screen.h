#pragma once

#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"

namespace mw {

class KeyGrid;
class OptionRow;

/// A line about the look that these medals, which the profile already has, have earned. Empty if there is none.
QString outfitNews(const Profile& profile, Medals won);

/// A row that changes one of the profile's settings at once, and follows it when it is changed elsewhere, as by F11.
/// `id` is its object name. The profile must outlive it.
OptionRow* makeSettingRow(Profile& profile, const char* id, const QString& name, const QStringList& choices,
                          const std::function<int(const Settings&)>& chosen,
                          const std::function<void(Settings&, int)>& store);

/// For a switch, or an enum whose values are in the order of the choices.
template <typename Value>
OptionRow* makeSettingRow(Profile& profile, const char* id, const QString& name, const QStringList& choices,
                          Value Settings::* setting) {
    return makeSettingRow(
        profile, id, name, choices, [setting](const Settings& settings) { return static_cast<int>(settings.*setting); },
        [setting](Settings& settings, int index) { settings.*setting = static_cast<Value>(index); });
}

/// Three pages beside the game, which shows each change: the options, the keys, and the fish's looks.
class SettingsScreen : public Screen {
    Q_OBJECT

public:
    explicit SettingsScreen(Profile& profile);

protected:
    /// Shows the hint of whatever takes the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildOptions();
    void buildKeys();
    void buildFish();
    void showPage(QWidget* page);
    void addRow(OptionRow* row, const QString& hint);
    OptionRow* makeSwitch(const char* id, const QString& name, bool Settings::* setting);
    OptionRow* makeGauge(const char* id, const QString& name, int Settings::* percent, int least, int most);

    Profile& m_profile;
    QWidget* m_optionsPage;
    QWidget* m_keysPage;
    QWidget* m_fishPage;
    QBoxLayout* m_options;
    QLabel* m_hint;
    /// The button that left the options.
    QPointer<QWidget> m_opener;
    KeyGrid* m_keyGrid = nullptr;
};

} // namespace mw
