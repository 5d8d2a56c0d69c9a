#include "app/shell/screens/start_screen.h"

#include "app/shell/run/run_names.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/settings_screen.h"
#include "editor/ui/boxes.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace mw {
namespace {

QString helpOnDifficulty(Difficulty difficulty) {
    const QStringList help{StartScreen::tr("Slower ghosts and longer fright. First medal only, and no score list."),
                           StartScreen::tr("After a game over, continue from that maze."),
                           StartScreen::tr("Faster ghosts, shorter fright, and its own score list.")};
    return help[static_cast<int>(difficulty)];
}

} // namespace

OptionRow* makeDifficultyRow(Profile& profile) {
    return makeSettingRow(profile, "difficulty", StartScreen::tr("Difficulty"),
                          {nameOf(Difficulty::Relaxed), nameOf(Difficulty::Normal), nameOf(Difficulty::Hard)},
                          &Settings::difficulty);
}

StartScreen::StartScreen(const QString& heading, Profile& profile) : CardScreen(heading, 520), m_profile(profile) {
    setObjectName("startScreen");
}

void StartScreen::addCampaigns(const QStringList& names, int chosen) {
    m_campaign = chosen;
    auto* row = new OptionRow(tr("Campaign"), names, chosen);
    row->setObjectName("campaign");
    connect(row, &OptionRow::chosen, this, [this](int index) { m_campaign = index; });
    body().addWidget(row);
}

void StartScreen::addSeed(Seed offered) {
    m_seed = offered;
    auto* field = new QLineEdit(QString::number(offered));
    field->setObjectName("seed");
    field->setAccessibleName(tr("Seed"));
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText(field->text());
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), field));
    connect(field, &QLineEdit::textChanged, this,
            [this, offered](const QString& text) { m_seed = text.isEmpty() ? offered : text.toULongLong(); });
    addText(tr("The same seed gives the same mazes. Type one to repeat a run."));
    body().addLayout(makeRow(nullptr, {{plainLabel(tr("Seed"), "option"), 1}, {field, 1}}, {14, 0, 8, 0}));
}

void StartScreen::addDifficulty() {
    OptionRow* row = makeDifficultyRow(m_profile);
    body().addWidget(row);
    QLabel* help = addText(helpOnDifficulty(m_profile.settings().difficulty));
    connect(row, &OptionRow::chosen, this,
            [help](int index) { help->setText(helpOnDifficulty(static_cast<Difficulty>(index))); });
}

void StartScreen::addStart(const std::function<void()>& start) {
    m_start = addButton("start", tr("Start"), start);
    addButton("back", tr("Back"), [this] { goBack(); });
}

void StartScreen::keyPressEvent(QKeyEvent* event) {
    auto* field = findChild<QLineEdit*>();
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        focusNextPrevChild(key == Qt::Key_Down);
    } else if (field != nullptr && field->hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        m_start->click();
    } else if (field != nullptr && !field->hasFocus() && key >= Qt::Key_0 && key <= Qt::Key_9) {
        field->setFocus();
        field->setText(QString::number(key - Qt::Key_0));
    } else {
        CardScreen::keyPressEvent(event);
    }
}

} // namespace mw
