#include "app/shell/manual/manual_view.h"

#include "app/shell/manual/manual_pages.h"
#include "editor/ui/look.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>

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

bool ManualView::goToNextMark() {
    return find(m_marked);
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

} // namespace mw
