#include "editor/analysis/proof/playtest_offer.h"

#include "editor/analysis/proof/proof_keeper.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/words/time_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mw {

PlaytestOffer::PlaytestOffer(ProofKeeper& keeper, QWidget& canvas, QWidget* parent)
    : QFrame(parent), m_keeper(keeper),
      m_save(makeAction(this, "savePlaytest", tr("Save Pla&ytest as Proof"), {tr("Ctrl+Shift+F6")},
                        tr("Your clear with no life lost becomes the author's time or score, for players to beat."))),
      m_text(new QLabel) {
    setObjectName("playtestOffer");
    m_text->setObjectName("playtestOfferText");
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* accept = new QPushButton(tr("Save as Proof"));
    accept->setObjectName("acceptPlaytest");
    accept->setToolTip(m_save->toolTip());
    accept->setFocusPolicy(Qt::TabFocus);
    accept->setAutoDefault(true);
    auto* dismiss = new QToolButton;
    dismiss->setObjectName("dismissPlaytest");
    dismiss->setIcon(namedIcon("close"));
    dismiss->setAccessibleName(tr("Not now"));
    dismiss->setToolTip(tr("Not now. The Play menu can still save it."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(accept);
    row->addWidget(dismiss);

    connect(accept, &QPushButton::clicked, m_save, &QAction::trigger);
    connect(m_save, &QAction::triggered, this, [this, &canvas] {
        canvas.setFocus();
        if (const std::optional<Ticks> time = m_keeper.savePlaytest())
            emit reported(
                m_keeper.goal().isJudgedByScore()
                    ? tr("Your playtest is the proof. The author's score is %L1.").arg(m_keeper.playtestScore())
                    : tr("Your playtest is the proof. The author's time is %1.").arg(formatTime(*time)));
    });
    connect(dismiss, &QToolButton::clicked, this, [this, &canvas] {
        canvas.setFocus();
        m_isDismissed = true;
        refresh();
    });
    connect(&keeper, &ProofKeeper::playtestOffered, this, [this] { m_isDismissed = false; });
    connect(&keeper, &ProofKeeper::changed, this, &PlaytestOffer::refresh);
    refresh();
}

void PlaytestOffer::refresh() {
    const std::optional<Ticks> time = m_keeper.playtestTime();
    m_save->setEnabled(time.has_value());
    if (time)
        m_text->setText(offerText(*time));
    setVisible(time && !m_isDismissed);
}

QString PlaytestOffer::offerText(Ticks time) const {
    const bool isScore = m_keeper.goal().isJudgedByScore();
    const QString offer =
        isScore ? tr("You scored %L1 with no life lost. Make that the author's score").arg(m_keeper.playtestScore())
                : tr("You cleared it in %1 with no life lost. Make that the author's time").arg(formatTime(time));
    if (const std::optional<Ticks> saved = m_keeper.savedTime())
        return tr("%1, in place of %2?")
            .arg(offer, isScore ? QString("%L1").arg(m_keeper.savedScore()) : formatTime(*saved));
    if (const std::optional<int> other = m_keeper.otherSavedRound())
        return tr("%1, in place of the proof of round %2?").arg(offer).arg(*other);
    return tr("%1, for players to beat?").arg(offer);
}

} // namespace mw
