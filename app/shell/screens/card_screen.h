#pragma once

#include "app/shell/screens/screen.h"
#include "engine/render/backdrop.h"

#include <QDeadlineTimer>
#include <QTimer>

class QScrollArea;

namespace mw {

/// Keeps steering from dismissing a new card: no key counts for a moment, and then only Enter and Space until all rest.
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
    QDeadlineTimer m_rest;
};

/// A heading, then whatever is added: in the middle of the dimmed game, or beside a stage.
class CardScreen : public Screen {
    Q_OBJECT

public:
    /// `width` is the most for a card in the middle, and the least for a panel.
    explicit CardScreen(const QString& heading, int width = 330);

    QLabel* addText(const QString& text, const char* role = "muted");
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& action);
    QBoxLayout& body() { return *m_body; }
    /// Makes the card a panel at the side, and returns the column that fills the rest of the window, in the theme's
    /// scenery. The panel moves below, where that leaves far more room for something of this `shape`.
    QBoxLayout& addStage(const Theme& theme, QSize shape = {});
    /// Adds a KeyGuard, for a card that opens while the player is still steering. Call it last.
    void guardKeys() { new KeyGuard(*this, m_prompt); }
    bool isGuarded() const;

protected:
    /// Takes both over. The content scrolls where it does not fit.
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

/// A card that only tells something.
CardScreen* messageCard(const QString& heading, const QString& text);
/// The same, for something that went wrong. `openEditor`, if any, gets a button that offers the editor.
CardScreen* errorCard(const QString& heading, const QString& text, const std::function<void()>& openEditor = {});

} // namespace mw
