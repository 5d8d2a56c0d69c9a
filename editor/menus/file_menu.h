#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class FileController;
class ShareController;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(FileController& files, ShareController& sharing, QToolBar& toolBar, QWidget* parent);

    QMenu& exportMenu() const { return *m_exports; }

signals:
    void leaveRequested();

private:
    void addOpenActions(FileController& files);

    QMenu* m_exports = nullptr;
};

} // namespace mw
