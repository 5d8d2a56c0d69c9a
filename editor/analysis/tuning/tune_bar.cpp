#include "editor/analysis/tuning/tune_bar.h"

#include "editor/analysis/tuning/tune_controls.h"
#include "editor/analysis/tuning/tune_dialog.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "engine/words/bot_words.h"

#include <QLabel>
#include <QToolButton>

namespace mw {

TuneBar::TuneBar(Document& document)
    : m_document(document), m_dialog(new TuneDialog(document, this)),
      m_curveButton(makeTuneButton("tuneCampaign", tr("Curve…"), tr("Tunes every level along a curve that you drag."))),
      m_warning(new QWidget), m_warningText(makeParagraph("easierRound")) {
    setObjectName("tuneBar");
    auto* picker = new TunePicker("tune");
    QToolButton* mend = makeTuneButton("raiseLaterRounds", tr("Raise later rounds"),
                                       tr("Keeps the first round, and makes no round easier than the one before it."));
    m_warning->setObjectName("tuneWarning");
    m_warning->hide();
    makeRow(m_warning, {{m_warningText, 1}, mend}, noMargins);
    makeColumn(this, {makeRow(nullptr, {picker, m_curveButton, Spring()}), m_warning}, {8, 4, 4, 0}, 3);

    connect(picker, &TunePicker::picked, m_dialog, &TuneDialog::openForLevel);
    connect(m_curveButton, &QToolButton::clicked, m_dialog, &TuneDialog::openForCampaign);
    connect(mend, &QToolButton::clicked, this, [this] {
        m_document.edit(withRisingRounds(m_document.level(), m_document.choice().firstRound()),
                        tr("Raise Later Rounds"));
    });
    connect(&document, &Document::changed, this, &TuneBar::refresh);
}

void TuneBar::tuneLevel() {
    m_dialog->openForLevel(m_dialog->rate());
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
    // A campaign plays each level once.
    const auto easier = m_document.isCampaign()
                            ? std::nullopt
                            : findEasierRound(level, firstRoundInSlot(level, m_document.chosenLevel()));
    if (easier)
        m_warningText->setText(easierRoundText(*easier));
    m_warning->setVisible(easier.has_value());
}

} // namespace mw
