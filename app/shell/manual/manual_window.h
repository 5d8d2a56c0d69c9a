#pragma once

#include "app/shell/manual/manual_pages.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace mw {

class ManualView;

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
