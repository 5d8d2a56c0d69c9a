#pragma once

#include "app/play/settings.h"
#include "editor/ui/gif/game_gif.h"

#include <QFrame>
#include <QMap>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace mw {

class GameLoop;
class Scrubber;

/// The controls over time in a playtest or a replay. It never takes the focus: it hears its keys through the view.
class TimeBar : public QFrame {
    Q_OBJECT

public:
    TimeBar(GameLoop& loop, QWidget& view, QWidget* parent);

    /// A key that the player has bound keeps that meaning, and works its button with Ctrl.
    void setBindings(const KeyBindings& keys);
    /// A lasting remark on this run, such as where a replay diverges.
    void setWarning(const QString& text);
    /// Between the marks, from a single mark to the end, or else the whole game.
    Stretch stretch() const;

signals:
    void takeOverRequested();
    void gifRequested(mw::Stretch stretch);
    void menuRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addButtons();
    QToolButton* addButton(const char* name, const QString& label, Qt::Key key);
    void setLabel(Qt::Key key, const QString& label);
    /// Moves through a replay, where nothing is steered. False if the key is not for that.
    bool skip(int key);
    void togglePause();
    void beginRewind();
    void endRewind();
    void cycleRate();
    QString status() const;
    void refresh();

    GameLoop& m_loop;
    KeyBindings m_bindings{};
    QMap<int, QToolButton*> m_buttons;
    QBoxLayout* m_row;
    Scrubber* m_scrubber;
    QLabel* m_status;
    QLabel* m_warning;
    QTimer m_rewind;
    bool m_resumesAfterRewind = false;
};

} // namespace mw
