#pragma once

#include <QList>
#include <QUrl>

#include <memory>

class QTextBlock;
class QTextDocument;
class QTextCursor;

// The manual is the README and docs/, compiled in. Its addresses are like qrc:/manual/docs/editor.md#ghosts.
namespace mw {

struct ManualPage {
    QString title;
    QUrl address;
};

/// `path` is from the top of the project, as in "docs/editor.md".
QUrl manualAddress(const QString& path);
/// The name by which QFile and QImage know it.
QString manualFile(const QUrl& address);

/// The README, and then the pages in the order of its table.
QList<ManualPage> manualPages();
/// Not yet typeset. Null if the manual has no such page.
std::unique_ptr<QTextDocument> readManualPage(const QUrl& address);

/// The heading that a link's fragment names, spelled as on GitHub. Invalid if there is none.
QTextBlock headingNamed(const QTextDocument& page, const QString& fragment);

/// A selection for each run of like characters that has the property.
QList<QTextCursor> runsWith(QTextDocument& page, int property);

/// Gives a page of the manual the program's dark look. `address` is the page's own.
void typesetPage(QTextDocument& page, const QUrl& address);

/// Shrinks the pictures that are wider than `width`.
void fitPictures(QTextDocument& page, const QUrl& address, int width, double pixelRatio);

} // namespace mw
