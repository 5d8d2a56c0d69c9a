#pragma once

#include "engine/level/transform.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QSpinBox;

namespace mw {

/// Asks for a size and the side to keep, and shows the result. Object names: `width`, `height`, and `anchor0` to
/// `anchor8` in reading order.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Level level, QWidget* parent);

    Transformed resizedLevel() const;

private:
    QLayout* makeAnchors();
    void showResult();

    Level m_level;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QLabel* m_picture;
};

} // namespace mw
