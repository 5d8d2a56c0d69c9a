#include "editor/page/features.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/slow_work.h"
#include "engine/level/validate.h"
#include "engine/words/bot_words.h"
#include "engine/words/goal_words.h"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace mw {
namespace {

using NewProofs = std::map<Slot, std::string>;

/// Searches for each playable level whose proof does not hold in the round that it plays. Progress is in percent.
void proveEveryLevel(QPromise<NewProofs>& promise, const Campaign& campaign, Seed seed) {
    NewProofs proofs;
    for (Slot slot = 0; slot < campaign.levels.size() && !promise.isCanceled(); ++slot) {
        const Level& level = campaign.levels[slot];
        const TableRound round = firstRoundInSlot(level, slot);
        if (hasErrors(validate(level)) || checkSavedProof(level, round) == ProofStatus::Holds)
            continue;
        const auto keepGoing = [&](const SearchProgress& now) {
            const double done = static_cast<double>(slot.value()) + 1.0 * now.spent / defaultProofBudget;
            promise.setProgressValue(static_cast<int>(100 * done / campaign.levels.size()));
            return !promise.isCanceled();
        };
        if (const auto found =
                searchForGoodProof({*Board::from(level), round}, seed, defaultProofBudget, keepGoing).proof)
            proofs[slot] = proofText(level, *found);
    }
    promise.addResult(proofs);
}

/// The first level whose clear rate lies far below that of each level beside it.
std::optional<Slot> spikeAmong(const BotSurveys& levels) {
    constexpr double far = 0.3;
    for (std::size_t place = 0; place < levels.size() && levels.size() > 1; ++place) {
        const auto isFarEasier = [&](std::size_t other) {
            return other >= levels.size() ||
                   levels[other]->regular().clearRate() >= levels[place]->regular().clearRate() + far;
        };
        if (isFarEasier(place + 1) && (place == 0 || isFarEasier(place - 1)))
            return Slot(place);
    }
    return std::nullopt;
}

} // namespace

/// Checks what a careful author would, mends what it can, and offers the ways to share.
///
/// Object names: labels `publishErrors`, `publishProofs`, `publishCurve` and `publishNews`; fields `publishAuthor` and
/// `publishNotes`; buttons `showErrors`, `mend`, `tuneSpike`, `publishPage`, `publishCard`, `publishCode`,
/// `publishFile`.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    explicit PublishDialog(EditorContext& editor)
        : QDialog(&editor.window), m_editor(editor), m_document(editor.document) {
        setWindowTitle(tr("Publish"));
        m_author->setPlaceholderText(tr("Your name, which players will see"));
        m_author->setText(head().author.empty() ? ownAuthorName() : QString::fromStdString(head().author));
        m_notes->setPlaceholderText(tr("A line that tells players what awaits them"));
        m_notes->setPlainText(QString::fromStdString(head().notes));
        m_notes->setTabChangesFocus(true);
        m_notes->setFixedHeight(fontMetrics().lineSpacing() * 4);

        m_errorCheck = addCheck(tr("Errors"), makeParagraph("publishErrors"),
                                makeButton("showErrors", tr("&Show"), [this] { closeAndShow(m_faulty->front()); }));
        m_proofCheck =
            addCheck(tr("Proofs"), makeParagraph("publishProofs"), makeButton("mend", {}, [this] { proveOrCancel(); }));
        if (m_document.campaign().levels.size() > 1)
            m_curveCheck =
                addCheck(tr("Difficulty"), makeParagraph("publishCurve"), makeButton("tuneSpike", tr("&Tune…"), [this] {
                             closeAndShow(spikeAmong(m_editor.analyst.levels()).value_or(m_document.chosenLevel()));
                             QMetaObject::invokeMethod(&m_editor, &EditorContext::tunerWanted, Qt::QueuedConnection);
                         }));
        m_authorCheck = addCheck(tr("Author"), m_author);
        m_notesCheck = addCheck(tr("Notes"), m_notes);
        m_grid->setColumnStretch(2, 1);
        m_grid->setSpacing(10);
        makeColumn(this, {m_grid, m_progress, Spring{1}, m_news, makeOutputs()}, {16, 16, 16, 16}, 12);
        if (m_document.isCampaign())
            m_news->setText(tr("The page and the file carry every level. The card and the code carry level %1.")
                                .arg(m_document.chosenLevel().value() + 1));
        resize(620, m_document.isCampaign() ? 380 : 300);

        m_validating.onResult([this](const std::vector<Slot>& faulty) {
            m_faulty = faulty;
            refresh();
        });
        connect(&m_proving, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
        m_proving.onResult([this](const NewProofs& proofs) {
            m_isProving = false;
            writeChanges(proofs);
            refresh();
        });
        connect(m_author, &QLineEdit::textChanged, this, &PublishDialog::refresh);
        connect(m_notes, &QPlainTextEdit::textChanged, this, &PublishDialog::refresh);
        connect(&editor.proofs, &ProofKeeper::changed, this, &PublishDialog::refresh);
        connect(&editor.analyst, &Analyst::changed, this, &PublishDialog::refreshCurve);
        connect(&editor.sharing, &ShareController::reported, m_news, &QLabel::setText);
        connect(&editor.files, &FileController::reported, m_news, &QLabel::setText);
        // What was typed is not lost by closing.
        connect(this, &QDialog::finished, this, [this] {
            m_proving.drop();
            if (m_author->isModified() || m_notes->document()->isModified())
                writeChanges({});
        });
        m_validating.start([levels = m_document.campaign().levels](QPromise<std::vector<Slot>>& promise) {
            std::vector<Slot> faulty;
            for (Slot slot = 0; slot < levels.size() && !promise.isCanceled(); ++slot)
                if (hasErrors(validate(levels[slot])))
                    faulty.push_back(slot);
            promise.addResult(faulty);
        });
        m_author->setFocus();
        editor.analyst.resume();
        refresh();
    }

private:
    /// A line of the checklist.
    struct Check {
        QLabel* icon = nullptr;
        QLabel* text = nullptr;
        QPushButton* button = nullptr;
    };

    Check addCheck(const QString& title, QWidget* body, QPushButton* button = nullptr) {
        const Check check{new QLabel, qobject_cast<QLabel*>(body), button};
        const int row = m_grid->rowCount();
        auto* heading = new QLabel(title);
        heading->setStyleSheet("font-weight: bold");
        heading->setBuddy(body);
        m_grid->addWidget(check.icon, row, 0);
        m_grid->addWidget(heading, row, 1);
        m_grid->addWidget(body, row, 2, 1, button == nullptr ? 2 : 1);
        m_grid->setRowMinimumHeight(row, 34);
        if (button != nullptr)
            m_grid->addWidget(button, row, 3);
        return check;
    }

    QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = makeNamed<QPushButton>(name, text);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    }

    QLayout* makeOutputs() {
        QBoxLayout* row = makeRow(nullptr, {});
        const auto add = [&](const char* name, const QString& text, const std::function<void()>& share) {
            m_outputs << makeButton(name, text, [this, share] {
                writeChanges({});
                share();
            });
            row->addWidget(m_outputs.last());
        };
        if (m_editor.sharing.canExportWebPage())
            add("publishPage", tr("&Web Page…"), [this] { m_editor.sharing.exportWebPage(); });
        add("publishCard", tr("C&ard…"), [this] { m_editor.sharing.exportCard(); });
        add("publishCode", tr("Copy C&ode"), [this] { m_editor.sharing.copyCode(); });
        add("publishFile", tr("Save &File"), [this] { m_editor.files.save(); });
        row->addStretch();
        row->addWidget(makeButton("closePublish", tr("Close"), [this] { reject(); }));
        return row;
    }

    static void setIcon(const Check& check, const char* icon) { check.icon->setPixmap(namedIcon(icon).pixmap(18)); }

    void refresh() {
        const bool isFaulty = m_faulty && !m_faulty->empty();
        setIcon(m_errorCheck, !m_faulty ? "more" : isFaulty ? "error" : "passed");
        m_errorCheck.text->setText(!m_faulty  ? tr("Checking…")
                                   : isFaulty ? tr("Errors stop %1 from playing.").arg(levelsText(*m_faulty))
                                              : tr("None."));
        m_errorCheck.button->setVisible(isFaulty);
        setIcon(m_authorCheck, m_author->text().trimmed().isEmpty() ? "warning" : "passed");
        setIcon(m_notesCheck, m_notes->toPlainText().trimmed().isEmpty() ? "warning" : "passed");
        for (QPushButton* output : std::as_const(m_outputs))
            output->setEnabled(m_faulty && !isFaulty && !m_isProving);
        m_progress->setVisible(m_isProving);
        refreshProofs();
        refreshCurve();
    }

    void refreshProofs() {
        using enum SavedStatus::Kind;
        const ProofKeeper& proofs = m_editor.proofs;
        QStringList faults;
        if (const std::vector<Slot> stale = proofs.levelsWhere(Stale); !stale.empty())
            faults << tr("Stale in %1: the moves no longer clear.").arg(levelsText(stale));
        if (const std::vector<Slot> missing = proofs.levelsWhere(Missing); !missing.empty())
            faults << tr("None for %1, so there is no time to beat.").arg(levelsText(missing));
        const bool lacksProofs = !faults.isEmpty();
        const bool isChecking = !proofs.levelsWhere(Checking).empty();
        const SavedStatus first = proofs.statusOf(0);
        if (m_isProving)
            faults = QStringList{tr("A bot is searching for clears with no life lost…")};
        else if (lacksProofs && m_searches > 0)
            faults << tr("Another search tries other ways, or clear a playtest yourself.");
        else if (!lacksProofs && isChecking)
            faults << tr("Checking…");
        else if (!lacksProofs)
            faults << (m_document.isCampaign() ? tr("Every level is proven.")
                                               : tr("Proven. %1.").arg(namedMarkText(first.mark, first.maker)));
        m_proofCheck.text->setText(faults.join(' '));
        setIcon(m_proofCheck, m_isProving || isChecking ? "more" : lacksProofs ? "warning" : "passed");
        m_proofCheck.button->setText(m_isProving               ? tr("&Cancel")
                                     : m_document.isCampaign() ? tr("&Prove All")
                                                               : tr("&Prove"));
        // Enter takes the next step.
        QPushButton* next = lacksProofs ? m_proofCheck.button : m_outputs.first();
        if (!lacksProofs && m_proofCheck.button->hasFocus())
            next->setFocus();
        m_proofCheck.button->setVisible(lacksProofs);
        next->setDefault(true);
    }

    void refreshCurve() {
        if (m_curveCheck.text == nullptr)
            return;
        const BotSurveys& levels = m_editor.analyst.levels();
        const bool isFaulty = m_faulty && !m_faulty->empty();
        const bool isKnown = !isFaulty && !levels.empty() && std::ranges::all_of(levels, &BotSurvey::isDone);
        const std::optional<Slot> spike = isKnown ? spikeAmong(levels) : std::nullopt;
        QString text =
            isFaulty ? tr("Measured once there are no errors.") : tr("The regular bot is playing each level…");
        if (spike)
            text = tr("Level %1 is far harder than its neighbors: the regular bot clears %2 of its games.")
                       .arg(spike->value() + 1)
                       .arg(percentText(levels[*spike]->regular().clearRate()));
        else if (isKnown)
            text = tr("No level is far harder than its neighbors.");
        m_curveCheck.text->setText(text);
        setIcon(m_curveCheck, !isKnown ? "more" : spike ? "warning" : "passed");
        m_curveCheck.button->setVisible(spike.has_value());
    }

    void proveOrCancel() {
        m_isProving = !m_isProving;
        m_proving.drop();
        m_progress->setValue(0);
        // A second search with the same seed would only fail in the same way.
        if (m_isProving)
            m_proving.start([campaign = m_document.campaign(), seed = ++m_searches](QPromise<NewProofs>& promise) {
                proveEveryLevel(promise, campaign, seed);
            });
        refresh();
    }

    /// Writes these, the author and the notes, as one undo step.
    void writeChanges(const NewProofs& proofs) {
        if (m_author->isModified())
            setOwnAuthorName(m_author->text().trimmed());
        Campaign wanted = m_document.campaign();
        // The file may have been reloaded during the search.
        for (const auto& [slot, proof] : proofs)
            if (slot < wanted.levels.size())
                wanted.levels[slot].proof = proof;
        const auto sign = [this](auto& work) {
            work.author = m_author->text().trimmed().toStdString();
            if (m_notes->document()->isModified())
                work.notes = m_notes->toPlainText().toStdString();
        };
        m_document.isCampaign() ? sign(wanted) : sign(wanted.levels.front());
        m_document.rewrite([&](const LevelText& text) { return text.withCampaign(wanted); }, tr("Publish"));
    }

    void closeAndShow(Slot slot) {
        reject();
        m_document.chooseLevel(slot);
    }

    /// The name, author and notes of the campaign, or of a single level.
    Campaign head() const {
        const Level& level = m_document.level();
        return m_document.isCampaign() ? m_document.campaign() : Campaign{level.name, {}, level.author, level.notes};
    }

    EditorContext& m_editor;
    Document& m_document;
    QGridLayout* m_grid = new QGridLayout;
    QLineEdit* m_author = makeNamed<QLineEdit>("publishAuthor");
    QPlainTextEdit* m_notes = makeNamed<QPlainTextEdit>("publishNotes");
    QProgressBar* m_progress = makeProgressLine("publishProgress", tr("Search for proofs"));
    QLabel* m_news = makeParagraph("publishNews");
    Check m_errorCheck, m_proofCheck, m_curveCheck, m_authorCheck, m_notesCheck;
    QList<QPushButton*> m_outputs;

    /// The levels with errors, once they are known.
    std::optional<std::vector<Slot>> m_faulty;
    Seed m_searches = 0;
    bool m_isProving = false;
    BackgroundJob<std::vector<Slot>> m_validating;
    BackgroundJob<NewProofs> m_proving;
};

void showPublishDialog(EditorContext& editor) {
    if (editor.sharing.isShareable())
        PublishDialog(editor).exec();
}

} // namespace mw

#include "publish_dialog.moc"
