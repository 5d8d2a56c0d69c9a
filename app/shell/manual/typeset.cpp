#include "app/shell/manual/typeset.h"

#include "app/shell/manual/manual_pages.h"
#include "editor/ui/look.h"

#include <QFile>
#include <QFontDatabase>
#include <QImage>
#include <QTextBlock>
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
    code.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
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
