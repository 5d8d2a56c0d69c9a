#pragma once

#include "app/shell/manual/manual_pages.h"

#include <QTextBrowser>

#include <memory>

namespace mw {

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
