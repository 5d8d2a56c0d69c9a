#include "app/shell/run/run_cards.h"

#include "app/shell/run/run.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/medal_row.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/user_text.h"
#include "engine/words/novelties.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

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
    using CardScreen::CardScreen;

protected:
    void paintEvent(QPaintEvent* event) override {
        CardScreen::paintEvent(event);
        constexpr std::array colors{look::accent, look::success, look::error, look::warning, QColor(0x6c, 0xb8, 0xff)};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        // The same pieces at every paint, and thickest at the top.
        QRandomGenerator random(1);
        for (std::size_t piece = 0; piece < 260; ++piece) {
            const double across = random.generateDouble();
            const double down = random.generateDouble();
            const double size = (0.5 + random.generateDouble()) * height() / 110;
            painter.resetTransform();
            painter.translate(across * width(), down * down * height());
            painter.rotate(random.bounded(180));
            painter.setBrush(colors[piece % colors.size()]);
            painter.drawRoundedRect(QRectF(-size, -size / 2, 2 * size, size), 1.5, 1.5);
        }
    }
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

QPixmap noveltyPicture(const Novelty& novelty, Round round, const Theme& theme, qreal pixelRatio) {
    const auto drawn = [&](const Sprite& sprite) {
        return QPixmap::fromImage(spriteImage(sprite, theme, noveltySide, pixelRatio));
    };
    if (const auto* ghost = std::get_if<GhostSpec>(&novelty.picture))
        return drawn(GhostSprite::of(*ghost));
    const auto* tile = std::get_if<Tile>(&novelty.picture);
    if (tile == nullptr)
        return {};
    if (const auto arrow = arrowOf(*tile))
        return drawn(ArrowSprite{*arrow});
    if (const auto portal = portalOf(*tile))
        return drawn(PortalSprite{*portal});
    if (const auto key = keyOf(*tile))
        return drawn(KeySprite{*key});
    return *tile == Tile::Fruit ? drawn(FruitSprite::ofRound(round)) : tileIcon(*tile).pixmap(noveltySide);
}

QWidget* noveltyRow(const Novelty& novelty, const QPixmap& picture) {
    auto* row = new QFrame;
    row->setProperty("role", "tile");
    QLabel* icon = centeredLabel("!", "subfigure");
    icon->setFixedSize(noveltySide, noveltySide);
    if (!picture.isNull())
        icon->setPixmap(picture);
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

bool keepsMedals(const Run& run) {
    return run.match.counts() && run.kind == RunKind::Course;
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

WaitingCard* mazeCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.course->campaign();
    const Level& level = run.level();
    const Round round = run.match.state().round;
    const int count = static_cast<int>(campaign.levels.size());
    const bool isCounted = run.kind != RunKind::Endless && count > 1 && round <= count;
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
    for (const Novelty& novelty : noveltiesOf(campaign, run.firstRound, round))
        column->addWidget(noveltyRow(novelty, noveltyPicture(novelty, round, theme, card->devicePixelRatio())));
    if (column->isEmpty())
        column->addWidget(centeredLabel(mw::tr("Eat every dot."), "option"));
    card->addScrolling(content, runCardInside + 2);
    card->addPrompt(mw::tr("Press any key to start"));
    return card;
}

WaitingCard* tallyCard(const Run& run, const Profile& profile) {
    const RoundResult& result = run.current;
    const QLocale locale;
    auto* card = new WaitingCard(cardName(run.level().name, mw::tr("Round %1").arg(result.round)),
                                 mw::tr("Maze cleared!"), runCardWidth);
    card->setObjectName("tallyCard");
    card->addText("+" + locale.toString(qlonglong{result.score}), "figure");
    addFigureTiles(*card,
                   {{formatTime(result.time), run.recordChange.isBestTime ? mw::tr("Your best time!") : mw::tr("Time")},
                    {locale.toString(result.ghostsEaten), mw::tr("Ghosts")},
                    {locale.toString(result.fruitEaten), mw::tr("Fruit")}});
    if (keepsMedals(run)) {
        const Campaign& campaign = run.course->campaign();
        auto* medals = new MedalRow(64);
        medals->setTimeToBeat(timeToBeat(run.level(), campaign.tableRoundFor(result.round)));
        medals->setMedals(profile.recordOf(campaign, result.round).medals, run.recordChange.won);
        card->body().addWidget(medals);
    }
    card->addPrompt(mw::tr("Press any key to go on"));
    card->guardKeys();
    return card;
}

bool isJustWon(const Run& run) {
    const int count = static_cast<int>(run.course->campaign().levels.size());
    const Round round = run.match.state().round;
    return run.kind != RunKind::Endless && round % count == 0 && round - run.firstRound < count;
}

CardScreen* endingCard(const Run& run, const Profile& profile) {
    const Campaign& campaign = run.course->campaign();
    RoundResult total;
    int medals = 0;
    for (const RoundResult& maze : run.cleared) {
        total.time += maze.time;
        total.deaths += maze.deaths;
        total.ghostsEaten += maze.ghostsEaten;
        total.fruitEaten += maze.fruitEaten;
        medals += profile.recordOf(campaign, maze.round).medals.count();
    }
    const QLocale locale;
    auto* card = new ConfettiCard(mw::tr("You won!"), runCardWidth);
    card->setObjectName("endingScreen");
    card->addText(cardName(campaign.name, mw::tr("The last maze is cleared")), "term");
    card->addText(locale.toString(qlonglong{run.match.state().score}), "figure");
    addFigureTiles(*card, {{locale.toString(static_cast<int>(run.cleared.size())), mw::tr("Mazes")},
                           {formatTime(total.time), mw::tr("Time")},
                           {locale.toString(total.deaths), mw::tr("Lives lost")}});
    std::vector<std::array<QString, 2>> catches{{locale.toString(total.ghostsEaten), mw::tr("Ghosts")},
                                                {locale.toString(total.fruitEaten), mw::tr("Fruit")}};
    if (keepsMedals(run))
        catches.push_back({locale.toString(medals), mw::tr("Medals")});
    addFigureTiles(*card, catches);
    return card;
}

} // namespace mw
