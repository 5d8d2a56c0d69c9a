#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class FileController;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(FileController& files, QToolBar& toolBar, QWidget* parent);

signals:
    void leaveRequested();

private:
    void addWaysToOpen(FileController& files);
    void addWaysToShare(FileController& files);
    void addGridForms(FileController& files, QMenu& copyAs, QMenu& exports);
};

} // namespace mw
