#pragma once

#include "editor/document/document.h"

#include <QColor>
#include <QWidget>

class QToolButton;

namespace mw {

class LineField;

/// A color that may be left to the theme: a swatch that opens a chooser, its code to type, and a reset button.
/// The three are named `name` with `Swatch`, nothing and `Reset` after it.
class ColorField : public QWidget {
    Q_OBJECT

public:
    ColorField(Document& document, const QString& name, const QString& label);

    /// `inForce` is what is drawn, whether it is `own` or the theme's.
    void showValue(std::optional<Rgb> own, const QColor& inForce);

signals:
    /// The listener drafts the change. None hands it back to the theme.
    void chosen(std::optional<mw::Rgb> color);
    void refused(const QString& reason);

private:
    void openChooser();
    void takeCode(const QString& code);
    void choose(const QColor& color);

    Document& m_document;
    QToolButton* m_swatch;
    LineField* m_code;
    QToolButton* m_reset;
    QString m_label;
    QColor m_inForce;
};

} // namespace mw
