#include "app/shell/screens/name_screen.h"

#include "app/shell/screens/name_wheels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace mw {

NameScreen::NameScreen(Score score, const QString& suggested, const QString& heading)
    : CardScreen(heading, 520), m_wheels(new NameWheels(suggested)) {
    setObjectName("nameScreen");
    addText(tr("A top-ten score!"), "term");
    addText(QLocale().toString(qlonglong{score}), "figure");
    body().addWidget(m_wheels, 0, Qt::AlignHCenter);
    setFocusProxy(m_wheels);
    QLabel* prompt = plainLabel(tr("Type your name, or spin the letters with the arrows."), "muted");
    prompt->setObjectName("namePrompt");
    prompt->setAlignment(Qt::AlignCenter);
    prompt->setContentsMargins(0, 0, 0, 8);
    body().addWidget(prompt);

    const auto enter = [this] {
        if (!std::exchange(m_entered, true))
            emit entered(name());
    };
    QPushButton* save = addButton("saveName", tr("Save"), enter);
    // Return presses it from the wheels, so it looks chosen though it never takes the keys from them.
    save->setFocusPolicy(Qt::NoFocus);
    save->setProperty("chosen", true);
    connect(m_wheels, &NameWheels::accepted, this, enter);
    setBack(enter);
}

QString NameScreen::name() const {
    return m_wheels->name();
}

} // namespace mw
