#include "editor/page/features.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "engine/words/goal_words.h"

#include <QFrame>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QToolButton>

namespace mw {

/// A line under the maze that offers to keep a clean playtest as the level's proof. It shows only while there is one.
///
/// Object names: itself `playtestOffer`; label `playtestOfferText`; action `savePlaytest`; buttons `acceptPlaytest` and
/// `dismissPlaytest`.
class PlaytestOffer : public QFrame {
    Q_OBJECT

public:
    explicit PlaytestOffer(EditorContext& editor)
        : QFrame(editor.window.centralWidget()), m_keeper(editor.proofs),
          m_save(
              addCommand(editor.menus.play, "savePlaytest", tr("Save Pla&ytest as Proof"), {tr("Ctrl+Shift+F6")},
                         tr("Your clear with no life lost becomes the author's time or score, for players to beat."))) {
        setObjectName("playtestOffer");
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* accept = new QPushButton(tr("Save as Proof"));
        accept->setObjectName("acceptPlaytest");
        accept->setToolTip(m_save->toolTip());
        accept->setFocusPolicy(Qt::TabFocus);
        accept->setAutoDefault(true);
        QToolButton* dismiss =
            makeDismissButton("dismissPlaytest", tr("Not now"), tr("Not now. The Play menu can still save it."));
        makeRow(this, {{m_text, 1}, accept, dismiss}, {10, 4, 4, 4});

        connect(accept, &QPushButton::clicked, m_save, &QAction::trigger);
        connect(m_save, &QAction::triggered, this, [this, &editor] {
            editor.canvas.setFocus();
            if (const std::optional<HeldProof> played = m_keeper.savePlaytest())
                editor.report(
                    tr("Your playtest is the proof. %1.").arg(namedMarkText(played->mark, ProofMaker::Author)));
        });
        connect(dismiss, &QToolButton::clicked, this, [this, &editor] {
            editor.canvas.setFocus();
            m_isDismissed = true;
            refresh();
        });
        connect(&m_keeper, &ProofKeeper::playtestOffered, this, [this] { m_isDismissed = false; });
        connect(&m_keeper, &ProofKeeper::changed, this, &PlaytestOffer::refresh);
        refresh();
    }

private:
    void refresh() {
        const std::optional<HeldProof> played = m_keeper.playtest();
        m_save->setEnabled(played.has_value());
        if (played)
            m_text->setText(offerText(played->mark));
        setVisible(played && !m_isDismissed);
    }

    QString offerText(Mark mark) const {
        const QString offer = (mark.isScore ? tr("You scored %1 with no life lost. Make that the author's score")
                                            : tr("You cleared it in %1 with no life lost. Make that the author's time"))
                                  .arg(markText(mark));
        const HeldProof* saved = m_keeper.saved();
        if (saved == nullptr)
            return tr("%1, for players to beat?").arg(offer);
        if (saved->proof.round == m_keeper.round())
            return tr("%1, in place of %2?").arg(offer, markText(saved->mark));
        return tr("%1, in place of the proof of round %2?").arg(offer).arg(saved->proof.round);
    }

    ProofKeeper& m_keeper;
    QAction* m_save;
    QLabel* m_text = makeParagraph("playtestOfferText");
    bool m_isDismissed = false;
};

void installPlaytestOffer(EditorContext& editor) {
    QObject::connect(&editor, &EditorContext::playtestEnded, &editor.proofs, &ProofKeeper::notePlaytest);
    editor.addUnderCanvas(new PlaytestOffer(editor));
}

} // namespace mw

#include "playtest_offer.moc"
