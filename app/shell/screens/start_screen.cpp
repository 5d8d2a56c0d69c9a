#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"
#include "engine/words/novelties.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace mw {
namespace {

/// The plain mazes of earlier releases count too.
bool hasPlayedDaily(const Profile& profile, QDate day) {
    return profile.best(dailyBoard(day).key) > 0 || profile.best(plainDailyBoard(day).key) > 0;
}

QString streakInWords(int days) {
    return days == 0 ? tr("No streak yet") : tr("%1-day streak").arg(days);
}

constexpr int leastHeightForScores = 660;

/// Makes its mazes on another thread. Start has the keyboard, and waits for them if it must.
class StartScreen : public Screen {
public:
    using Make = std::function<std::optional<RunSpec>(const std::function<bool()>& keepGoing)>;

    StartScreen(const Arcade& arcade, const QString& heading, const QString& line, const ScoreBoard& board)
        : Screen("startScreen", heading), m_arcade(arcade),
          m_preview(new LevelPreview(themeOrDefault(arcade.profile.settings().theme))),
          m_table(makeBriefScores(*this, arcade.profile, board)) {
        m_progress->setRange(0, 0);
        m_name->setObjectName("mazeName");
        m_side =
            layOutAsPage(340, makeColumn(nullptr, {{m_preview, 1}, m_progress, m_name, m_goal}, {16, 16, 16, 16}, 4));
        m_side->addWidget(plainLabel(heading, "heading"));
        m_side->addWidget(plainLabel(line, "muted"));
        m_side->addStretch(1);
        m_side->addWidget(m_table, 24);
        m_side->addStretch(1);
        connect(&m_job, &QFutureWatcherBase::resultReadyAt, this, [this] { showMade(m_job.result()); });
    }

    QBoxLayout& side() { return *m_side; }

    void make(const Make& mazes) {
        m_spec.reset();
        m_progress->show();
        m_name->setText(mw::tr("Building the maze…"));
        m_goal->clear();
        m_job.start([mazes](QPromise<RunSpec>& promise) {
            if (const std::optional<RunSpec> spec = mazes([&] { return !promise.isCanceled(); }))
                promise.addResult(*spec);
        });
    }

    void addStart() {
        m_side->addStretch(1);
        addMenuButton(*this, *m_side, "start", mw::tr("Start"), [this] { start(); });
    }

    void addBack() {
        addMenuButton(*this, *m_side, "back", mw::tr("Back"), [this] { goBack(); });
        addArrowFocus(*this);
    }

    void start() {
        m_startsWhenMade = !m_spec;
        if (!m_spec)
            return;
        if (m_spec->kind == RunKind::Daily)
            return m_arcade.screens.push(new PlayScreen(m_arcade, *m_spec));
        m_spec->difficulty = m_arcade.profile.settings().difficulty;
        m_arcade.screens.close(*this, new PlayScreen(m_arcade, *m_spec));
    }

protected:
    void resizeEvent(QResizeEvent*) override { m_table->setVisible(height() >= leastHeightForScores); }

    /// A digit starts a new seed, wherever the keyboard is.
    void keyPressEvent(QKeyEvent* event) override {
        auto* field = findChild<QLineEdit*>();
        if (field == nullptr || field->hasFocus() || event->key() < Qt::Key_0 || event->key() > Qt::Key_9)
            return Screen::keyPressEvent(event);
        field->setFocus();
        field->setText(QString::number(event->key() - Qt::Key_0));
    }

private:
    void showMade(const RunSpec& spec) {
        m_spec = spec;
        const Level& first = spec.campaign().levels.front();
        m_preview->setLevel(first);
        m_name->setText(QString::fromStdString(first.name));
        m_goal->setText(goalLessonOf(spec.campaign(), 1).title);
        m_progress->hide();
        if (m_startsWhenMade && isVisible())
            start();
    }

    const Arcade& m_arcade;
    LevelPreview* m_preview;
    QWidget* m_table;
    QProgressBar* m_progress = makeNamed<QProgressBar>("making");
    QLabel* m_name = centeredLabel({}, "subfigure");
    QLabel* m_goal = centeredLabel({}, "prompt");
    QBoxLayout* m_side = nullptr;
    BackgroundJob<RunSpec> m_job;
    std::optional<RunSpec> m_spec;
    bool m_startsWhenMade = false;
};

/// The seven days up to `today`. Each lights up once it has a score.
QBoxLayout* makeWeek(Screen& screen, const Profile& profile, QDate today) {
    QBoxLayout* week = makeRow(nullptr, {}, {0, 4, 0, 8}, 5);
    for (QDate day = today.addDays(-6); day <= today; day = day.addDays(1)) {
        QLabel* label = centeredLabel(QLocale().dayName(day.dayOfWeek(), QLocale::ShortFormat).left(2), "day");
        label->setFixedHeight(38);
        week->addWidget(label, 1);
        QObject::connect(&screen, &Screen::cameToTop, label, [&profile, label, day] {
            setRole(*label, hasPlayedDaily(profile, day) ? "playedDay" : "day");
        });
    }
    return week;
}

} // namespace

int dailyStreak(const Profile& profile, QDate today) {
    int days = hasPlayedDaily(profile, today) ? 1 : 0;
    for (QDate day = today.addDays(-1); hasPlayedDaily(profile, day); day = day.addDays(-1))
        ++days;
    return days;
}

QString dailyResultOf(const Profile& profile, QDate day) {
    const std::vector<ScoreEntry> scores = profile.scores(dailyBoard(day).key);
    if (scores.empty())
        return {};
    const ScoreEntry& best = scores.front();
    QString points = tr("%1 points, round %2").arg(numberText(best.score)).arg(best.round.value());
    if (best.speedPercent != Settings{}.speedPercent)
        points = tr("%1, at %2% speed").arg(points).arg(best.speedPercent);
    const QString heading = tr("Mazewright daily maze, %1").arg(day.toString(Qt::ISODate));
    return QStringList{heading, points, streakInWords(dailyStreak(profile, day))}.join('\n');
}

Screen* dailyScreen(const Arcade& arcade) {
    const QDate today = QDate::currentDate();
    const Profile& profile = arcade.profile;
    auto* screen = new StartScreen(
        arcade, tr("Daily maze"),
        tr("%1. Everyone gets the same maze today, on Normal.").arg(QLocale().toString(today)), dailyBoard(today));
    QLabel* streak = plainLabel({}, "subfigure");
    QLabel* result = plainLabel({}, "rules");
    streak->setObjectName("streak");
    screen->side().addLayout(makeColumn(nullptr, {streak, makeWeek(*screen, profile, today), result}));
    screen->addStart();
    QPushButton* copy = addMenuButton(*screen, screen->side(), "copyResult", tr("Copy your result"), [=, &profile] {
        QApplication::clipboard()->setText(dailyResultOf(profile, today));
        result->setText(tr("Copied. Paste it to your friends."));
    });
    screen->addBack();
    QObject::connect(screen, &Screen::cameToTop, screen, [=, &profile] {
        const QString text = dailyResultOf(profile, today);
        streak->setText(streakInWords(dailyStreak(profile, today)));
        result->setText(text.isEmpty() ? tr("Set a score today, and have a result to share.") : text);
        copy->setVisible(!text.isEmpty());
    });
    screen->make(
        [today](const std::function<bool()>& keepGoing) { return RunSpec::daily(dailySeedOf(today), keepGoing); });
    return screen;
}

Screen* endlessScreen(const Arcade& arcade) {
    // Short enough to tell a friend.
    constexpr Seed offeredSeeds = 1'000'000;
    auto* screen = new StartScreen(
        arcade, tr("Endless run"),
        tr("A new maze each round. The same seed gives the same mazes: type one to repeat a run."), endlessBoard());
    auto* field = makeNamed<QLineEdit>("seed", QString::number(freshSeed() % offeredSeeds));
    field->setAccessibleName(tr("Seed"));
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText(field->text());
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), field));
    auto* kinds = makeNamed<OptionRow>("generator", tr("Mazes"), QStringList{tr("Plain"), tr("Varied")},
                                       static_cast<int>(Generator::Varied));
    QLabel* help = plainLabel({}, "muted");
    help->setContentsMargins(14, 0, 0, 0);
    OptionRow* difficulty = makeDifficultyRow(arcade.profile, help);
    for (OptionRow* row : {kinds, difficulty})
        row->setValueWidth(170);
    QBoxLayout* seedRow = makeRow(nullptr, {{plainLabel(tr("Seed"), "option"), 2}, {field, 3}}, {14, 0, 8, 0});
    screen->side().addLayout(makeColumn(nullptr, {seedRow, kinds, difficulty, help}));
    screen->addStart();
    screen->addBack();

    const auto make = [=] {
        const Seed seed = (field->text().isEmpty() ? field->placeholderText() : field->text()).toULongLong();
        screen->make([seed, generator = static_cast<Generator>(kinds->chosenIndex())](const std::function<bool()>&) {
            return RunSpec::endless(seed, Difficulty::Normal, generator);
        });
    };
    QObject::connect(field, &QLineEdit::textChanged, screen, make);
    QObject::connect(kinds, &OptionRow::chosen, screen, make);
    QObject::connect(field, &QLineEdit::returnPressed, screen, &StartScreen::start);
    make();
    return screen;
}

} // namespace mw
