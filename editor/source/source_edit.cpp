#include "editor/source/source_edit.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/yaml/scan.h"
#include "engine/render/text.h"
#include "engine/text_edit/splice.h"

#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QtMath>

#include <array>
#include <memory>

namespace mw {
namespace {

/// Whether the line holds a saved proof, which is long and not meant to be read.
bool isProofLine(QStringView line) {
    return line.trimmed().startsWith(u"proof:");
}

/// The place that lies `shown` characters on, where CRLF counts as one.
qsizetype skipShown(QStringView text, qsizetype from, qsizetype shown) {
    for (; shown > 0; --shown)
        from += text.sliced(from).startsWith(u"\r\n") ? 2 : 1;
    return from;
}

/// The one stretch in which two texts differ.
struct TextChange {
    qsizetype start = 0;
    qsizetype removed = 0;
    QString inserted;
};

TextChange changeBetween(QStringView before, QStringView after) {
    const auto [head, tail] = commonEndsOf(before, after);
    return {head, before.size() - head - tail, after.sliced(head).chopped(tail).toString()};
}

} // namespace

QString shownText(const QByteArray& file) {
    QString text = QString::fromUtf8(file).replace("\r\n", "\n");
    // QTextDocument begins a new block at each of these.
    for (const char16_t lineBreak : {u'\r', u'\u2029', u'\xFDD0', u'\xFDD1'})
        text.replace(QChar(lineBreak), u'\n');
    return text;
}

QByteArray withShownText(const QByteArray& file, const QString& shown) {
    TextChange change = changeBetween(shownText(file), shown);
    QString text = QString::fromUtf8(file);
    if (text.contains("\r\n"))
        change.inserted.replace("\n", "\r\n");
    const qsizetype start = skipShown(text, 0, change.start);
    const qsizetype end = skipShown(text, start, change.removed);
    return file.first(static_cast<qsizetype>(contentStart(viewOf(file)))) +
           text.replace(start, end - start, change.inserted).toUtf8();
}

namespace {

constexpr int gutterDotRoom = 14;
constexpr int gutterGap = 5;

/// The numbers beside a text box's lines, with a dot for each line that has a problem.
class LineGutter : public QWidget {
public:
    /// `marks` must outlive it.
    LineGutter(QPlainTextEdit* text, const LineMarks& marks) : QWidget(text), m_text(text), m_marks(marks) {
        connect(text, &QPlainTextEdit::updateRequest, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override {
        const QString widest = QString::number(std::max(m_text->blockCount(), 99));
        return {gutterDotRoom + m_text->fontMetrics().horizontalAdvance(widest) + gutterGap, 0};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), look::panel);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(m_text->font());
        for (QTextBlock block = m_text->cursorForPosition({0, 0}).block(); block.isValid(); block = block.next()) {
            const QRect line = m_text->cursorRect(QTextCursor(block));
            if (line.top() > height())
                break;
            const int number = block.blockNumber() + 1;
            painter.setPen(block == m_text->textCursor().block() ? look::text : look::muted);
            painter.drawText(QRect(0, line.top(), width() - gutterGap, line.height()),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
            if (const auto mark = m_marks.find(number); mark != m_marks.end()) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(mark->second.color());
                painter.drawEllipse(QPointF(gutterDotRoom / 2.0, QRectF(line).center().y()), 3.5, 3.5);
            }
        }
    }

private:
    QPlainTextEdit* m_text;
    const LineMarks& m_marks;
};

constexpr QColor yamlKeyColor(0x7f, 0xb4, 0xff);
constexpr QColor yamlStringColor(0x5f, 0xe0, 0xa0);
constexpr QColor yamlNumberColor(0xf2, 0xa6, 0xe0);
constexpr QColor yamlMazeColor(0xa9, 0xb4, 0xe8);

/// A block of text that a line leaves open. It is the highlighter's state, with -1 for none.
struct OpenYamlBlock {
    int keyColumn = 0;
    bool isMaze = false;

    static OpenYamlBlock from(int state) { return {state / 2, state % 2 == 1}; }
    int state() const { return keyColumn * 2 + (isMaze ? 1 : 0); }
};

/// Colors keys, values and comments. In a block of text, such as the maze, `#` is a wall and not a comment.
class YamlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression ink(R"(\S)");
        static const QRegularExpression opener(R"(^[ -]*+(\w+):\s+[|>][-+\d]*\s*(?:#.*)?$)");
        if (previousBlockState() >= 0) {
            const auto block = OpenYamlBlock::from(previousBlockState());
            if (const qsizetype indent = line.indexOf(ink); indent < 0 || indent > block.keyColumn) {
                setCurrentBlockState(block.state());
                return block.isMaze ? highlightMazeRow(line)
                                    : setFormat(0, static_cast<int>(line.size()), yamlStringColor);
            }
        }
        if (isProofLine(line))
            setFormat(0, static_cast<int>(line.size()), look::muted);
        else
            highlightEntry(line);
        const QRegularExpressionMatch opened = opener.match(line);
        const OpenYamlBlock block{static_cast<int>(opened.capturedStart(1)), opened.captured(1) == "maze"};
        setCurrentBlockState(opened.hasMatch() ? block.state() : -1);
    }

private:
    void highlightMazeRow(const QString& row) {
        // Walls and dots share a color, since a large maze would otherwise have tens of thousands of spans.
        static const QRegularExpression rareTiles("[^#. _]+");
        setFormat(0, static_cast<int>(row.size()), yamlMazeColor);
        for (const QRegularExpressionMatch& run : rareTiles.globalMatch(row))
            setFormat(static_cast<int>(run.capturedStart()), static_cast<int>(run.capturedLength()), look::accent);
    }

    void highlightEntry(const QString& line) {
        static const QRegularExpression token(R"re(((?<!\S)#.*)|((?<!\w)(?:"(?:[^"\\]|\\.)*+"|'[^']*+')))re"
                                              R"re(|(\b\w++(?=:(?:\s|$)))|((?<![\w.])-?\d[\d.]*+(?!\w)))re");
        constexpr std::array groupColors{look::muted, yamlStringColor, yamlKeyColor, yamlNumberColor};
        for (const QRegularExpressionMatch& match : token.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      groupColors.at(match.lastCapturedIndex() - 1));
    }
};

} // namespace

QColor LineMark::color() const {
    return isError ? look::error : look::warning;
}

SourceEdit::SourceEdit() : m_gutter(new LineGutter(this, m_marks)) {
    setObjectName("sourceText");
    setAccessibleName(tr("The file as YAML"));
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    // YAML is indented with spaces, and a dropped file is for the window to open.
    setTabChangesFocus(true);
    setAcceptDrops(false);
    new YamlHighlighter(document());
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::placeGutter);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &SourceEdit::fitSidewaysScroll);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        fitSidewaysScroll();
        if (!m_isSetting && isProofLine(textCursor().block().text()))
            ensureCursorVisible();
    });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isSetting)
            emit edited();
    });
}

QString SourceEdit::source() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void SourceEdit::setSource(const QString& text) {
    const QString old = source();
    if (old == text)
        return;
    const QScopedValueRollback setting(m_isSetting, true);
    const QPoint scroll(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const int line = textCursor().blockNumber();
    const int column = textCursor().positionInBlock();
    const int caret = textCursor().position();
    const TextChange change = changeBetween(old, text);
    const QList<QStringView> oldLines = QStringView(old).split(u'\n');
    const QList<QStringView> newLines = QStringView(text).split(u'\n');
    if (oldLines.size() == newLines.size())
        for (qsizetype i = 0; i < newLines.size(); ++i)
            replaceDifference(newLines[i].data() - text.data(), oldLines[i], newLines[i]);
    else
        replaceDifference(0, old, text);

    // Qt carries along a caret that is outside the change. One inside it keeps its line and column.
    const bool wasReplaced = caret >= change.start && caret < change.start + change.removed;
    if (const QTextBlock block = document()->findBlockByNumber(line);
        block.isValid() && (wasReplaced || old.isEmpty())) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + std::min(column, block.length() - 1));
        setTextCursor(cursor);
    }
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void SourceEdit::goTo(TextPlace place) {
    const QTextBlock line = document()->findBlockByNumber(std::clamp(place.line, 1, blockCount()) - 1);
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + std::clamp(place.column, 1, line.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void SourceEdit::replaceDifference(qsizetype offset, QStringView before, QStringView after) {
    if (before == after)
        return;
    const TextChange change = changeBetween(before, after);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(offset + change.start));
    cursor.setPosition(static_cast<int>(offset + change.start + change.removed), QTextCursor::KeepAnchor);
    cursor.insertText(change.inserted);
}

void SourceEdit::setMarks(LineMarks marks) {
    m_marks = std::move(marks);
    QList<QTextEdit::ExtraSelection> tints;
    tints.reserve(std::ssize(m_marks));
    for (const auto& [line, mark] : m_marks) {
        QColor color = mark.color();
        color.setAlpha(mark.isError ? 60 : 28);
        QTextEdit::ExtraSelection tint{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        tint.format.setBackground(color);
        tint.format.setProperty(QTextFormat::FullWidthSelection, true);
        tints.append(tint);
    }
    setExtraSelections(tints);
    m_gutter->update();
}

bool SourceEdit::event(QEvent* event) {
    return !claimsHistoryKey(event) && QPlainTextEdit::event(event);
}

void SourceEdit::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(event->key()))
        return QPlainTextEdit::keyPressEvent(event);
    // The new line keeps the indent.
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indent = std::ranges::find_if(before, [](QChar each) { return each != u' '; }) - before.begin();
    insertPlainText('\n' + before.left(indent));
    ensureCursorVisible();
}

void SourceEdit::focusInEvent(QFocusEvent* event) {
    emit focused();
    QPlainTextEdit::focusInEvent(event);
}

void SourceEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void SourceEdit::contextMenuEvent(QContextMenuEvent* event) {
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    for (const char* ownHistory : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction*>(ownHistory);
    menu->exec(event->globalPos());
}

void SourceEdit::placeGutter() {
    const int gutterWidth = m_gutter->sizeHint().width();
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), gutterWidth, contentsRect().height());
}

void SourceEdit::fitSidewaysScroll() {
    const QTextBlock caretLine = textCursor().block();
    const qreal letterWidth = QFontMetricsF(font()).horizontalAdvance(u'#');
    qreal widest = 0;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (line != caretLine && isProofLine(line.text()))
            continue;
        // Qt lays out a line only once it comes into sight.
        const QTextLayout& layout = *line.layout();
        widest = std::max(widest,
                          layout.lineCount() > 0 ? layout.lineAt(0).naturalTextWidth() : line.length() * letterWidth);
    }
    const int needed = qCeil(widest + 2 * document()->documentMargin());
    horizontalScrollBar()->setMaximum(std::max(0, needed - viewport()->width()));
}

} // namespace mw
