#include "editor/page/features.h"

#include "editor/analysis/bot_table.h"
#include "editor/canvas/overlays/trail_overlay.h"
#include "editor/ui/background_job.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "engine/bots/people.h"
#include "engine/formats/files.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/render/user_text.h"

#include <QFileDialog>
#include <QFrame>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QMouseEvent>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace mw {
namespace {

QString faultLine(const QString& path, const QString& cause) {
    return isolated(QFileInfo(path).fileName()) + ": " + cause;
}

} // namespace

/// Takes in friends' replays, marks them on the maze, and says under it what they hold for the chosen level.
///
/// Object names: label `peopleNews`; actions `addReplays`, `showPeople` and `forgetReplays`.
class PeopleBar : public QFrame {
    Q_OBJECT

public:
    explicit PeopleBar(EditorContext& editor)
        : m_editor(editor), m_marks(editor.canvas.addOverlay<TrailOverlay>(OverlayDepth::Routes, peopleColor)) {
        setObjectName("peopleBar");
        m_show =
            addCommand(editor.menus.view, "showPeople", tr("Show Friends' Replays"), {},
                       tr("Draws their routes and deaths. Turn it off to paint under a cross."), [this] { refresh(); });
        m_show->setIconText(tr("Marks"));
        m_show->setCheckable(true);
        m_show->setEnabled(false);
        QAction* forgetAll =
            makeAction(this, "forgetReplays", tr("Forget"), {},
                       tr("Takes the replays out of the editor. Their files stay."), [this] { forget(); });
        m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_progress->setAccessibleName(tr("Reading replays"));
        m_progress->setFormat(tr("%v of %m files"));
        makeColumn(this,
                   {m_news, makeRow(nullptr, {{m_progress, 9}, Spring{1}, makeChip(m_show), makeChip(forgetAll)},
                                    noMargins, 4)},
                   {10, 4, 4, 4}, 2);
        editor.addUnderCanvas(this);
        hide();

        editor.canvas.installEventFilter(this);
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        const auto refreshSoon = [this] {
            if (!m_people.games().empty())
                m_pause.start();
        };
        connect(&m_pause, &QTimer::timeout, this,
                [this] { m_editor.document.hasDraft() ? m_pause.start() : refresh(); });
        connect(&editor, &EditorContext::replaysDropped, this, &PeopleBar::read);
        connect(&editor.document, &Document::changed, this, refreshSoon);
        connect(&editor.document.choice(), &Choice::roundChanged, this, refreshSoon);
        connect(&editor.document.choice(), &Choice::levelChanged, this, &PeopleBar::refresh);
        connect(&m_reader, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
        connect(&m_reader, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
        m_reader.onResult([this](const ReadFile& file) {
            if (file)
                m_people.add(*file);
            else
                m_faults << faultLine(file.error().file, file.error().cause);
        });
        connect(&m_reader, &QFutureWatcherBase::finished, this, [this] {
            if (m_paths.isEmpty() || !m_reader.isFinished())
                return;
            m_paths.clear();
            refresh();
            emit m_editor.replaysRead();
        });
    }

    /// Files, and folders of them.
    void read(const QStringList& paths) {
        if (paths.isEmpty())
            return;
        // A reading that is under way begins again, with these files too.
        m_paths += paths;
        m_faults.clear();
        m_show->setChecked(true);
        m_reader.start([wanted = m_paths](QPromise<ReadFile>& promise) {
            const auto keepGoing = [&] { return !promise.isCanceled(); };
            const QStringList files = replayFilesIn(wanted);
            promise.setProgressRange(0, static_cast<int>(files.size()));
            for (int done = 0; done < files.size() && keepGoing(); promise.setProgressValue(++done)) {
                auto games = loadGames(files[done], keepGoing);
                promise.addResult(games ? ReadFile(playedGames(files[done].toStdString(), std::move(*games), keepGoing))
                                        : ReadFile(games.error()));
            }
        });
        refresh();
    }

protected:
    /// Takes the clicks on a death's mark away from the tools.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if ((event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress) || isHidden())
            return false;
        Canvas& canvas = m_editor.canvas;
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const std::vector<Death> deaths = m_marks.deathsAt(mouse.position(), canvas.viewport());
        // Any other cursor is a pan's.
        const Qt::CursorShape shape = canvas.cursor().shape();
        if (shape != Qt::CrossCursor && shape != Qt::PointingHandCursor)
            return false;
        if (mouse.buttons() == Qt::NoButton)
            canvas.setCursor(deaths.empty() ? Qt::CrossCursor : Qt::PointingHandCursor);
        if (deaths.empty() || mouse.button() != Qt::LeftButton)
            return false;
        constexpr Ticks leadIn = 4 * ticksPerSecond;
        const Death& death = deaths[m_clicks++ % deaths.size()];
        emit m_editor.watchRequested(m_people.games()[death.game]->timeline, std::max(death.tick - leadIn, 0));
        return true;
    }

private:
    using ReadFile = Result<PlayedGames, FileError>;

    void forget() {
        m_paths.clear();
        m_reader.drop();
        m_people = {};
        m_faults.clear();
        refresh();
    }

    void refresh() {
        const bool isReading = !m_paths.isEmpty();
        if (isHidden() && !isReading)
            return;
        const Document& document = m_editor.document;
        const Campaign campaign = document.campaign();
        m_results = m_people.resultsOn(campaign, document.chosenLevel(), document.choice().round());
        m_marks.trail = m_results.trail;
        m_marks.isShown = m_show->isChecked();
        m_editor.canvas.update();

        constexpr qsizetype mostShown = 4;
        QStringList lines = isReading ? QStringList(tr("Reading replays…")) : news(campaign);
        m_news->setToolTip(Qt::convertFromPlainText(lines.join('\n')));
        if (lines.size() > mostShown)
            lines = lines.first(mostShown - 1) << tr("Point here for %1 more.").arg(lines.size() - mostShown + 1);
        m_news->setText(lines.join('\n'));
        m_progress->setVisible(isReading);
        m_show->setEnabled(!m_people.games().empty());
        setVisible(!lines.isEmpty());
        emit m_editor.peopleResultsChanged(m_results);
    }

    QStringList news(const Campaign& campaign) const {
        if (m_people.games().empty())
            return m_faults;
        QStringList sentences{peopleText(m_results)};
        if (!m_results.trail.deaths.empty())
            sentences << tr("Click a cross to watch.");
        if (std::ranges::any_of(m_results.trail.deaths, &Death::isOlder))
            sentences << tr("Gray ones are older.");
        QStringList lines = QStringList(sentences.join(' ')) + m_faults;
        for (const std::string& file : m_people.strangersTo(campaign))
            lines << faultLine(QString::fromStdString(file),
                               tr("This is a replay of other levels. File > Open plays it."));
        return lines;
    }

    EditorContext& m_editor;
    TrailOverlay& m_marks;
    QLabel* m_news = makeParagraph("peopleNews");
    QProgressBar* m_progress = new QProgressBar;
    QAction* m_show = nullptr;
    People m_people;
    PeopleResults m_results;
    /// Empty unless they are being read.
    QStringList m_paths;
    /// Of the latest reading.
    QStringList m_faults;
    /// Clicks take the deaths of one tile in turn.
    std::size_t m_clicks = 0;
    QTimer m_pause;
    BackgroundJob<ReadFile> m_reader;
};

QAction* installPeopleBar(EditorContext& editor) {
    auto* bar = new PeopleBar(editor);
    editor.menus.play.addSeparator();
    const auto ask = [bar] {
        bar->read(QFileDialog::getOpenFileNames(bar, tr("Learn from Friends' Replays"), lastLevelFolder(),
                                                tr("Replays (*.mwreplay)")));
    };
    QAction* choose =
        addCommand(editor.menus.play, "addReplays", tr("Learn from &Friends' Replays…"), {},
                   tr("Shows where people went and lost their lives. You can also drop replays on the editor."), ask);
    choose->setIconText(tr("Add replays…"));
    return choose;
}

} // namespace mw

#include "people_bar.moc"
