#pragma once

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
    /// False after the page's last mark.
    bool goToNextMark();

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

} // namespace mw
