#include "editor/panels/color_field.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/look.h"
#include "engine/render/theme.h"

#include <QColorDialog>
#include <QRegularExpression>
#include <QToolButton>

namespace mw {

ColorField::ColorField(Document& document, const QString& name, const QString& label)
    : m_document(document), m_swatch(new QToolButton), m_code(new LineField(document, name)), m_reset(new QToolButton),
      m_label(label) {
    m_swatch->setObjectName(name + "Swatch");
    m_swatch->setProperty("role", "swatch");
    m_swatch->setToolTip(tr("Choose a color: %1").arg(label));
    m_swatch->setAccessibleName(m_swatch->toolTip());
    m_swatch->setFixedWidth(44);
    m_code->setAccessibleName(tr("Color code: %1").arg(label));
    m_code->setToolTip(tr("Click the swatch, or type a code such as #3366ff."));
    m_reset->setObjectName(name + "Reset");
    m_reset->setIcon(namedIcon("reset"));
    m_reset->setIconSize({14, 14});
    m_reset->setToolTip(tr("Use the theme's color: %1").arg(label));
    m_reset->setAccessibleName(m_reset->toolTip());
    makeRow(this, {m_swatch, m_code, m_reset}, noMargins, 4);

    connect(m_swatch, &QToolButton::clicked, this, &ColorField::openChooser);
    connect(m_code, &LineField::typed, this, &ColorField::takeCode);
    connect(m_code, &LineField::refused, this, &ColorField::refused);
    connect(m_reset, &QToolButton::clicked, this,
            [this] { m_document.inOneStep([this] { emit chosen(std::nullopt); }); });
}

void ColorField::showValue(std::optional<Rgb> own, const QColor& inForce) {
    m_code->showValue(own ? toColor(*own).name() : QString());
    m_reset->setEnabled(own.has_value());
    if (std::exchange(m_inForce, inForce) == inForce)
        return;
    m_code->setPlaceholderText(tr("Automatic"));
    // The light frame is for colors as dark as the panel.
    m_swatch->setStyleSheet("QToolButton { background: " + inForce.name() +
                            " } QToolButton:!focus { border-color: " + look::text.name() + " }");
}

void ColorField::openChooser() {
    m_code->clearFocus();
    if (const QColor color = QColorDialog::getColor(m_inForce, this, m_label); color.isValid())
        m_document.inOneStep([&] { choose(color); });
}

void ColorField::takeCode(const QString& code) {
    static const QRegularExpression sixDigits(R"(^\s*#?([0-9a-fA-F]{6})\s*$)");
    if (code.trimmed().isEmpty())
        emit chosen(std::nullopt);
    else if (const QRegularExpressionMatch match = sixDigits.match(code); match.hasMatch())
        choose(QColor('#' + match.captured(1)));
    else
        m_code->refuse(tr("%1 takes a code such as #3366ff, not “%2”.").arg(m_label, code));
}

void ColorField::choose(const QColor& color) {
    emit chosen(static_cast<Rgb>(color.rgb() & RGB_MASK));
}

} // namespace mw
