#include "editor/panels/form_fields.h"

#include "editor/document/field_text.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMainWindow>
#include <QProgressBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>

namespace mw {
namespace {

bool isEscapePress(const QEvent* event) {
    return event->type() == QEvent::KeyPress && static_cast<const QKeyEvent*>(event)->key() == Qt::Key_Escape;
}

/// The page passes the focus on to the maze, where letters choose tools again.
void focusMaze(const QWidget& field) {
    for (QWidget* above = field.parentWidget(); above != nullptr; above = above->parentWidget())
        if (qobject_cast<QMainWindow*>(above) != nullptr)
            return above->setFocus();
}

Rgb rgbOf(const QColor& color) {
    return static_cast<Rgb>(color.rgb() & RGB_MASK);
}

Result<Rgb, QString> parseColorCode(const QString& label, const QString& code) {
    static const QRegularExpression sixDigits(R"(^\s*#?([0-9a-fA-F]{6})\s*$)");
    if (const QRegularExpressionMatch match = sixDigits.match(code); match.hasMatch())
        return rgbOf(QColor('#' + match.captured(1)));
    return tr("%1 takes a code such as #3366ff, not “%2”.").arg(label, code);
}

} // namespace

bool claimsHistoryKey(const QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<const QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

LineField::LineField(Document& document, const QString& name) : m_document(document) {
    setObjectName(name);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_isTyping = true;
        m_refusal.clear();
        m_document.dropDraft();
        emit typed(text);
    });
    connect(this, &QLineEdit::editingFinished, this, &LineField::finishTyping);
    connect(&document, &Document::draftEnded, this, &LineField::showResult);
}

void LineField::showValue(const QString& value) {
    m_value = value;
    if (!m_isTyping && value != text())
        setText(value);
}

void LineField::onNumber(const Field& range, const std::function<void(std::optional<int>)>& draft) {
    onValue<Values>([range](const QString& typedText) { return parseValues(range, typedText); },
                    [draft](const std::optional<Values>& values) {
                        draft(values ? std::optional(values->front()) : std::nullopt);
                    });
}

void LineField::finishTyping() {
    if (m_isTyping)
        m_document.commitDraft();
}

void LineField::cancelTyping() {
    m_refusal.clear();
    if (m_isTyping)
        m_document.dropDraft();
    showResult();
}

bool LineField::event(QEvent* event) {
    if (!isEscapePress(event))
        return !claimsHistoryKey(event) && QLineEdit::event(event);
    cancelTyping();
    focusMaze(*this);
    return true;
}

void LineField::showResult() {
    if (!std::exchange(m_isTyping, false))
        return;
    showValue(m_value);
    if (!m_refusal.isEmpty())
        emit refused(std::exchange(m_refusal, {}));
}

ProseField::ProseField(Document& owner, const QString& name) : m_document(owner) {
    setObjectName(name);
    setTabChangesFocus(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        m_pause.start();
        emit typed(typedText());
    });
    connect(&m_pause, &QTimer::timeout, &owner, &Document::commitDraft);
    connect(&owner, &Document::draftEnded, this, &ProseField::showResult);
}

void ProseField::showValue(const QString& value) {
    m_value = value;
    if (m_pause.isActive() || value == typedText())
        return;
    const QSignalBlocker blocker(this);
    setPlainText(value);
}

bool ProseField::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut && m_pause.isActive())
        m_document.commitDraft();
    if (!isEscapePress(event))
        return !claimsHistoryKey(event) && QPlainTextEdit::event(event);
    focusMaze(*this);
    return true;
}

QString ProseField::typedText() const {
    // Unlike toPlainText(), this keeps no-break spaces.
    QString text = document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    // A line that is only begun says nothing, and a YAML block could not hold it.
    while (text.endsWith('\n'))
        text.chop(1);
    return text;
}

void ProseField::showResult() {
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    showValue(m_value);
}

Chooser::Chooser(const QString& name) {
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
}

void Chooser::onPick(Document& document, const std::function<void(int)>& draft) {
    connect(this, &QComboBox::activated, this,
            [&document, draft](int place) { document.inOneStep([&] { draft(place); }); });
}

void Chooser::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

Fold::Fold(const QString& name, const QString& title) : m_title(title) {
    setObjectName(name);
    setProperty("role", "fold");
    setCheckable(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIcon(namedIcon("folded"));
    connect(this, &Fold::toggled, this, [this](bool isOpen) { setIcon(namedIcon(isOpen ? "unfolded" : "folded")); });
}

void Fold::showChanged(qsizetype count) {
    setText(count == 0 ? m_title : mw::tr("%1 · %2 changed").arg(m_title).arg(count));
    setFieldState(this, count == 0 ? "" : "own");
}

void setFieldState(QWidget* widget, const QString& state) {
    if (widget->property("state") == state)
        return;
    widget->setProperty("state", state);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* makeHelpLabel(const QString& name) {
    QLabel* label = makeParagraph(name);
    label->setProperty("role", "help");
    return label;
}

Chooser* makeFacingChooser(const QString& name) {
    auto* chooser = new Chooser(name);
    for (const QString& way : {tr("Up"), tr("Left"), tr("Down"), tr("Right")})
        chooser->addItem(tileIcon(static_cast<Tile>(ordinal(Tile::ArrowUp) + chooser->count())), way);
    return chooser;
}

QSpinBox* makeSideBox(const QString& name, int least, int tiles) {
    auto* box = makeNamed<QSpinBox>(name);
    box->setRange(least, maxMazeSide);
    box->setSuffix(tr(" tiles"));
    box->setValue(tiles);
    return box;
}

QProgressBar* makeProgressLine(const QString& name, const QString& label) {
    auto* line = makeNamed<QProgressBar>(name);
    line->setAccessibleName(label);
    line->setTextVisible(false);
    return line;
}

QListWidget* makePictureList(const QString& label, QSize pictureSize) {
    auto* list = new QListWidget;
    list->setAccessibleName(label);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setIconSize(pictureSize);
    return list;
}

QIcon pictureIcon(const QImage& picture) {
    const QPixmap pixmap = QPixmap::fromImage(picture);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QFormLayout& addForm(QBoxLayout& column) {
    auto* content = makeNamed<QWidget>("panelBody");
    auto* form = new QFormLayout(content);
    form->setContentsMargins(10, 8, 10, 4);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QScrollArea* scroller = makeScroller(content);
    scroller->setObjectName("form");
    column.addWidget(scroller, 1);
    return *form;
}

void addField(QFormLayout& form, const QString& label, QWidget* control) {
    control->setAccessibleName(label);
    form.addRow(label, control);
}

void addHeading(QFormLayout& form, const QString& title) {
    auto* heading = new QLabel(title);
    heading->setProperty("role", "heading");
    form.addRow(heading);
}

NoteLabel::NoteLabel(const QString& name) {
    setObjectName(name);
    setProperty("role", "note");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing() * 3 + 8);
    hide();
}

void NoteLabel::showNote(const QString& note, bool isRefusal) {
    setText(note);
    setVisible(!note.isEmpty());
    const QString style = isRefusal ? "color: " + look::error.name() : QString();
    if (style != styleSheet())
        setStyleSheet(style);
}

ColorField::ColorField(Document& document, const QString& name, const QString& label)
    : m_document(document), m_swatch(makeNamed<QToolButton>(name + "Swatch")), m_code(new LineField(document, name)),
      m_reset(makeIconButton(name + "Reset", "reset", {}, tr("Use the theme's color: %1").arg(label))), m_label(label) {
    m_swatch->setProperty("role", "swatch");
    m_swatch->setToolTip(tr("Choose a color: %1").arg(label));
    m_swatch->setAccessibleName(m_swatch->toolTip());
    m_swatch->setFixedWidth(44);
    m_code->setAccessibleName(tr("Color code: %1").arg(label));
    m_code->setToolTip(tr("Click the swatch, or type a code such as #3366ff."));
    m_reset->setIconSize({14, 14});
    m_reset->setAccessibleName(m_reset->toolTip());
    makeRow(this, {m_swatch, m_code, m_reset}, noMargins, 4);

    connect(m_swatch, &QToolButton::clicked, this, &ColorField::openChooser);
    m_code->onValue<Rgb>([label](const QString& code) { return parseColorCode(label, code); },
                         [this](std::optional<Rgb> color) { emit chosen(color); });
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
        m_document.inOneStep([&] { emit chosen(rgbOf(color)); });
}

} // namespace mw
