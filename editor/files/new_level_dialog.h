#pragma once

#include "editor/document/new_level.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace mw {

/// Asks what to begin with, and for a name and a size, beside a picture of the result.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewLevelDialog(QWidget* parent, NewMaze kind = NewMaze::Grid);

    NewLevel wanted() const;

private:
    void addChoices();
    QWidget* makeSeedRow();
    void followKind();
    void showPreview();

    QLineEdit* m_name;
    QListWidget* m_kind;
    QSpinBox* m_seed;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
    QLabel* m_notes;
};

} // namespace mw
