#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/words/goal_words.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>

namespace mw {
namespace {

constexpr std::array rushPaths{":/levels/rush-tide.yaml", ":/levels/rush-midway.yaml"};

/// A panel that lights up while it holds the keyboard. A click on it presses its first button.
class Showcase : public QWidget {
public:
    explicit Showcase(BoxParts parts) {
        makeColumn(this, parts, {10, 10, 10, 10}, 6);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(qApp, &QApplication::focusChanged, this, [this] { update(); });
    }

protected:
    void mousePressEvent(QMouseEvent*) override { findChild<QPushButton*>()->animateClick(); }

    void paintEvent(QPaintEvent*) override {
        const bool isChosen = isAncestorOf(QApplication::focusWidget());
        ScaledPainter painter(*this);
        painter.setPen(isChosen ? QPen(look::accent, 3) : QPen(look::frame, 1));
        painter.setBrush(look::panel);
        painter.drawRoundedRect(painter.room().adjusted(1.5, 1.5, -1.5, -1.5), 14, 14);
    }
};

/// Each maze of a campaign as the best medal that it has given.
class MedalTrail : public QWidget {
public:
    MedalTrail(const Profile& profile, const Campaign& campaign) {
        setFixedHeight(26);
        for (Round round = 1; round <= std::ssize(campaign.levels); ++round)
            m_mazes.push_back(profile.recordOf(campaign, round).medals);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const qreal pitch = width() / static_cast<qreal>(m_mazes.size());
        const qreal side = std::min<qreal>(pitch - 1, height());
        QRectF square((pitch - side) / 2, (height() - side) / 2, side, side);
        for (const Medals won : m_mazes) {
            paintMedal(painter, square,
                       won.fast         ? Medal::Fast
                       : won.noLifeLost ? Medal::NoLifeLost
                                        : Medal::Cleared,
                       won.cleared);
            square.translate(pitch, 0);
        }
    }

private:
    std::vector<Medals> m_mazes;
};

/// As high as the longest one in its window, so that the pictures are all of one size.
class Story : public QLabel {
public:
    explicit Story(const std::string& notes) : QLabel(QString::fromStdString(notes).simplified()) {
        setObjectName("story");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignTop);
    }

    int heightForWidth(int width) const override {
        int most = 0;
        for (const QLabel* story : window()->findChildren<QLabel*>("story"))
            most = std::max(most, story->QLabel::heightForWidth(width));
        return most;
    }
};

QWidget* pictureOf(const Level& level, const Profile& profile) {
    auto* picture = new LevelPreview(themeOrDefault(profile.settings().theme), level);
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return picture;
}

Showcase* campaignShowcase(const Arcade& arcade, Screen& screen, const LevelChoice& choice) {
    const Campaign& campaign = choice.course->campaign();
    arcade.profile.migrateProgress(campaign);
    const Round next = nextRoundOf(arcade.profile, campaign);
    const LevelChoice maze = mazesOf(choice)[next - 1];
    QBoxLayout* buttons = makeRow(nullptr, {});
    const auto addStart = [&](const char* name, const QString& text, Round round) {
        addActionButton(screen, *buttons, name, text, [&arcade, &screen, course = choice.course, round] {
            arcade.screens.close(screen, courseScreen(arcade, course, round));
        })->setAccessibleName(tr("%1: %2").arg(choice.title, text));
    };
    if (next > 1)
        addStart("nextMaze", tr("Play maze %1").arg(next.value()), next);
    addStart("start", next > 1 ? tr("From the start") : tr("Start"), 1);
    const Standing standing = standingOf(arcade.profile, choice);
    QLabel* medals = oneLineLabel(tr("%1 / %2").arg(standing.medalsWon).arg(standing.medalsOffered), "term");
    medals->setAccessibleName(standing.medalCount());
    return new Showcase({{pictureOf(*maze.level, arcade.profile), 1},
                         makeRow(nullptr, {{plainLabel(choice.title, "subfigure"), 1}, medals}),
                         new MedalTrail(arcade.profile, campaign),
                         new Story(campaign.notes),
                         plainLabel(tr("Next: %1").arg(maze.title), "term"),
                         buttons});
}

Showcase* rushShowcase(const Arcade& arcade, Screen& screen, const char* path) {
    const std::shared_ptr<const Course> course = *loadCourse(path);
    const Level& level = course->campaign().levels.front();
    const QString name = QString::fromStdString(level.name);
    const std::optional<Mark> authors = markToBeat(level, course->campaign().tableRoundFor(1));
    QWidget* table = makeBriefScores(screen, arcade.profile, rushBoard(level));
    table->setFixedSize(190, 230);
    table->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* buttons = makeRow(nullptr, {});
    addActionButton(screen, *buttons, "start", tr("Play %1").arg(name), [&arcade, course] {
        arcade.screens.push(new PlayScreen(arcade, RunSpec{{course, 1, freshSeed()}, RunKind::Rush}));
    });
    QLabel* story = plainLabel(QString::fromStdString(level.notes).simplified());
    story->setAlignment(Qt::AlignTop);
    story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* toBeat = plainLabel(authors ? tr("To beat: %1").arg(markText(*authors)) : "", "term");
    QBoxLayout* words = makeColumn(nullptr, {plainLabel(name, "subfigure"), toBeat, {story, 1}, buttons}, noMargins, 4);
    return new Showcase({{pictureOf(level, arcade.profile), 1}, makeRow(nullptr, {{words, 1}, table}, noMargins, 10)});
}

/// The heading, the showcases, and a row that starts with Back. Returns that row.
QBoxLayout* layOutGallery(Screen& screen, BoxPart beside, QBoxLayout* showcases) {
    screen.coverGame();
    QBoxLayout* bottom = makeRow(nullptr, {}, noMargins, 12);
    addActionButton(screen, *bottom, "back", tr("Back"), [&screen] { screen.goBack(); })->setFixedWidth(130);
    QBoxLayout* top =
        makeRow(nullptr, {plainLabel(screen.accessibleName(), "heading"), {Spring{1}}, beside}, {4, 0, 0, 0}, 12);
    makeColumn(&screen, {top, {showcases, 1}, bottom}, {16, 10, 16, 12}, 8);
    return bottom;
}

} // namespace

Screen* campaignGallery(const Arcade& arcade) {
    auto* screen = new Screen("campaignGallery", tr("Play"));
    QBoxLayout* showcases = makeRow(nullptr, {}, noMargins, 12);
    for (const LevelChoice& campaign : builtInChoices(arcade.builtIn))
        showcases->addWidget(campaignShowcase(arcade, *screen, campaign), 1);
    QLabel* help = plainLabel({}, "muted");
    help->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    OptionRow* difficulty = makeDifficultyRow(arcade.profile, help);
    difficulty->setValueWidth(150);
    difficulty->setFixedWidth(260);
    QBoxLayout* bottom = layOutGallery(*screen, {makeRow(nullptr, {{help, 1}, difficulty}), 9}, showcases);
    addActionButton(*screen, *bottom, "daily", tr("Daily maze: one for everyone, today"),
                    [&arcade] { arcade.screens.push(dailyScreen(arcade)); });
    addActionButton(*screen, *bottom, "endless", tr("Endless run: a new maze each round"),
                    [&arcade] { arcade.screens.push(endlessScreen(arcade)); });
    addArrowFocus(*screen, difficulty);
    return screen;
}

std::vector<ScoreBoard> builtInBoards(const Arcade& arcade) {
    std::vector<ScoreBoard> boards;
    for (const LevelChoice& campaign : builtInChoices(arcade.builtIn))
        boards.push_back(boardOf(campaign.course->campaign(), 1));
    for (const char* path : rushPaths)
        boards.push_back(rushBoard(loadFile(path)->levels.front().level));
    boards.insert(boards.end(), {endlessBoard(), dailyBoard(QDate::currentDate())});
    return boards;
}

Screen* rushGallery(const Arcade& arcade) {
    auto* screen = new Screen("rushGallery", tr("Rush"));
    QBoxLayout* showcases = makeRow(nullptr, {}, noMargins, 12);
    for (const char* path : rushPaths)
        showcases->addWidget(rushShowcase(arcade, *screen, path), 1);
    QLabel* rules = oneLineLabel(tr("Three minutes, one go. Reach the target, then push on."), "muted");
    layOutGallery(*screen, rules, showcases)->addStretch();
    addArrowFocus(*screen);
    return screen;
}

} // namespace mw
