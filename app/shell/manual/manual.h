#pragma once

#include <QList>
#include <QTextBrowser>
#include <QUrl>

#include <memory>

class QTextBlock;
class QTextCursor;
class QTextDocument;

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

/// One page of the manual. It follows links and remembers the way back.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();
    ~ManualView() override;

    /// Without a fragment.
    QUrl address() const { return m_address; }
    void open(const QUrl& address);
    bool canGoBack() const { return !m_history.isEmpty(); }
    void backward() override;

    /// Marks the words on this page and on those that are opened later.
    void mark(const QString& words);

signals:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        QUrl address;
        int scrolled;
    };

    bool load(const QUrl& address);
    void follow(const QUrl& link);
    void fitPicturesToView();

    std::unique_ptr<QTextDocument> m_page;
    QUrl m_address;
    QList<Place> m_history;
    QString m_marked;
};

/// Shows the parent's one manual, in a window of its own so that it can stand beside the editor. It turns to the page,
/// unless that was asked for last time too: then the reader's place is kept.
QWidget* presentManual(QWidget& parent, const QUrl& address);

} // namespace mw
