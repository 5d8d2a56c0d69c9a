#pragma once

#include "app/shell/manual/manual_pages.h"

#include <QTextBrowser>
#include <QWidget>

#include <memory>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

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

/// The manual, in a window of its own so that it can stand beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Turns to the page, unless it was asked for last time too: then the reader's place is kept.
    void present(const QUrl& address);

private:
    void layOut();
    void addKeys();
    void followView();
    void search(const QString& words);
    void goToNextMatch();

    QList<ManualPage> m_pages = manualPages();
    QUrl m_presented;
    QPushButton* m_back;
    QLineEdit* m_search;
    QLabel* m_nothingFound;
    QListWidget* m_list;
    ManualView* m_view;
};

} // namespace mw
