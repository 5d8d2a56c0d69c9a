#pragma once

#include "editor/document/document.h"
#include "editor/ui/slow_work.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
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
    /// Does nothing while a varied maze is being made.
    void accept() override;

private:
    void addChoices();
    QWidget* makeSeedRow();
    void followKind();
    bool isWaiting() const;
    void remake();
    void showPreview();

    QLineEdit* m_name;
    QListWidget* m_kind;
    QSpinBox* m_seed;
    QCheckBox* m_isVaried;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
    QLabel* m_notes;
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    std::optional<Level> m_varied;
    BackgroundJob<std::optional<Level>> m_making;
};

} // namespace mw
