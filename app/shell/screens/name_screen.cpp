#include "app/shell/screens/name_screen.h"

#include "app/shell/screens/name_wheels.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace mw {

NameScreen::NameScreen(Score score, const QString& suggested) : CardScreen(tr("A top-ten score!"), 520) {
    setObjectName("nameScreen");
    addText(QLocale().toString(qlonglong{score}), "figure");
    auto* wheels = new NameWheels(suggested);
    body().addWidget(wheels, 0, Qt::AlignHCenter);
    setFocusProxy(wheels);
    addText(tr("Type your name, or spin the letters with the arrows."));

    const auto enter = [this, wheels] {
        if (!std::exchange(m_entered, true))
            emit entered(wheels->name());
    };
    QPushButton* save = addButton("saveName", tr("Save"), enter);
    // Return presses it from the wheels, so it looks chosen though it never takes the keys from them.
    save->setFocusPolicy(Qt::NoFocus);
    save->setProperty("chosen", true);
    connect(wheels, &NameWheels::accepted, this, enter);
    setBack(enter);
}

} // namespace mw
