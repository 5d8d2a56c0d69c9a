#include "app/shell/run/run_cards.h"

#include "app/play/input/seats.h"
#include "app/shell/key_hints.h"
#include "app/shell/run/run_names.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/seats/seat_row.h"
#include "app/shell/store/profile.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/user_text.h"
#include "engine/run/run.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"
#include "engine/words/time_text.h"

#include <QBasicTimer>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr int runCardWidth = 600;
constexpr int runCardInside = runCardWidth - 60;
constexpr int noveltySide = 44;

/// As high as its content, while there is room.
class FittedScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override { return {widget()->maximumWidth(), widget()->heightForWidth(runCardInside)}; }
    QSize minimumSizeHint() const override { return {}; }
};

class ConfettiCard : public CardScreen {
public:
    ConfettiCard(const QString& heading, bool isStill, const QColor& color)
        : CardScreen(heading, runCardWidth), m_isStill(isStill), m_color(color) {}

protected:
    void showEvent(QShowEvent*) override {
        m_age.start();
        if (!m_isStill)
            m_frames.start(33, this);
    }
    void hideEvent(QHideEvent*) override { m_frames.stop(); }
    void timerEvent(QTimerEvent*) override { update(); }

    void paintEvent(QPaintEvent* event) override {
        CardScreen::paintEvent(event);
        constexpr std::array colors{look::accent, look::success, look::error, look::warning, QColor(0x6c, 0xb8, 0xff)};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        // The same pieces at every paint, each falling at its own pace.
        const double seconds = m_isStill ? 0 : static_cast<double>(m_age.elapsed()) / 1000;
        QRandomGenerator random(1);
        for (std::size_t piece = 0; piece < 200; ++piece) {
            const double across = random.generateDouble();
            const double pace = 0.5 + random.generateDouble();
            const double down = std::fmod(random.generateDouble() + seconds * pace / 7, 1) * 1.1 - 0.05;
            const double size = pace * height() / 110;
            painter.resetTransform();
            painter.translate(across * width() + std::sin(seconds * 2 + across * 50) * size * 2, down * height());
            painter.rotate(random.bounded(180) + seconds * 160 * (pace - 1));
            painter.setBrush(piece % 2 == 0 ? m_color : colors[piece % colors.size()]);
            painter.drawRoundedRect(QRectF(-size, -size / 2, 2 * size, size), 1.5, 1.5);
        }
    }

private:
    bool m_isStill;
    QColor m_color;
    QElapsedTimer m_age;
    QBasicTimer m_frames;
};

QLabel* centeredLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// A user's name for something, short enough for two lines of a heading.
QString cardName(const std::string& name, const QString& otherwise) {
    constexpr int longest = 48;
    const QString line = QString::fromStdString(name).simplified();
    return line.isEmpty() ? otherwise : isolated(line.size() > longest ? line.left(longest) + QChar(0x2026) : line);
}

QWidget* noveltyRow(const Novelty& novelty, const Theme& theme) {
    auto* row = new QFrame;
    row->setProperty("role", "tile");
    QLabel* icon = centeredLabel("!", "subfigure");
    icon->setFixedSize(noveltySide, noveltySide);
    if (const auto* sprite = std::get_if<Sprite>(&novelty.picture))
        icon->setPixmap(QPixmap::fromImage(spriteImage(*sprite, theme, noveltySide, icon->devicePixelRatio())));
    else if (const auto* tile = std::get_if<Tile>(&novelty.picture))
        icon->setPixmap(tileIcon(*tile).pixmap(noveltySide));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel(novelty.title, "term"));
    words->addWidget(plainLabel(novelty.text, "rules"));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->setSpacing(12);
    layout->addWidget(icon);
    layout->addLayout(words, 1);
    return row;
}

/// Figures side by side, each over its caption.
void addFigureTiles(CardScreen& card, const std::vector<std::array<QString, 2>>& figures) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 6);
    for (const auto& [figure, caption] : figures) {
        auto* tile = new QFrame;
        tile->setProperty("role", "tile");
        auto* column = new QVBoxLayout(tile);
        column->setSpacing(0);
        column->addWidget(centeredLabel(figure, "subfigure"));
        column->addWidget(centeredLabel(caption, "muted"));
        row->addWidget(tile, 1);
    }
    card.body().addLayout(row);
}

std::array<QString, 2> countTile(int count, const QString& one, const QString& other) {
    return {QLocale().toString(count), count == 1 ? one : other};
}

void addDeeds(CardScreen& card, const Run& run, const std::vector<RoundResult>& mazes) {
    std::vector<SeatRow::Entry> entries(run.state().playerCount);
    for (std::size_t seat = 0; seat < entries.size(); ++seat) {
        const auto sumOf = [&](auto Deeds::* deed) {
            int sum = 0;
            for (const RoundResult& maze : mazes)
                sum += maze.deeds[seat].*deed;
            return QLocale().toString(sum);
        };
        const std::optional<Skill> bot = run.spec().bots[seat];
        entries[seat] = {.headline = bot ? controllerName(Controller::ofBot(*bot)) : mw::tr("Player"),
                         .figures = {{mw::tr("Dots"), sumOf(&Deeds::dots)},
                                     {mw::tr("Ghosts"), sumOf(&Deeds::ghosts)},
                                     {mw::tr("Rescues"), sumOf(&Deeds::rescues)},
                                     {mw::tr("Falls"), sumOf(&Deeds::falls)}}};
    }
    card.body().setContentsMargins(24, 8, 24, 8);
    card.body().addWidget(new SeatRow(std::move(entries)));
}

/// `words` are for a better time, a worse one, a better score and a worse one.
QString marginText(Mark gap, const std::array<QString, 4>& words) {
    return words[(gap.isScore ? 2 : 0) + (gap.merit() > 0 ? 0 : 1)].arg(gapText(gap, 2));
}

/// By how much the clear beat or missed the mark to beat and the player's best, or why it was not judged.
QString raceVerdict(const Run& run) {
    if (run.winsMedals() && run.progress().isMazeSlowed)
        return mw::tr("A slowed game wins no star and sets no record.");
    if (run.winsMedals() && run.spec().difficulty == Difficulty::Relaxed)
        return mw::tr("Relaxed wins the first medal only.");
    std::optional<Mark> author = run.markToBeat();
    if (run.race() != nullptr && run.race()->who() == Rival::Author)
        author = run.race()->finish();
    QStringList lines;
    if (author)
        lines << marginText(run.mark() - *author,
                            {mw::tr("%1 under the time to beat"), mw::tr("%1 over the time to beat"),
                             mw::tr("%1 over the score to beat"), mw::tr("%1 under the score to beat")});
    if (const std::optional<Mark> best = run.outcome().before.best; best && run.spec().difficulty != Difficulty::Hard)
        lines << marginText(run.mark() - *best, {mw::tr("%1 faster than your best"), mw::tr("%1 slower than your best"),
                                                 mw::tr("%1 more than your best"), mw::tr("%1 less than your best")});
    return lines.join(" · ");
}

} // namespace

WaitingCard::WaitingCard(const QString& above, const QString& heading, int width) : CardScreen(heading, width) {
    setFocusPolicy(Qt::StrongFocus);
    body().insertWidget(0, centeredLabel(above, "term"));
}

void WaitingCard::addScrolling(QWidget* content, int width) {
    content->setMaximumWidth(width);
    m_scroll = new FittedScrollArea;
    addScrollArea(m_scroll, content);
}

void WaitingCard::addPrompt(const QString& text) {
    QLabel* prompt = centeredLabel(text, "prompt");
    prompt->setContentsMargins(0, 10, 0, 0);
    body().addWidget(prompt);
    setPrompt(prompt);
}

void WaitingCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    // Shift, Alt, the function keys and the like are on their way to something else.
    const bool isCommand = key >= Qt::Key_Shift || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (m_scroll != nullptr && m_scroll->verticalScrollBar()->maximum() > 0 &&
        (key == Qt::Key_Up || key == Qt::Key_Down))
        m_scroll->verticalScrollBar()->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderPageStepSub
                                                                       : QScrollBar::SliderPageStepAdd);
    else if (key == Qt::Key_Escape || isCommand)
        CardScreen::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit passed();
}

void WaitingCard::mousePressEvent(QMouseEvent*) {
    if (!isGuarded())
        emit passed();
}

CardScreen* confettiCard(const QString& heading, const Settings& settings, const QColor& color) {
    return new ConfettiCard(heading, settings.reduceMotion || settings.noFlash, color);
}

WaitingCard* mazeCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const Level& level = run.level();
    const Round round = run.state().round;
    const int count = static_cast<int>(campaign.levels.size());
    const bool isCounted = run.kind() != RunKind::Endless && count > 1 && round <= count;
    auto* card =
        new WaitingCard(isCounted ? mw::tr("Maze %1 of %2").arg(round).arg(count) : mw::tr("Round %1").arg(round),
                        cardName(level.name, mw::tr("Get ready")), runCardWidth);
    card->setObjectName("mazeCard");

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    if (const QString note = QString::fromStdString(level.notes).trimmed(); !note.isEmpty()) {
        QLabel* label = centeredLabel(isolated(note), "option");
        label->setContentsMargins(0, 0, 0, 8);
        column->addWidget(label);
    }
    const Theme theme = themeOrDefault(profile.settings().theme).withColorsOf(level);
    // As it is played, since the difficulty may change the clock.
    const Campaign& played = run.timeline().setup().course->campaign();
    std::vector<Novelty> lessons = noveltiesOf(played, run.spec().game.round, round);
    lessons.insert(lessons.begin(), goalLessonOf(played, round));
    for (const Novelty& lesson : lessons)
        column->addWidget(noveltyRow(lesson, theme));
    card->addScrolling(content, runCardInside + 2);
    card->addPrompt(mw::tr("Press any key to start"));
    return card;
}

WaitingCard* tallyCard(const Run& run, const Profile& profile) {
    const RoundResult& result = run.result();
    const QLocale locale;
    auto* card = new WaitingCard(cardName(run.level().name, mw::tr("Round %1").arg(result.round)),
                                 wordsOf(gaugeOf(run.stage(), run.state())).cheer, runCardWidth);
    card->setObjectName("tallyCard");
    const bool isBestTime = run.outcome().isBest && !run.mark().isScore;
    card->addText("+" + locale.toString(qlonglong{result.score}), "figure");
    addFigureTiles(*card, {{formatTime(result.time), isBestTime ? mw::tr("Your best time!") : mw::tr("Time")},
                           countTile(result.ghostsEaten, mw::tr("Ghost"), mw::tr("Ghosts")),
                           {locale.toString(result.fruitEaten), mw::tr("Fruit")}});
    if (run.spec().isTogether())
        addDeeds(*card, run, {result});
    if (const QString verdict = raceVerdict(run); !verdict.isEmpty())
        card->addText(verdict, "rules");
    if (run.winsMedals()) {
        const Campaign& campaign = run.spec().campaign();
        auto* medals = new MedalRow(64);
        medals->setMarkToBeat(markToBeat(run.level(), campaign.tableRoundFor(result.round)));
        medals->setMedals(profile.recordOf(campaign, result.round).medals, run.outcome().won);
        card->body().addWidget(medals);
    }
    card->addPrompt(
        run.isOnFirstMaze()
            ? mw::tr("Press any key to go on, or %1 to try again").arg(keyName(retryKeyOf(profile.settings())))
            : mw::tr("Press any key to go on"));
    card->guardKeys();
    return card;
}

CardScreen* endingCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.spec().campaign();
    const RoundResult total = run.total();
    const QLocale locale;
    CardScreen* card = confettiCard(mw::tr("You won!"), profile.settings(), look::accent);
    card->setObjectName("endingScreen");
    card->addText(cardName(campaign.name, mw::tr("The last maze is cleared")), "term");
    card->addText(locale.toString(qlonglong{run.state().score}), "figure");
    std::vector<std::array<QString, 2>> effort{{formatTime(total.time), mw::tr("Time")},
                                               countTile(total.deaths, mw::tr("Life lost"), mw::tr("Lives lost"))};
    if (campaign.levels.size() > 1 || run.progress().continues > 0)
        effort.push_back(countTile(run.progress().continues, mw::tr("Continue"), mw::tr("Continues")));
    addFigureTiles(*card, effort);
    std::vector<std::array<QString, 2>> catches{countTile(total.ghostsEaten, mw::tr("Ghost"), mw::tr("Ghosts")),
                                                {locale.toString(total.fruitEaten), mw::tr("Fruit")}};
    int medals = 0;
    for (const RoundResult& maze : run.progress().cleared)
        medals += profile.recordOf(campaign, maze.round).medals.count();
    if (run.winsMedals())
        catches.push_back(countTile(medals, mw::tr("Medal"), mw::tr("Medals")));
    run.spec().isTogether() ? addDeeds(*card, run, run.progress().cleared) : addFigureTiles(*card, catches);
    return card;
}

CardScreen* lastMazeCard(const Run& run) {
    auto* card = new CardScreen(mw::tr("That was the last maze"), 520);
    card->setObjectName("lastMazeScreen");
    card->addText(QLocale().toString(qlonglong{run.state().score}), "figure");
    card->addText(mw::tr("Clear every maze in one run to see the ending."), "rules");
    return card;
}

QString gameOverHeading(const Run& run) {
    return hasMissedPoints(run.stage(), run.state()) ? mw::tr("Too few points") : mw::tr("Game over");
}

CardScreen* gameOverCard(const Run& run) {
    auto* card = new CardScreen(gameOverHeading(run), run.spec().isTogether() ? runCardWidth : 440);
    card->setObjectName("gameOverScreen");
    card->addText(QLocale().toString(qlonglong{run.state().score}), "figure");
    if (run.spec().isTogether()) {
        std::vector<RoundResult> mazes = run.progress().cleared;
        mazes.push_back(run.result());
        addDeeds(*card, run, mazes);
    } else {
        const TaskWords goal = wordsOf(gaugeOf(run.stage(), run.state()));
        card->addText(mw::tr("%1: %2").arg(goal.title, goal.figure), "term");
        const QString round = mw::tr("Round %1").arg(run.state().round);
        card->addText(run.spec().isOwnGame() ? mw::tr("%1 · %2").arg(captionOf(run.spec()), round) : round);
    }
    if (run.kind() == RunKind::TakenOver)
        card->addText(mw::tr("A game taken over from a replay sets no score."));
    else if (run.progress().isForfeit)
        card->addText(mw::tr("A game played with the lens sets no score."));
    if (run.canContinue())
        card->addText(mw::tr("Go on with all your lives, from 0 points."), "rules");
    return card;
}

OptionRow* makeRivalRow(const Run& run, Profile& profile) {
    const std::optional<Race> best = run.raceAgainst(Rival::Best);
    const std::optional<Race> author = run.raceAgainst(Rival::Author);
    if (!best && !author)
        return nullptr;
    const QStringList choices{mw::tr("Nobody"),
                              best ? mw::tr("Best, %1").arg(markText(best->finish())) : mw::tr("Best (none)"),
                              author ? mw::tr("Author, %1").arg(markText(author->finish())) : mw::tr("Author (none)")};
    auto* row = new OptionRow(mw::tr("Race"), choices, static_cast<int>(profile.settings().rival));
    row->setObjectName("rival");
    QObject::connect(row, &OptionRow::chosen, &profile,
                     [&profile](int index) { profile.setSetting(&Settings::rival, static_cast<Rival>(index)); });
    return row;
}

} // namespace mw
