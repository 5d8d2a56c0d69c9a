#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/level/transform.h"
#include "engine/render/level_painter.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

namespace mw {
namespace {

constexpr int anchorsPerSide = 3;

/// Asks for a size and the side to keep, and shows the result. Object names: `width`, `height`, and `anchor0` to
/// `anchor8` in reading order.
class ResizeDialog : public QDialog {
public:
    ResizeDialog(Level level, QWidget* parent)
        : QDialog(parent), m_level(std::move(level)), m_width(makeSideBox("width", 1, m_level.maze.width())),
          m_height(makeSideBox("height", 1, m_level.maze.height())), m_anchors(new QButtonGroup(this)),
          m_picture(new QLabel) {
        setWindowTitle(mw::tr("Resize Maze"));
        m_picture->setFixedSize(320, 320);
        m_picture->setAccessibleName(mw::tr("The resized maze"));

        auto* grid = new QGridLayout(this);
        auto* form = new QFormLayout;
        grid->addLayout(form, 0, 0);
        form->addRow(mw::tr("&Width"), m_width);
        form->addRow(mw::tr("&Height"), m_height);
        form->addRow(mw::tr("Anchor"), makeAnchors());
        grid->addWidget(m_picture, 0, 1);
        grid->addWidget(makeDialogButtons(*this, mw::tr("Resize")), 1, 0, 1, 2);
        connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::showResult);
        for (const QSpinBox* side : {m_width, m_height})
            connect(side, &QSpinBox::valueChanged, this, &ResizeDialog::showResult);
        m_width->setFocus();
        m_width->selectAll();
        showResult();
    }

    Transformed resizedLevel() const {
        const int anchor = m_anchors->checkedId();
        const Resize wanted{m_width->value(), m_height->value(), static_cast<Anchor>(anchor % anchorsPerSide),
                            static_cast<Anchor>(anchor / anchorsPerSide)};
        return tidiedAfterCut(resized(m_level, wanted), m_level.maze);
    }

private:
    QLayout* makeAnchors() {
        const QStringList names{mw::tr("Top left"),    mw::tr("Top"),    mw::tr("Top right"),
                                mw::tr("Left"),        mw::tr("Middle"), mw::tr("Right"),
                                mw::tr("Bottom left"), mw::tr("Bottom"), mw::tr("Bottom right")};
        auto* grid = new QGridLayout;
        for (int place = 0; place < names.size(); ++place) {
            auto* button = makeNamed<QRadioButton>(QString("anchor%1").arg(place));
            button->setAccessibleName(names[place]);
            button->setToolTip(names[place]);
            button->setChecked(place == names.size() / 2);
            m_anchors->addButton(button, place);
            grid->addWidget(button, place / anchorsPerSide, place % anchorsPerSide);
        }
        return grid;
    }

    void showResult() {
        m_picture->setPixmap(
            QPixmap::fromImage(renderLevel(resizedLevel().level, m_picture->size(), devicePixelRatioF())));
    }

    Level m_level;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QLabel* m_picture;
};

} // namespace

void showResizeDialog(EditorContext& editor) {
    ResizeDialog dialog(editor.document.level(), &editor.window);
    if (dialog.exec() == QDialog::Accepted)
        editor.document.edit(dialog.resizedLevel(), tr("Resize"));
}

} // namespace mw
