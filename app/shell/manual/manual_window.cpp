#include "app/shell/manual/manual.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QResizeEvent>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

#include <utility>

namespace mw {

ManualView::ManualView() {
    setObjectName("manualView");
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    // Or a page that just fits would change its pictures' width back and forth.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow, Qt::QueuedConnection);
}

ManualView::~ManualView() {
    setDocument(nullptr);
}

void ManualView::follow(const QUrl& link) {
    if (link.isRelative())
        open(m_address.resolved(link));
    else
        QDesktopServices::openUrl(link);
}

void ManualView::open(const QUrl& address) {
    const Place left{m_address, verticalScrollBar()->value()};
    if (!load(address.adjusted(QUrl::RemoveFragment)))
        return;
    if (!left.address.isEmpty())
        m_history.append(left);
    if (const QTextBlock heading = headingNamed(*m_page, address.fragment()); heading.isValid()) {
        setTextCursor(QTextCursor(heading));
        verticalScrollBar()->setValue(qRound(m_page->documentLayout()->blockBoundingRect(heading).top()));
    }
    emit moved();
}

void ManualView::backward() {
    if (!canGoBack())
        return;
    const Place place = m_history.takeLast();
    load(place.address);
    verticalScrollBar()->setValue(place.scrolled);
    emit moved();
}

bool ManualView::load(const QUrl& address) {
    std::unique_ptr<QTextDocument> page = readManualPage(address);
    if (!page)
        return false;
    typesetPage(*page, address);
    setExtraSelections({});
    setDocument(page.get());
    m_page = std::move(page);
    m_address = address;
    fitPicturesToView();
    // Asking for the size lays out the whole page, so that the scroll bar has its full range.
    verticalScrollBar()->setMaximum(qRound(m_page->size().height()) - viewport()->height());
    verticalScrollBar()->setValue(0);
    mark(m_marked);
    return true;
}

void ManualView::mark(const QString& words) {
    m_marked = words;
    QTextCharFormat marker;
    marker.setBackground(look::accent.darker(300));
    QList<ExtraSelection> marks;
    for (QTextCursor at = document()->find(words); !at.isNull(); at = document()->find(words, at))
        marks.append({at, marker});
    setExtraSelections(marks);
}

void ManualView::fitPicturesToView() {
    if (m_page)
        fitPictures(*m_page, m_address, viewport()->width() - qRound(2 * m_page->documentMargin()), devicePixelRatio());
}

void ManualView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        fitPicturesToView();
    QTextBrowser::resizeEvent(event);
}

namespace {

class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window) {
        setObjectName("manual");
        setWindowTitle(mw::tr("Manual"));
        m_search->setPlaceholderText(mw::tr("Search"));
        m_search->setAccessibleName(mw::tr("Search"));
        m_list->setAccessibleName(mw::tr("Pages"));
        for (const ManualPage& page : std::as_const(m_pages))
            m_list->addItem(page.title);
        layOut();
        addKeys();
        m_nothingFound->hide();

        connect(m_view, &ManualView::moved, this, &ManualWindow::followView);
        connect(m_back, &QPushButton::clicked, m_view, &ManualView::backward);
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && m_pages[row].address != m_view->address())
                m_view->open(m_pages[row].address);
        });
        connect(m_list, &QListWidget::activated, m_view, qOverload<>(&QWidget::setFocus));
        connect(m_list, &QListWidget::clicked, m_view, qOverload<>(&QWidget::setFocus));
        connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
        connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::goToNextMatch);
    }

    void present(const QUrl& address) {
        setWindowState(windowState() & ~Qt::WindowMinimized);
        show();
        if (std::exchange(m_presented, address) != address) {
            m_search->clear();
            m_view->open(address);
        }
        m_view->setFocus();
        raise();
        activateWindow();
    }

private:
    void layOut() {
        auto* side = new QWidget;
        side->setFixedWidth(220);
        QLabel* keys = plainLabel({}, "muted");
        followKeyboard(keys, [keys] {
            keys->setText(
                mw::tr("Ctrl+PgUp, PgDn: turn page\nTab, Enter: follow a link\nAlt+Left: back\n%1: search\nEsc: close")
                    .arg(keyName(QKeySequence::Find)));
        });
        makeColumn(side, {makeRow(nullptr, {m_back, m_search}), m_nothingFound, m_list, keys});
        makeRow(this, {side, m_view}, noMargins, 0);
        setMinimumSize(640, 400);
        resize(QSize(1000, 760).boundedTo(screen()->availableSize() * 0.9));
    }

    void addKeys() {
        const auto on = [this](const QKeySequence& key, auto action) {
            connect(new QShortcut(key, this), &QShortcut::activated, this, action);
        };
        const auto turn = [this](int step) {
            for (int row = m_list->currentRow() + step; row >= 0 && row < m_list->count(); row += step)
                if (!m_list->isRowHidden(row))
                    return m_list->setCurrentRow(row);
        };
        on(Qt::Key_Escape, [this] { close(); });
        on(QKeySequence::Close, [this] { close(); });
        on(QKeySequence::Back, [this] { m_view->backward(); });
        on(QKeySequence::FindNext, [this] { goToNextMatch(); });
        on(mw::tr("Ctrl+PgUp"), [turn] { turn(-1); });
        on(mw::tr("Ctrl+PgDown"), [turn] { turn(1); });
        on(QKeySequence::Find, [this] {
            m_search->setFocus();
            m_search->selectAll();
        });
    }

    void followView() {
        m_back->setEnabled(m_view->canGoBack());
        for (int row = 0; row < m_pages.size(); ++row)
            if (m_pages[row].address == m_view->address())
                m_list->setCurrentRow(row);
    }

    void search(const QString& words) {
        bool isFound = false;
        for (int row = 0; row < m_pages.size(); ++row) {
            const auto page = readManualPage(m_pages[row].address);
            const bool hasWords = words.isEmpty() || (page && !page->find(words).isNull());
            m_list->setRowHidden(row, !hasWords);
            isFound = isFound || hasWords;
        }
        m_nothingFound->setVisible(!isFound);
        m_view->mark(words);
        if (!words.isEmpty()) {
            m_view->moveCursor(QTextCursor::Start);
            goToNextMatch();
        }
    }

    void goToNextMatch() {
        if (m_search->text().isEmpty() || m_view->find(m_search->text()))
            return;
        for (int step = 1; step <= m_list->count(); ++step) {
            if (const int row = (m_list->currentRow() + step) % m_list->count(); !m_list->isRowHidden(row)) {
                m_list->setCurrentRow(row);
                m_view->moveCursor(QTextCursor::Start);
                m_view->find(m_search->text());
                return;
            }
        }
    }

    QList<ManualPage> m_pages = manualPages();
    QUrl m_presented;
    QPushButton* m_back = makeNamed<QPushButton>("manualBack", mw::tr("Back"));
    QLineEdit* m_search = makeNamed<QLineEdit>("manualSearch");
    QLabel* m_nothingFound = plainLabel(mw::tr("No page has these words."), "news");
    QListWidget* m_list = makeNamed<QListWidget>("manualPages");
    ManualView* m_view = new ManualView;
};

} // namespace

QWidget* presentManual(QWidget& parent, const QUrl& address) {
    auto* manual = static_cast<ManualWindow*>(parent.findChild<QWidget*>("manual", Qt::FindDirectChildrenOnly));
    if (manual == nullptr)
        manual = new ManualWindow(&parent);
    manual->present(address);
    return manual;
}

} // namespace mw
