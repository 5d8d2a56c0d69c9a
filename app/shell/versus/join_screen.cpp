#include "app/shell/versus/join_screen.h"

#include "app/play/plate.h"
#include "app/shell/screens/level_preview.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/render/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace mw {
namespace {

constexpr std::array<Score, 7> versusGoals{1000, 2000, 3000, 5000, 10000, 20000, 50000};
constexpr std::size_t fewestSeats = 2;

} // namespace

SeatRow::SeatRow() {
    setObjectName("seats");
    setAccessibleName(tr("Players"));
    allowShrinking(*this, 80);
}

QString SeatRow::nameOf(int seat) {
    return tr("P%1").arg(seat + 1);
}

void SeatRow::setEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    QStringList spoken;
    for (int seat = 0; const Entry& entry : m_entries)
        spoken << tr("%1: %2, %3").arg(nameOf(seat++), entry.headline, entry.detail);
    setAccessibleDescription(spoken.join(". "));
    update();
}

QRectF SeatRow::boxOf(int seat) const {
    const qreal pitch = width() / static_cast<qreal>(m_entries.size());
    return QRectF(seat * pitch, 0, pitch, height()).adjusted(4, 2, -4, -6);
}

void SeatRow::mousePressEvent(QMouseEvent* event) {
    for (int seat = 0; seat < std::ssize(m_entries); ++seat)
        if (boxOf(seat).contains(event->position()))
            emit clicked(seat);
}

void SeatRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = 0; const Entry& entry : m_entries) {
        const QRectF box = boxOf(seat);
        const QColor color = entry.isTaken ? seatColor(seat) : look::muted;
        painter.setPen(entry.isTaken ? QPen(color, 2) : QPen(look::frame.lighter(160), 1.5, Qt::DashLine));
        painter.setBrush(entry.isWinner ? color : entry.isTaken ? look::desk : look::panel);
        painter.drawRoundedRect(box, 10, 10);

        const auto write = [&](const QString& text, qreal height, const QFont& face, const QColor& ink) {
            painter.setFont(face);
            painter.setPen(entry.isWinner ? look::desk : ink);
            painter.drawText(box.translated(0, box.height() * (height - 0.5)), Qt::AlignCenter, text);
        };
        write(nameOf(seat++), 0.2, plateFont(15, QFont::Bold), color);
        write(entry.headline, 0.5, entry.isTaken ? plateFont(22, QFont::Bold) : plateFont(16),
              entry.isTaken ? look::text : look::muted);
        write(entry.detail, 0.8, plateFont(12), look::muted);
    }
}

JoinScreen::JoinScreen(VersusPlan plan, std::vector<LevelChoice> mazes, const Theme& theme)
    : CardScreen(tr("Versus"), 700), m_plan(std::move(plan)), m_mazes(std::move(mazes)), m_seats(new SeatRow),
      m_hint(plainLabel({}, "news")), m_preview(new LevelPreview(theme)) {
    setObjectName("joinScreen");
    body().setContentsMargins(24, 12, 24, 14);
    addText(tr("One of you is the player and scores, and the others steer ghosts. Catch the player to take their place "
               "and a quarter of their points."),
            "rules");
    body().addWidget(m_seats);
    m_hint->setObjectName("joinHint");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setContentsMargins(0, 0, 0, 6);
    body().addWidget(m_hint);

    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    addMazeRow(*column);
    addGoalRow(*column);
    addMenuButton(*this, *column, "start", tr("Start"), [this] { start(); });
    addMenuButton(*this, *column, "back", tr("Back"), [this] { goBack(); });
    m_preview->setFixedWidth(180);
    auto* row = new QHBoxLayout;
    row->addLayout(column, 1);
    row->addWidget(m_preview);
    body().addLayout(row);

    for (QWidget* button : findChildren<QAbstractButton*>())
        button->installEventFilter(this);
    connect(m_seats, &SeatRow::clicked, this, [this](int seat) {
        if (seat < std::ssize(m_plan.seating))
            leave(Controller(m_plan.seating[static_cast<std::size_t>(seat)]));
    });
    followKeyboard(this, [this] { showSeats(); });
}

void JoinScreen::addMazeRow(QBoxLayout& column) {
    auto planned = std::ranges::find_if(m_mazes, [&](const LevelChoice& maze) { return maze.isSameAs(m_plan.maze); });
    // One maze of a user's campaign is not in the list.
    if (planned == m_mazes.end())
        planned = m_plan.maze.course ? m_mazes.insert(m_mazes.begin(), m_plan.maze) : m_mazes.begin();
    const int chosen = static_cast<int>(planned - m_mazes.begin());
    QStringList titles;
    for (const LevelChoice& maze : m_mazes)
        titles << maze.title;
    auto* row = new OptionRow(tr("Maze"), titles, chosen);
    row->setObjectName("maze");
    column.addWidget(row);
    const auto chooseMaze = [this, row](int index) {
        LevelChoice& maze = m_mazes[static_cast<std::size_t>(index)];
        maze.read();
        row->renameChosen(maze.title);
        m_plan.maze = maze;
        m_preview->setLevel(maze.level);
    };
    connect(row, &OptionRow::chosen, this, chooseMaze);
    chooseMaze(chosen);
}

void JoinScreen::addGoalRow(QBoxLayout& column) {
    QStringList goals;
    for (const Score goal : versusGoals)
        goals << tr("%1 points").arg(QLocale().toString(qlonglong{goal}));
    auto* row = new OptionRow(tr("First to"), goals,
                              static_cast<int>(std::ranges::find(versusGoals, m_plan.goal) - versusGoals.begin()));
    row->setObjectName("goal");
    column.addWidget(row);
    connect(row, &OptionRow::chosen, this,
            [this](int index) { m_plan.goal = versusGoals[static_cast<std::size_t>(index)]; });
}

bool JoinScreen::join(const Controller& controller) {
    if (std::ssize(m_plan.seating) == maxSeats || std::ranges::count(m_plan.seating, controller) > 0)
        return false;
    m_plan.seating.push_back(controller);
    showSeats();
    return true;
}

bool JoinScreen::leave(const Controller& controller) {
    if (std::erase(m_plan.seating, controller) == 0)
        return false;
    showSeats();
    return true;
}

bool JoinScreen::takePress(PadId pad, PadButton button) {
    return button == PadButton::B ? leave(Controller::ofPad(pad)) : join(Controller::ofPad(pad));
}

bool JoinScreen::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    // A gamepad works menus with arrow keys that the program makes up.
    const auto key = press.spontaneous() ? seatKeyOf(press) : std::nullopt;
    if (!key)
        return false;
    return key->direction == Direction::None ? leave(key->controller) : join(key->controller);
}

void JoinScreen::start() {
    if (m_plan.seating.size() >= fewestSeats) {
        emit startRequested(m_plan);
        return;
    }
    m_hint->setText(tr("Versus takes at least two. Press a direction key or a gamepad button to join."));
    setRole(*m_hint, "fault");
}

void JoinScreen::showSeats() {
    std::vector<SeatRow::Entry> entries(maxSeats, {tr("Free"), tr("Press to join"), false});
    std::ranges::transform(m_plan.seating, entries.begin(), [](const Controller& controller) {
        return SeatRow::Entry{controllerName(controller.kind), tr("%1: leave").arg(leaveKeyName(controller.kind))};
    });
    m_seats->setEntries(std::move(entries));
    m_hint->setText(std::ssize(m_plan.seating) == maxSeats
                        ? tr("Every seat is taken.")
                        : tr("To join, press an arrow key, one of %1 or %2, or a gamepad button.")
                              .arg(controllerName(ControllerKind::Wasd), controllerName(ControllerKind::Ijkl)));
    setRole(*m_hint, "news");
}

} // namespace mw
