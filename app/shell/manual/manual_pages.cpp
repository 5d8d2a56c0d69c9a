#include "app/shell/manual/manual.h"

#include "editor/ui/look.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace mw {
namespace {

constexpr int manualTextPixels = 15;
constexpr int manualCodePixels = 13;
constexpr int paragraphGap = 10;

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void typesetCode(QTextCursor run) {
    QTextCharFormat code;
    code.setFontFamilies(codeFont().families());
    code.setProperty(QTextFormat::FontPixelSize, manualCodePixels);
    if (!run.charFormat().isAnchor())
        code.setForeground(QColor(0x9c, 0xd4, 0xff));
    run.mergeCharFormat(code);
}

void typesetBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    if (cursor.currentTable() != nullptr)
        return;
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(format.headingLevel() > 1 ? 2 * paragraphGap : 0);
    format.setBottomMargin(block.textList() != nullptr ? paragraphGap / 2 : paragraphGap);
    if (isCodeLine(block)) {
        format.setBackground(look::frame.darker(125));
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : paragraphGap);
        format.setNonBreakableLines(false);
    } else {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    if (isCodeLine(block))
        typesetCode(cursor);
}

/// Qt leaves an empty line in a table that follows code, and the backslash in code that has an escaped bar.
void mendTable(QTextTable& table) {
    QTextCursor corner = table.cellAt(0, 0).firstCursorPosition();
    if (corner.atBlockEnd() && corner != table.cellAt(0, 0).lastCursorPosition()) {
        corner.deleteChar();
        corner.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat heading;
        heading.setFontWeight(QFont::Bold);
        corner.mergeCharFormat(heading);
    }
    const auto nextBar = [&table] { return table.document()->find("\\|", table.firstPosition()); };
    for (QTextCursor bar = nextBar(); bar.currentTable() == &table; bar = nextBar())
        bar.insertText("|");
}

void typesetTable(QTextTable& table) {
    mendTable(table);
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(1);
    format.setCellPadding(6);
    format.setTopMargin(paragraphGap);
    format.setBottomMargin(paragraphGap);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextCharFormat shade = cell.format();
            shade.setBackground(row == 0 ? look::frame : look::panel);
            cell.setFormat(shade);
        }
    }
}

/// A link to a file of the source tree, which the program does not carry, becomes plain text.
void typesetLink(QTextCursor run, const QUrl& address) {
    QTextCharFormat format = run.charFormat();
    const QUrl target = address.resolved(format.anchorHref());
    if (target.scheme() != address.scheme() || QFile::exists(manualFile(target))) {
        format.setForeground(look::accent);
        format.setFontUnderline(true);
    } else {
        format.setAnchor(false);
        format.clearProperty(QTextFormat::AnchorHref);
        format.clearForeground();
        format.setFontUnderline(false);
    }
    run.setCharFormat(format);
}

} // namespace

QUrl manualAddress(const QString& path) {
    return {"qrc:/manual/" + path};
}

QString manualFile(const QUrl& address) {
    return ':' + address.path();
}

QList<ManualPage> manualPages() {
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((docs/.+?\.md)\))", QRegularExpression::MultilineOption);
    const QUrl overview = manualAddress("README.md");
    const QString contents = QString::fromUtf8(*readFile(manualFile(overview)));
    QList<ManualPage> pages{{tr("Overview"), overview}};
    for (const QRegularExpressionMatch& match : row.globalMatch(contents))
        pages.append({match.captured(1), manualAddress(match.captured(2))});
    return pages;
}

std::unique_ptr<QTextDocument> readManualPage(const QUrl& address) {
    const auto text = readFile(manualFile(address));
    if (!text || !address.path().endsWith(".md"))
        return nullptr;
    auto page = std::make_unique<QTextDocument>();
    page->setUndoRedoEnabled(false);
    page->setMarkdown(QString::fromUtf8(*text));
    return page;
}

QTextBlock headingNamed(const QTextDocument& page, const QString& fragment) {
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == fragment)
            return block;
    return {};
}

QList<QTextCursor> runsWith(QTextDocument& page, int property) {
    QList<QTextCursor> runs;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.hasProperty(property))
                continue;
            QTextCursor& run = runs.emplace_back(&page);
            run.setPosition(block.position() + range.start);
            run.setPosition(run.position() + range.length, QTextCursor::KeepAnchor);
        }
    }
    return runs;
}

void typesetPage(QTextDocument& page, const QUrl& address) {
    QFont font = page.defaultFont();
    font.setPixelSize(manualTextPixels);
    page.setDefaultFont(font);
    page.setDocumentMargin(24);
    page.setIndentWidth(28);
    for (const QTextCursor& run : runsWith(page, QTextFormat::AnchorHref))
        typesetLink(run, address);
    for (const QTextCursor& run : runsWith(page, QTextFormat::FontFixedPitch))
        if (run.charFormat().fontFixedPitch())
            typesetCode(run);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        typesetBlock(block);
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table);
}

void fitPictures(QTextDocument& page, const QUrl& address, int width, double pixelRatio) {
    for (QTextCursor run : runsWith(page, QTextFormat::ImageName)) {
        QTextImageFormat format = run.charFormat().toImageFormat();
        const QImage picture(manualFile(address.resolved(format.name())));
        const int shownWidth = std::min(width, picture.width());
        // The document would scale it without smoothing.
        page.addResource(QTextDocument::ImageResource, format.name(),
                         picture.scaledToWidth(qRound(shownWidth * pixelRatio), Qt::SmoothTransformation));
        format.setWidth(shownWidth);
        run.setCharFormat(format);
    }
    // Qt can skip a paragraph when a page changes while it is still being laid out.
    page.markContentsDirty(0, page.characterCount());
}

} // namespace mw
