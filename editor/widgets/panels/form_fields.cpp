#include "editor/widgets/panels/form_fields.h"

#include "engine/io/translate.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollArea>

namespace mw {
namespace {

/// Text controls claim these keys for a history of their own, but the editor has one history.
bool claimsHistoryKey(const QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<const QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace

LineField::LineField(const Document& document, const QString& name) {
    setObjectName(name);
    connect(this, &QLineEdit::editingFinished, this, &LineField::finishTyping);
    connect(&document, &Document::settling, this, &LineField::finishTyping);
}

void LineField::showValue(const QString& value) {
    if (!isModified() && value != text())
        setText(value);
}

bool LineField::event(QEvent* event) {
    return !claimsHistoryKey(event) && QLineEdit::event(event);
}

void LineField::finishTyping() {
    if (!isModified())
        return;
    setModified(false);
    emit entered(text());
}

ProseField::ProseField(const Document& owner, const QString& name) {
    constexpr int pauseMilliseconds = 1000;
    setObjectName(name);
    setTabChangesFocus(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(this, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &ProseField::finishTyping);
    connect(&owner, &Document::settling, this, &ProseField::finishTyping);
}

void ProseField::showValue(const QString& value) {
    if (document()->isModified() || value == m_value)
        return;
    m_value = value;
    setPlainText(value);
}

bool ProseField::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        finishTyping();
    return !claimsHistoryKey(event) && QPlainTextEdit::event(event);
}

void ProseField::finishTyping() {
    if (!document()->isModified())
        return;
    document()->setModified(false);
    // Unlike toPlainText(), this keeps no-break spaces.
    m_value = document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    emit entered(m_value);
}

void Chooser::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QLabel* makeHelpLabel() {
    auto* label = new QLabel;
    label->setProperty("role", "help");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QComboBox* makeFacingChooser(const QString& name) {
    auto* chooser = new Chooser;
    chooser->setObjectName(name);
    chooser->addItems({tr("Up"), tr("Left"), tr("Down"), tr("Right")});
    return chooser;
}

QFormLayout& addForm(QBoxLayout& column) {
    auto* content = new QWidget;
    content->setObjectName("panelBody");
    auto* form = new QFormLayout(content);
    form->setContentsMargins(10, 8, 10, 4);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* scroller = new QScrollArea;
    scroller->setObjectName("form");
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    column.addWidget(scroller, 1);
    return *form;
}

void addField(QFormLayout& form, const QString& label, QWidget* control) {
    control->setAccessibleName(label);
    form.addRow(label, control);
}

} // namespace mw
