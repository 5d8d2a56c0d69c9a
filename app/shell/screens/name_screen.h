#pragma once

#include "app/play/input/menu_keys.h"
#include "app/shell/screens/card_screen.h"
#include "engine/level/units.h"

#include <QWidget>

#include <string>

namespace mw {

/// A name as a row of letters, each of which can be typed or spun.
class NameWheels : public QWidget, public LetterListener {
    Q_OBJECT

public:
    explicit NameWheels(const QString& suggested);

    QString name() const;

signals:
    void accepted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int cursorWheel() const;
    void type(const QString& text);
    void erase();
    void spin(int steps);
    void showChange();

    std::u32string m_letters;
    /// One past the last wheel once that has been typed.
    int m_cursor = 0;
    /// Typing replaces a suggestion that has not been touched.
    bool m_isSuggestion = true;
};

/// Asks whose score it is. Esc enters the name too, so that no score is lost.
class NameScreen : public CardScreen {
    Q_OBJECT

public:
    NameScreen(Score score, const QString& suggested, const QString& heading = tr("Game over"));

    /// As typed so far.
    QString name() const { return m_wheels->name(); }

signals:
    /// At most once, and never empty.
    void entered(const QString& name);

private:
    NameWheels* m_wheels;
    bool m_entered = false;
};

} // namespace mw
