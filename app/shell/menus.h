#pragma once

#include "app/shell/arcade.h"

#include <QObject>

namespace mw {

struct Identified;
class LevelText;
class Screen;
class TitleScreen;

/// Makes the title screen and the screens that it leads to.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(const Arcade& arcade, QWidget& page);

    Screen* makeTitle();
    /// A level, campaign or replay file playing, or a card that says why not. Null for another game's maze, which goes
    /// to the editor.
    Screen* makeScreenFor(const QString& path, Round round = 1, std::optional<Seed> seed = {});
    /// Opens a card over whatever is on top, if the profile has anything to tell.
    void showNotices();

signals:
    /// `path` is empty for whatever the editor has open.
    void editorRequested(const QString& path);
    /// For a level or campaign that has no file.
    void copyEditRequested(const QByteArray& text);
    void manualRequested();

private:
    /// Offers the runs that are kept, and tells of any trouble with the saved files.
    void refresh(TitleScreen& title);
    Screen* makeLevels();
    Screen* makeScreenFor(const Identified& file, Round round = 1, std::optional<Seed> seed = {});
    Screen* makePasted(const LevelText& level);
    Screen* makeScores();

    const Arcade& m_arcade;
    QWidget& m_page;
};

} // namespace mw
