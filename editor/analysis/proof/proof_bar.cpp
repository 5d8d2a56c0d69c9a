#include "editor/page/features.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/words/bot_words.h"
#include "engine/words/goal_words.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

#include <utility>

namespace mw {
namespace {

QColor proofColorOf(ProofState state) {
    if (state == ProofState::Saved || state == ProofState::Found || state == ProofState::PreparingReplay)
        return look::success;
    return state == ProofState::Stale || state == ProofState::NotProven ? look::warning : look::text;
}

} // namespace

/// Two lines: whether the level is proven, with the buttons that prove, watch and save.
///
/// Object names: labels `proofVerdict` and `proofDetail`; actions `prove`, `watchProof` and `saveProof`.
class ProofBar : public QWidget {
    Q_OBJECT

public:
    ProofBar(EditorContext& editor, const std::function<void()>& reveal) : m_keeper(editor.proofs) {
        setObjectName("proofBar");
        m_prove->setAutoRepeat(false);
        m_watch->setIconText(tr("Watch"));
        m_save->setIconText(tr("Save"));
        layOut();
        connect(m_prove, &QAction::triggered, this, [this] { isBusy() ? m_keeper.cancel() : m_keeper.prove(); });
        connect(m_watch, &QAction::triggered, &m_keeper, &ProofKeeper::watch);
        connect(m_save, &QAction::triggered, &m_keeper, &ProofKeeper::save);
        editor.menus.play.addSeparator();
        editor.menus.play.addActions(m_commands);
        for (const QAction* command : m_commands)
            connect(command, &QAction::triggered, this, reveal);
        connect(&editor.proofs, &ProofKeeper::replayReady, this, [&editor](const Timeline& replay) {
            // A long one may be ready only when the user has gone on to something else.
            if (editor.window.isVisible())
                emit editor.watchRequested(replay);
        });
        connect(&m_keeper, &ProofKeeper::changed, this, &ProofBar::refresh);
        refresh();
    }

private:
    void layOut() {
        m_verdict->setMinimumWidth(1);
        m_verdict->setIndent(0);
        m_detail->setIndent(0);
        m_progress->setRange(0, static_cast<int>(defaultProofBudget));
        QToolBar* buttons = makeButtonRow(m_commands);
        buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
        buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setFocusProxy(buttons->widgetForAction(m_prove));

        makeColumn(this, {makeRow(nullptr, {{m_verdict, 1}, buttons}), m_detail, m_progress}, noMargins, 0);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    void refresh() {
        const ProofState state = m_keeper.state();
        m_prove->setText(isBusy() ? tr("Cancel P&roving") : tr("P&rove"));
        m_prove->setIconText(isBusy() ? tr("Cancel") : tr("Prove"));
        m_watch->setEnabled(state == ProofState::Saved || state == ProofState::Found);
        m_save->setEnabled(state == ProofState::Found);
        const auto [verdict, detail] = verdictAndDetail();
        m_verdict->setText(verdict);
        m_detail->setText(detail);
        if (const QString style = "color: " + proofColorOf(state).name(); style != m_verdict->styleSheet())
            m_verdict->setStyleSheet(style);
        const SearchTicks spent = state == ProofState::Searching ? m_keeper.progress().spent : 0;
        m_progress->setValue(static_cast<int>(spent));
    }

    /// The two lines.
    std::pair<QString, QString> verdictAndDetail() const {
        const TableRound round = m_keeper.round();
        const QString proven = tr("Round %1 proven").arg(round.value());
        const QString missing = tr("No proof of round %1").arg(round.value());
        const HeldProof* saved = m_keeper.saved();
        const SearchProgress progress = m_keeper.progress();
        switch (m_keeper.state()) {
        case ProofState::HasErrors:
            return {missing, tr("Mend the level's errors first.")};
        case ProofState::Untried:
            return {missing, tr("Prove searches for a clear with no life lost.")};
        case ProofState::ForAnotherRound:
            return {missing, tr("The saved proof is for round %1.").arg(saved->proof.round.value())};
        case ProofState::Stale:
            return {tr("Proof is stale"), tr("Its moves no longer clear the level. Prove it again.")};
        case ProofState::Checking:
            return {tr("Checking…"), tr("Replaying the saved proof.")};
        case ProofState::Saved:
            return {proven, tr("%1, with no life lost.").arg(namedMarkText(saved->mark, saved->proof.maker))};
        case ProofState::Found: {
            const QString result = namedMarkText(m_keeper.found().mark, ProofMaker::Bot);
            if (saved != nullptr)
                return {proven,
                        tr("%1. Save replaces the proof of round %2.").arg(result).arg(saved->proof.round.value())};
            return {proven, tr("%1, with no life lost. Not saved yet.").arg(result)};
        }
        case ProofState::PreparingReplay:
            return {proven, tr("Preparing the replay…")};
        case ProofState::NotProven:
            return {tr("Round %1 not proven").arg(round.value()),
                    tr("It may still be winnable. %1").arg(shortfallText(m_keeper.goal(), progress.shortfall))};
        case ProofState::Searching:
            break;
        }
        return {tr("Proving round %1…").arg(round.value()),
                progress.spent == 0 ? tr("Searching.") : shortfallText(m_keeper.goal(), progress.shortfall)};
    }

    bool isBusy() const {
        return m_keeper.state() == ProofState::Searching || m_keeper.state() == ProofState::PreparingReplay;
    }

    ProofKeeper& m_keeper;
    QAction* m_prove = makeAction(this, "prove", tr("P&rove"), {tr("F6")},
                                  tr("Searches for a clear with no life lost, or stops the search."));
    QAction* m_watch = makeAction(this, "watchProof", tr("&Watch Proof"), {tr("Shift+F6")},
                                  tr("Plays the proof as a replay. Esc returns."));
    QAction* m_save = makeAction(this, "saveProof", tr("&Save Proof in Level"), {tr("Ctrl+F6")},
                                 tr("The proof then travels with the level's file and its card."));
    const QList<QAction*> m_commands{m_prove, m_watch, m_save};
    QLabel* m_verdict = makeNamed<QLabel>("proofVerdict");
    QLabel* m_detail = makeParagraph("proofDetail");
    QProgressBar* m_progress = makeProgressLine("proofProgress", tr("Search for a proof"));
};

QWidget* installProofBar(EditorContext& editor, const std::function<void()>& reveal) {
    return new ProofBar(editor, reveal);
}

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
        auto* accept = makeNamed<QPushButton>("acceptPlaytest", tr("Save as Proof"));
        accept->setToolTip(m_save->toolTip());
        accept->setFocusPolicy(Qt::TabFocus);
        accept->setAutoDefault(true);
        QToolButton* dismiss =
            makeIconButton("dismissPlaytest", "close", tr("Not now"), tr("Not now. The Play menu can still save it."));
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
        return tr("%1, in place of the proof of round %2?").arg(offer).arg(saved->proof.round.value());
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

#include "proof_bar.moc"
