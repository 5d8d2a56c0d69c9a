#include "app/shell/screens/name_screen.h"

#include "app/shell/screens/name_wheels.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace mw {

NameScreen::NameScreen(Score score, const QString& suggested)
    : CardScreen(tr("A top-ten score!"), 520), m_wheels(new NameWheels(suggested)) {
    setObjectName("nameScreen");
    addText(QLocale().toString(qlonglong{score}), "figure");
    body().addWidget(m_wheels, 0, Qt::AlignHCenter);
    setFocusProxy(m_wheels);
    addText(tr("Type your name, or spin the letters with the arrows."));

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
