#pragma once

#include "editor/document/new_level.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mw {

/// Asks for a name, a size and what to begin with, beside a picture of the result.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewLevelDialog(QWidget* parent, NewMaze kind = NewMaze::Grid);

    NewLevel wanted() const;

private:
    QWidget* makeSeedRow();
    void followKind();
    void showPreview();

    QLineEdit* m_name;
    QComboBox* m_kind;
    QSpinBox* m_seed;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
};

} // namespace mw
