#include "editor/widgets/files/new_level_dialog.h"

#include "engine/level/starter.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mw {
namespace {

QSpinBox* makeSideBox(const QString& name, int tiles) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(minStarterSide, maxMazeSide);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setSuffix(NewLevelDialog::tr(" tiles"));
    box->setValue(tiles);
    return box;
}

} // namespace

NewLevelDialog::NewLevelDialog(QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(tr("My Maze"))), m_width(makeSideBox("width", NewLevel().tiles.width())),
      m_height(makeSideBox("height", NewLevel().tiles.height())) {
    setWindowTitle(tr("New Level"));
    m_name->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(
        new QLabel(tr("Begin with a playable maze, %1 to %2 tiles a side.").arg(minStarterSide).arg(maxMazeSide)));
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(buttons);
}

NewLevel NewLevelDialog::wanted() const {
    return {m_name->text(), {m_width->value(), m_height->value()}};
}

} // namespace mw
