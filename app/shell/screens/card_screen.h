#pragma once

#include "app/shell/screens/screen.h"
#include "engine/level/units.h"
#include "engine/render/backdrop.h"

#include <QDeadlineTimer>
#include <QTimer>

class QScrollArea;

namespace mw {

/// Keeps steering from dismissing a new card. At first no key counts. Then Enter and Space do, and the others once
/// none has been pressed for a moment.
class KeyGuard : public QObject {
    Q_OBJECT

public:
    /// Make it once the screen has all its widgets. `prompt`, if any, shows once keys are accepted.
    explicit KeyGuard(QWidget& screen, QWidget* prompt = nullptr);

    bool isActive() const { return m_timer.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_timer;
    QDeadlineTimer m_quiet;
};

/// A heading, then whatever is added: in the middle of the dimmed game, or beside a stage.
class CardScreen : public Screen {
    Q_OBJECT

public:
    /// `width` is the most for a card in the middle, and the least for a panel.
    CardScreen(const char* name, const QString& heading, int width = 330);

    QLabel* addText(const QString& text, const char* role = "muted");
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& action);
    /// A button that does what Esc does.
    void addBackButton(const QString& text, const char* name = "back") {
        addButton(name, text, [this] { goBack(); });
    }
    QBoxLayout& body() { return *m_body; }
    /// Makes the card a panel at the side, and returns the column that fills the rest of the window, in the theme's
    /// scenery. The panel moves below, where that leaves far more room for something of this `shape`.
    QBoxLayout& addStage(const Theme& theme, QSize shape = {});
    /// Adds a KeyGuard, for a card that opens while the player is still steering. Call it last.
    void guardKeys() { new KeyGuard(*this, m_prompt); }

protected:
    /// Owns both from then on. The content scrolls where it does not fit.
    void addScrollArea(QScrollArea* area, QWidget* content);
    /// A line that says which keys to press. It is hidden while the keys are guarded.
    void setPrompt(QWidget* prompt) { m_prompt = prompt; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_body;
    QWidget* m_panel = nullptr;
    Theme m_theme;
    Backdrop m_backdrop;
    QSize m_shape;
    QWidget* m_prompt = nullptr;
};

/// A card between two stretches of play, which any key or a tap passes.
class WaitingCard : public CardScreen {
    Q_OBJECT

public:
    /// `above` is a small line over the heading.
    WaitingCard(const char* name, const QString& above, const QString& heading);

    /// Where the content does not fit, Up and Down scroll it rather than pass the card.
    void addScrolling(QWidget* content);
    void addPrompt(const QString& text);

signals:
    void passed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QScrollArea* m_scroll = nullptr;
};

/// A card that only tells something.
CardScreen* messageCard(const QString& heading, const QString& text);
/// The same, for something that went wrong. `openEditor`, if any, gets a button that offers the editor.
CardScreen* errorCard(const QString& heading, const QString& text, const std::function<void()>& openEditor = {});

class NameWheels;

/// Asks whose score it is. Esc enters the name too, so that no score is lost.
class NameScreen : public CardScreen {
    Q_OBJECT

public:
    NameScreen(Score score, const QString& suggested, const QString& heading = tr("Game over"));

    /// As typed so far.
    QString name() const;

signals:
    /// At most once.
    void entered(const QString& name);

private:
    NameWheels* m_wheels = nullptr;
    bool m_isEntered = false;
};

} // namespace mw
