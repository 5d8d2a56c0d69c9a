#pragma once

#include "editor/document/new_level.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace mw {

class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewLevelDialog(QWidget* parent);

    NewLevel wanted() const;

private:
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace mw
