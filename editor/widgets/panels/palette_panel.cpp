#include "editor/widgets/panels/palette_panel.h"

#include "editor/ui/keyboard.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace mw {
namespace {

QToolButton* makePaletteButton(QAction* choice) {
    auto* button = new QToolButton;
    button->setDefaultAction(choice);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({28, 22});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* keyPlace = new QHBoxLayout(button);
    keyPlace->setContentsMargins(0, 0, 8, 0);
    auto* key = new QLabel;
    followKeyboard(key, [key, choice] { key->setText(keyName(choice->shortcut())); });
    keyPlace->addWidget(key, 0, Qt::AlignRight);
    return button;
}

} // namespace

PalettePanel::PalettePanel() : Panel("palettePanel", tr("Palette"), {164, 560}), m_choices(new QVBoxLayout) {
    m_choices->setContentsMargins(6, 0, 6, 0);
    m_choices->setSpacing(1);
    m_choices->setAlignment(Qt::AlignTop);
    auto* content = new QWidget;
    content->setObjectName("panelBody");
    content->setLayout(m_choices);
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column().addWidget(scroller);
}

void PalettePanel::addGroup(const QList<QAction*>& choices) {
    for (QAction* choice : choices)
        m_choices->addWidget(makePaletteButton(choice));
    m_choices->addSpacing(12);
}

void PalettePanel::setCompact(bool isCompact) {
    // The margins, the gap before the key, and a scroll bar.
    constexpr int surround = 36;
    int widest = 0;
    for (QLabel* key : widget()->findChildren<QLabel*>()) {
        auto* button = static_cast<QToolButton*>(key->parentWidget());
        button->setToolButtonStyle(isCompact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        key->setVisible(!isCompact);
        widest = std::max(widest, button->sizeHint().width() + (isCompact ? 0 : key->sizeHint().width()));
    }
    widget()->setFixedWidth(widest + surround);
}

} // namespace mw
