#include "editor/page/features.h"

#include "editor/analysis/bot_charts.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/look.h"
#include "editor/ui/slow_work.h"
#include "engine/bots/people.h"
#include "engine/formats/files.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QAction>
#include <QFileDialog>
#include <QFrame>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>
#include <map>

namespace mw {
namespace {

/// Plain rectangles that never overlap, so that the line is evenly faint and quick to draw.
void paintWalkedTile(QPainter& painter, const QRect& box, Exits sides, const QColor& color) {
    const int inset = box.width() / 3;
    const QRect middle = box.adjusted(inset, inset, -inset, -inset);
    // In the order of Direction.
    const std::array arms{QRect(middle.left(), box.top(), middle.width(), inset),
                          QRect(box.left(), middle.top(), inset, middle.height()),
                          QRect(middle.left(), middle.bottom() + 1, middle.width(), inset),
                          QRect(middle.right() + 1, middle.top(), inset, middle.height())};
    painter.fillRect(middle, color);
    for (const Direction side : sides)
        painter.fillRect(arms[ordinal(side)], color);
}

qreal deathMarkRadius(const Viewport& viewport) {
    return std::max(5.0, viewport.tileSize * 0.6);
}

/// A cross for one death, and a number for more.
void paintDeathMark(QPainter& painter, QPointF center, qreal radius, int count, bool isOlder) {
    painter.setPen(QPen(look::desk, radius / 5));
    painter.setBrush(isOlder ? look::muted.darker(130) : look::error);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 4, Qt::SolidLine, Qt::RoundCap));
    if (count > 1)
        return painter.drawText(QRectF(center, center), Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
    for (const QPointF arm : {QPointF(0.38, 0.38), QPointF(0.38, -0.38)})
        painter.drawLine(center - arm * radius, center + arm * radius);
}

} // namespace

/// A line where players went, stronger where more did, and a cross where they lost a life.
class TrailOverlay : public Overlay {
public:
    explicit TrailOverlay(QColor color) : m_color(color) {}

    void paint(QPainter& painter, const CanvasScene& scene) override {
        if (trail.attempts == 0)
            return;
        const QRect tiles = tilesUnder(scene.exposed, sizeOf(trail.walked), scene.viewport);
        for (int y = tiles.top(); y <= tiles.bottom(); ++y)
            for (int x = tiles.left(); x <= tiles.right(); ++x)
                if (const Trail::Steps steps = trail.walked[{x, y}]; steps.visits > 0)
                    paintWalkedTile(painter, scene.viewport.rectOf(Cell{x, y}).toRect(), steps.sides,
                                    withAlpha(m_color, 0.15 + 0.4 * steps.visits / trail.attempts));
        // For each tile, how many deaths there are, and how many of them are older.
        std::map<Cell, std::pair<int, int>> marks;
        for (const Death& death : trail.deaths) {
            if (tiles.adjusted(-3, -3, 3, 3).contains(death.cell.x, death.cell.y)) {
                ++marks[death.cell].first;
                marks[death.cell].second += death.isOlder ? 1 : 0;
            }
        }
        const qreal radius = deathMarkRadius(scene.viewport);
        setBoldFont(painter, radius * 1.3);
        painter.setRenderHint(QPainter::Antialiasing);
        // Among many deaths, single ones are small, so that the worst places stand out.
        const qreal single = trail.deaths.size() > 20 ? 0.6 * radius : radius;
        for (const auto& [cell, counts] : marks)
            paintDeathMark(painter, scene.viewport.centerOf(cell), counts.first > 1 ? radius : single, counts.first,
                           counts.first == counts.second);
    }

    /// Those whose mark shows at this point of the canvas.
    std::vector<Death> deathsAt(QPointF point, const Viewport& viewport) const {
        const auto distance = [&](const Death& death) { return QLineF(point, viewport.centerOf(death.cell)).length(); };
        const auto nearest = std::ranges::min_element(trail.deaths, {}, distance);
        std::vector<Death> deaths;
        if (isShown && nearest != trail.deaths.end() && distance(*nearest) <= deathMarkRadius(viewport))
            std::ranges::copy_if(trail.deaths, std::back_inserter(deaths),
                                 [&](const Death& death) { return death.cell == nearest->cell; });
        return deaths;
    }

    Trail trail;

private:
    QColor m_color;
};

void installTrail(EditorContext& editor) {
    auto& overlay = editor.canvas.addOverlay<TrailOverlay>(OverlayDepth::Routes, look::accent);
    const Document& document = editor.document;
    QAction* show = editor.addLayerSwitch(overlay, "trail", tr("Show Last &Playtest"), tr("Ctrl+L"),
                                          tr("Draws where you went, and a cross where you were caught."));
    show->setChecked(true);
    const auto setTrail = [&editor, &overlay, show](Trail trail) {
        overlay.trail = std::move(trail);
        show->setEnabled(overlay.trail.walked.size() > 0);
        editor.canvas.update();
    };
    const auto clear = [setTrail] { setTrail({}); };
    clear();
    // The trail goes when another level takes the maze's place, or the maze is resized.
    QObject::connect(&document, &Document::replaced, &editor.canvas, clear);
    QObject::connect(&document.choice(), &Choice::levelChanged, &editor.canvas, clear);
    QObject::connect(&document, &Document::changed, &editor.canvas, [clear, show, &overlay, &document] {
        if (show->isEnabled() && sizeOf(overlay.trail.walked) != sizeOf(document.level().maze))
            clear();
    });
    QObject::connect(
        &editor, &EditorContext::playtestEnded, &editor.canvas, [setTrail, &document](const Timeline& run) {
            const Campaign& campaign = run.setup().course->campaign();
            Trail trail{{document.level().maze.width(), document.level().maze.height()}};
            for (const Attempt& attempt : attemptsIn(run))
                if (campaign.levels.size() == 1 || campaign.slotFor(attempt.round) == document.chosenLevel())
                    trail += attempt.trail;
            setTrail(std::move(trail));
        });
}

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
        const auto refreshSoon = [this] {
            if (!m_people.games().empty())
                m_pause.start();
        };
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
        const PeopleResults results = m_people.resultsOn(campaign, document.chosenLevel(), document.choice().round());
        m_marks.trail = results.trail;
        m_marks.isShown = m_show->isChecked();
        m_editor.canvas.update();

        constexpr qsizetype mostShown = 4;
        QStringList lines = isReading ? QStringList(tr("Reading replays…")) : news(campaign, results);
        m_news->setToolTip(Qt::convertFromPlainText(lines.join('\n')));
        if (lines.size() > mostShown)
            lines = lines.first(mostShown - 1) << tr("Point here for %1 more.").arg(lines.size() - mostShown + 1);
        m_news->setText(lines.join('\n'));
        m_progress->setVisible(isReading);
        m_show->setEnabled(!m_people.games().empty());
        setVisible(!lines.isEmpty());
        emit m_editor.peopleResultsChanged(results);
    }

    QStringList news(const Campaign& campaign, const PeopleResults& results) const {
        if (m_people.games().empty())
            return m_faults;
        QStringList sentences{peopleText(results)};
        if (!results.trail.deaths.empty())
            sentences << tr("Click a cross to watch.");
        if (std::ranges::any_of(results.trail.deaths, &Death::isOlder))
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
    /// Empty unless they are being read.
    QStringList m_paths;
    /// Of the latest reading.
    QStringList m_faults;
    /// Clicks take the deaths of one tile in turn.
    std::size_t m_clicks = 0;
    Delay m_pause{this, 150, [this] { m_editor.document.hasDraft() ? m_pause.start() : refresh(); }};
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

#include "trails.moc"
