#pragma once

#include <QMenu>

namespace mw {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(QAction* showHints, QWidget* parent);

signals:
    void manualRequested();

private:
    void showAbout();
};

} // namespace mw
