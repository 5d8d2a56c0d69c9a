#pragma once

#include "editor/document/document.h"

#include <QMenu>

class QSpinBox;
class QToolBar;

namespace mw {

class Canvas;

/// The round chooser and the playtests, which let only levels without errors through.
class PlayMenu : public QMenu {
    Q_OBJECT

public:
    PlayMenu(Document& document, const Canvas& canvas, QToolBar& toolBar, QWidget* parent);

    /// Stops at each level that has errors, and shows it.
    void playCampaign();

signals:
    void playtestRequested(const mw::Level& level, mw::TableRound round);
    void campaignPlayRequested(const mw::Campaign& campaign);

    /// The user chose to look at an error instead.
    void problemChosen(const mw::Problem& problem);
    /// Why a playtest cannot start at the cursor, for the status bar.
    void reported(const QString& news);

private:
    void fillToolBar(QToolBar& toolBar, QAction* play);
    void playtest();
    void playtestFromCursor();
    /// True if the user took fixes that leave no error.
    bool offerFixes();

    Document& m_document;
    const Canvas& m_canvas;
    QSpinBox* m_round;
};

} // namespace mw
