#pragma once

#include "engine/level/level.h"

#include <QFrame>

class QLabel;
class QToolBar;

namespace mw {

class CampaignList;
class DifficultyPlot;
class EditorContext;
class LineField;
class ProseField;

/// The campaign at a glance. It lies over the canvas and the panels, and gives way when one of them takes the focus.
class CampaignOverview : public QFrame {
    Q_OBJECT

public:
    CampaignOverview(EditorContext& editor, CampaignList& tiles, QToolBar* buttons);

    void present();
    void dismiss();
    /// With its text selected, to be typed over.
    void focusName();

signals:
    /// It was presented or dismissed.
    void switched();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    template <typename Field>
    Field* makeField(const char* name, std::string Campaign::* part, const QString& prompt, const QString& step);
    void cover();
    void showHint();
    void showRating();

    EditorContext& m_editor;
    const QString m_hint = tr("Click: edit a level  ·  Drag: reorder");
    LineField* m_name;
    DifficultyPlot* m_plot;
    QLabel* m_whole;
};

} // namespace mw
