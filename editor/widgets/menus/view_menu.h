#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class Canvas;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Canvas& canvas, QToolBar& toolBar, QWidget* parent);
};

} // namespace mw
