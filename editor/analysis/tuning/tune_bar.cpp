#include "editor/analysis/tuning/tune_bar.h"

#include "editor/analysis/tuning/tune_controls.h"
#include "editor/analysis/tuning/tune_dialog.h"
#include "engine/words/bot_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mw {
namespace {

QToolButton* makeTuneButton(const QString& name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setProperty("role", "chip");
    return button;
}

} // namespace

TuneBar::TuneBar(Document& document) : m_document(document), m_dialog(new TuneDialog(document, this)) {
    setObjectName("tuneBar");
    auto* picker = new TunePicker("tune");
    QToolButton* curve =
        makeTuneButton("tuneCampaign", tr("Curve…"), tr("Tunes every level along a curve that you drag."));
    m_curveButton = curve;
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(picker);
    row->addWidget(curve);
    row->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 4, 4, 0);
    rows->setSpacing(3);
    rows->addLayout(row);
    rows->addWidget(makeWarning());

    connect(picker, &TunePicker::picked, m_dialog, &TuneDialog::openForLevel);
    connect(curve, &QToolButton::clicked, m_dialog, &TuneDialog::openForCampaign);
    connect(&document, &Document::changed, this, &TuneBar::refresh);
}

void TuneBar::tuneLevel() {
    m_dialog->openForLevel(m_dialog->rate());
}

QWidget* TuneBar::makeWarning() {
    m_warningText = new QLabel;
    m_warningText->setObjectName("easierRound");
    m_warningText->setTextFormat(Qt::PlainText);
    m_warningText->setWordWrap(true);
    QToolButton* mend = makeTuneButton("raiseLaterRounds", tr("Raise later rounds"),
                                       tr("Keeps the first round, and makes no round easier than the one before it."));
    connect(mend, &QToolButton::clicked, this, [this] {
        m_document.edit(withRisingRounds(m_document.level(), m_document.choice().firstRound()),
                        tr("Raise Later Rounds"));
    });
    m_warning = new QWidget;
    m_warning->setObjectName("tuneWarning");
    m_warning->hide();
    auto* row = new QHBoxLayout(m_warning);
    row->setContentsMargins({});
    row->addWidget(m_warningText, 1);
    row->addWidget(mend);
    return m_warning;
}

void TuneBar::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void TuneBar::refresh() {
    // Not for a draft, or the grid would jump while a number is half typed.
    if (!isVisible() || m_document.hasDraft())
        return;
    m_curveButton->setVisible(m_document.isCampaign());
    const Level& level = m_document.level();
    const auto easier = findEasierRound(level, firstRoundInSlot(level, m_document.chosenLevel()));
    if (easier)
        m_warningText->setText(easierRoundText(*easier));
    m_warning->setVisible(easier.has_value());
}

} // namespace mw
