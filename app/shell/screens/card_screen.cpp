#include "app/shell/screens/card_screen.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace mw {

CardScreen::CardScreen(const QString& heading, int width) {
    setAccessibleName(heading);
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setMaximumWidth(width);
    m_body = new QVBoxLayout(card);
    m_body->setContentsMargins(28, 22, 28, 22);
    m_body->setSpacing(6);

    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(card, 1);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 2);
    column->addStretch();
    column->addLayout(row);
    column->addStretch();
    addText(heading, "heading");
}

void CardScreen::addText(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setAlignment(Qt::AlignCenter);
    label->setContentsMargins(0, 0, 0, 8);
    m_body->addWidget(label);
}

QPushButton* CardScreen::addButton(const char* name, const QString& text, const std::function<void()>& action) {
    return addMenuButton(*this, *m_body, name, text, action);
}

void CardScreen::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), QColor(5, 6, 14, 170));
}

CardScreen* messageCard(const QString& heading, const QString& text, const std::function<void()>& next) {
    auto* card = new CardScreen(heading, 600);
    card->addText(text, "");
    card->addButton("back", CardScreen::tr("Continue"), next);
    card->setBack(next);
    return card;
}

} // namespace mw
