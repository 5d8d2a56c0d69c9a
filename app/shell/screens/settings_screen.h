#pragma once

#include "app/play/settings.h"
#include "app/shell/screens/card_screen.h"

namespace mw {

class KeyGrid;
class Profile;
class OptionRow;

/// Two pages on one card: the options, and the keys. Every change is reported at once.
class SettingsScreen : public CardScreen {
    Q_OBJECT

public:
    explicit SettingsScreen(const Settings& settings);

    /// Shows settings that were changed elsewhere, as by F11.
    void follow(const Settings& settings);

signals:
    void changed(const mw::Settings& settings);

protected:
    /// Shows the hint of whatever takes the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Option {
        const char* id;
        QString name;
        QString hint;
    };

    void buildOptions();
    void buildKeys();
    void showKeys(bool shown);
    OptionRow* addRow(const Option& option, const QStringList& choices, const std::function<int()>& chosen,
                      const std::function<void(int)>& store);
    void addSwitch(const Option& option, bool& value);
    void addPercent(const Option& option, int& value, int least, int most);

    Settings m_settings;
    QWidget* m_optionsPage;
    QWidget* m_keysPage;
    QBoxLayout* m_options;
    QLabel* m_hint;
    QPushButton* m_keysButton = nullptr;
    KeyGrid* m_keyGrid = nullptr;
    /// Each row, and its choice in m_settings.
    std::vector<std::pair<OptionRow*, std::function<int()>>> m_rows;
};

/// Every change goes to the profile at once, and the screen follows the profile.
SettingsScreen* settingsScreenFor(Profile& profile);

} // namespace mw
