#pragma once

#include "app/shell/store/profile.h"

#include <QAbstractButton>

class QLabel;

namespace mw {

/// One setting: its name, and one of its choices between two arrows. Left and Right step; Enter goes round.
class OptionRow : public QAbstractButton {
    Q_OBJECT

public:
    OptionRow(const QString& name, QStringList choices, int chosen);

    /// Draws the choices as a bar that fills, and that a click or drag sets.
    void showAsGauge() { m_isGauge = true; }

    /// Of the choice with its arrows.
    void setValueWidth(int width) { m_valueWidth = width; }

    int chosenIndex() const { return m_chosen; }
    void choose(int index);
    void renameChosen(const QString& name);

    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void cycle(int step);
    void step(int step);
    void announce();
    int lastChoice() const { return static_cast<int>(m_choices.size()) - 1; }
    QRect valueArea() const;
    QRect gaugeArea() const;
    void paintValue(QPainter& painter, const QColor& ink, const QColor& fill) const;

    QStringList m_choices;
    int m_chosen;
    int m_valueWidth = 240;
    bool m_isGauge = false;
    bool m_isDragging = false;
};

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

/// Shows and changes the profile's difficulty, and explains it in `help`, if any. The profile must outlive it.
OptionRow* makeDifficultyRow(Profile& profile, QLabel* help = nullptr);

} // namespace mw
