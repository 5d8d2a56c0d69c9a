#include "editor/panels/problems/fix_bar.h"

#include "engine/formats/translate.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace mw {

namespace {

constexpr int buttonGap = 6;

} // namespace

FixBar::FixBar() {
    constexpr int mostFixes = 3;
    setObjectName("fixBar");
    // Its buttons come and go with every stroke, and must not push the dock about.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (int place = 0; place < mostFixes; ++place) {
        auto* button = new QPushButton;
        button->setObjectName(QString("fix%1").arg(place));
        button->setAutoDefault(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        // A copy, since making the fix withdraws the offer.
        connect(button, &QPushButton::clicked, this, [this, place] { emit chosen(Fix(m_fixes.at(place))); });
        m_buttons.push_back(button);
        m_rows.push_back(new QHBoxLayout);
        m_rows.back()->setSpacing(buttonGap);
        m_rows.back()->setAlignment(Qt::AlignLeft);
        rows->addLayout(m_rows.back());
        m_rows.front()->addWidget(button);
    }
    offer({});
}

void FixBar::offer(std::vector<Fix> fixes) {
    m_fixes = std::move(fixes);
    for (int place = 0; place < m_buttons.size(); ++place) {
        const bool isOffered = place < std::ssize(m_fixes);
        if (isOffered)
            m_buttons[place]->setText(toText(m_fixes[place].label));
        m_buttons[place]->setVisible(isOffered);
    }
    wrapButtons();
    setVisible(!m_fixes.empty());
    emit previewRequested(nullptr);
}

void FixBar::resizeEvent(QResizeEvent* /*event*/) {
    wrapButtons();
}

void FixBar::wrapButtons() {
    int row = 0;
    int used = 0;
    for (QPushButton* button : m_buttons.first(std::min<qsizetype>(m_buttons.size(), std::ssize(m_fixes)))) {
        const int needed = button->sizeHint().width();
        if (used > 0 && used + needed > width()) {
            ++row;
            used = 0;
        }
        used += needed + buttonGap;
        for (QHBoxLayout* other : std::as_const(m_rows))
            other->removeWidget(button);
        m_rows[row]->addWidget(button);
    }
}

bool FixBar::focusFirst() {
    if (!m_fixes.empty())
        m_buttons.front()->setFocus(Qt::TabFocusReason);
    return !m_fixes.empty();
}

bool FixBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool arrives = type == QEvent::Enter || type == QEvent::FocusIn;
    if (arrives || type == QEvent::Leave || type == QEvent::FocusOut) {
        const qsizetype place = m_buttons.indexOf(qobject_cast<QPushButton*>(arrives ? watched : focusWidget()));
        const bool isPreviewed = place >= 0 && place < std::ssize(m_fixes) && (arrives || m_buttons[place]->hasFocus());
        emit previewRequested(isPreviewed ? &m_fixes[place] : nullptr);
    }
    return false;
}

} // namespace mw
