#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class Document;

class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Document& document, QToolBar& toolBar, QWidget* parent);
};

} // namespace mw
