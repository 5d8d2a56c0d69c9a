#include "app/shell/manual/manual_pages.h"

#include "engine/formats/files.h"
#include "engine/formats/translate.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace mw {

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

} // namespace mw
